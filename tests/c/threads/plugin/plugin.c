/* A library that has memseg inside it, for the tests to load and unload. */
#include "plugin.h"

static mseg_status allocate(mseg_arena arena, size_t size, mseg_segment *segment) {
    return mseg_allocate(arena, size, 8, segment);
}

static mseg_status borrow_all(mseg_segment segment, mseg_borrow *borrow) {
    void *data;
    return mseg_borrow_region(segment, 0, mseg_size(segment), 1, MSEG_READ_WRITE, borrow, &data);
}

static mseg_status release(mseg_borrow borrow) {
    return mseg_release(borrow);
}

static mseg_status format_into(mseg_writer writer) {
    return mseg_write_format(&writer, "%d", 1);
}

static mseg_status use_a_block(mseg_arena arena) {
    mseg_arena_info info;
    void *const block = mseg_malloc(arena, 8);
    if (block) return mseg_free(arena, block);
    MSEG_TRY(mseg_arena_describe(arena, &info));
    return MSEG_ERR_MEMORY;
}

/* The child is left for its parent to end. */
static mseg_status open_a_child(mseg_arena arena) {
    mseg_arena_info info;
    mseg_arena child;
    const bool is_shared = mseg_arena_describe(arena, &info) == MSEG_OK && info.shared;
    return is_shared ? MSEG_OK : mseg_arena_open_child(arena, NULL, &child);
}

static mseg_status use(size_t which, mseg_arena arena, mseg_segment segment) {
    int32_t value;
    size_t offset;
    mseg_segment made;
    mseg_borrow borrow;
    mseg_arena_info info;
    switch (which) {
    case 0: return mseg_get_i32(segment, 0, &value);
    case 1: return mseg_set_i32(segment, 0, 1);
    case 2: return mseg_atomic_add_i32(segment, 0, 1, &value);
    case 3: return mseg_fill(segment, 1);
    case 4: return mseg_copy_to(segment, 0, &value, sizeof value);
    case 5: return mseg_mismatch(segment, segment, &offset);
    case 6: return mseg_set_string(segment, 0, MSEG_UTF8, "abc", 3);
    case 7: MSEG_TRY(borrow_all(segment, &borrow)); return mseg_release(borrow);
    case 8: return mseg_allocate(arena, 8, 8, &made);
    case 9: return mseg_wrap(arena, NULL, 0, &made);
    case 10: return mseg_arena_describe(arena, &info);
    case 11: return mseg_arena_check(arena);
    case 12: return mseg_copy_in(arena, segment, &made);
    case 13: return mseg_grow(arena, segment, 20000, &made);
    case 14: return format_into(mseg_writer_of(segment));
    case 15: return format_into(mseg_growing_writer(arena));
    case 16: return use_a_block(arena);
    case 17: return open_a_child(arena);
    default: return mseg_arena_close(arena);
    }
}

static mseg_arena left_open;

static void close_at_unload(mseg_arena arena) {
    left_open = arena;
}

/* A priority makes it one of the later destructors, as those of C++ objects are. */
__attribute__((destructor(200))) static void close_what_was_left(void) {
    (void)mseg_arena_close(left_open);
}

const plugin plugin_calls = {mseg_arena_open, mseg_arena_close, allocate, borrow_all, release, use,
                             close_at_unload};
