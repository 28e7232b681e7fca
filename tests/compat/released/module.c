/* The source of the modules kept here: it crosses the boundary in every way that C can. */
#include <memseg/memseg.h>

struct point {
    uint8_t tag;
    double x;
    const char *label;
};

MSEG_DESCRIBE(point, struct point, MSEG_MEMBER(struct point, tag), MSEG_MEMBER(struct point, x),
              MSEG_MEMBER(struct point, label));
MSEG_EXPORT_DESCRIPTION(point);

mseg_status count_up(mseg_arena arena, size_t count, mseg_segment *numbers) {
    MSEG_TRY(mseg_allocate_array(arena, count, sizeof(int32_t), sizeof(int32_t), numbers));
    for (size_t i = 0; i < count; i++) MSEG_TRY(mseg_set_i32_at(*numbers, i, (int32_t)i));
    return MSEG_OK;
}

mseg_status open_named(const char *name, size_t budget, mseg_arena *arena) {
    return mseg_arena_open(&(mseg_arena_options){.name = name, .budget = budget}, arena);
}

mseg_status close_arena(mseg_arena arena) {
    return mseg_arena_close(arena);
}

mseg_status add_atomically(mseg_segment counter, int32_t step, int32_t *before) {
    return mseg_atomic_add_i32(counter, 0, step, before);
}

mseg_status negate(mseg_segment numbers) {
    const size_t count = mseg_size(numbers) / sizeof(int32_t);
    mseg_borrow borrow;
    mseg_span_i32 span;
    MSEG_TRY(mseg_borrow_i32(numbers, 0, count, MSEG_READ_WRITE, &borrow, &span));
    for (size_t i = 0; i < count; i++) MSEG_AT(span, i) = -MSEG_AT(span, i);
    return mseg_release(borrow);
}

/* Faults while it holds a borrow. */
int32_t read_past_end(mseg_segment numbers) {
    mseg_borrow borrow;
    mseg_const_span_i32 span;
    if (mseg_borrow_const_i32(numbers, 0, 1, MSEG_READ, &borrow, &span) != MSEG_OK) return -1;
    return MSEG_AT(span, 1);
}

void move_point(struct point *point, double by) {
    point->x += by;
}

int32_t apply(int32_t (*function)(int32_t), int32_t value) {
    return function(value);
}
