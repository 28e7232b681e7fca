#include <memseg/memseg.h>
#include <stdlib.h>

mseg_status sum(mseg_segment values, int32_t *total) {
    const size_t count = mseg_size(values) / sizeof(int32_t);
    mseg_borrow borrow;
    mseg_const_span_i32 span;
    MSEG_TRY(mseg_borrow_const_i32(values, 0, count, MSEG_READ, &borrow, &span));
    *total = 0;
    for (size_t i = 0; i < count; i++) *total += MSEG_AT(span, i);
    return mseg_release(borrow);
}

mseg_status make(mseg_arena arena, uint8_t value, mseg_segment *made) {
    MSEG_TRY(mseg_allocate(arena, 4, 4, made));
    return mseg_fill(*made, value);
}

mseg_status end_arena(mseg_arena arena) {
    return mseg_arena_close(arena);
}

mseg_status count_up(mseg_segment counters) {
    int32_t old;
    MSEG_TRY(mseg_atomic_add_i32(counters, 0, 1, &old));
    return mseg_set_i32(counters, 4, old);
}

mseg_status overrun(mseg_segment bytes, size_t index) {
    mseg_borrow borrow;
    mseg_span_u8 span;
    MSEG_TRY(mseg_borrow_u8(bytes, 0, mseg_size(bytes), MSEG_READ_WRITE, &borrow, &span));
    MSEG_AT(span, index) = 1;
    return mseg_release(borrow);
}

void *grow(size_t size) {
    return malloc(size);
}
