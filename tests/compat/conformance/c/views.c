/* Arenas, allocators, views and properties. */
#include "replay.h"

static mseg_status say_place(replay *r, mseg_segment view, mseg_segment parent) {
    size_t offset;
    MSEG_TRY(mseg_offset_in(view, parent, &offset));
    say_number(r, offset);
    return say_number(r, mseg_size(view));
}

static mseg_status run_arena(replay *r) {
    mseg_arena *const arena = new_arena(r);
    const mseg_arena_options shared = {.shared = true};
    return mseg_arena_open(next_choice(r, "confined shared") ? &shared : NULL, arena);
}

static mseg_status run_close(replay *r) {
    return mseg_arena_close(next_arena(r));
}

static mseg_status run_alloc(replay *r) {
    mseg_segment *const segment = new_segment(r);
    const mseg_arena arena = next_arena(r);
    const size_t size = next_number(r);
    return mseg_allocate(arena, size, next_number(r), segment);
}

static mseg_status run_heap(replay *r) {
    mseg_segment *const segment = new_segment(r);
    const size_t width = mseg_layout_size(mseg_layout_value(next_type(r), MSEG_NATIVE_ORDER));
    const size_t count = next_number(r);
    if (count > INT32_MAX / width) return MSEG_ERR_MEMORY;
    return replay_heap(r->scratch, count * width, width, segment);
}

/* The segment under each allocator, since `take` reports an offset in it. */
static mseg_segment *segment_under(const replay *r, const mseg_allocator *allocator) {
    static mseg_segment segments[NAME_COUNT + 1];
    size_t i = 0;
    while (i < NAME_COUNT && allocator != &r->allocators[i].is.allocator) i++;
    return &segments[i];
}

static mseg_status run_allocator(replay *r) {
    mseg_allocator *const allocator = new_allocator(r);
    const bool prefix = next_choice(r, "slicing prefix");
    const mseg_segment segment = *segment_under(r, allocator) = next_segment(r);
    return (prefix ? mseg_prefix_allocator : mseg_slicing_allocator)(segment, allocator);
}

static mseg_status run_take(replay *r) {
    mseg_segment *const taken = new_segment(r);
    mseg_allocator *const allocator = next_allocator(r);
    const size_t size = next_number(r);
    MSEG_TRY(mseg_take(allocator, size, next_number(r), taken));
    return say_place(r, *taken, *segment_under(r, allocator));
}

static mseg_status run_slice(replay *r) {
    mseg_segment *const slice = new_segment(r);
    const mseg_segment segment = next_segment(r);
    const size_t offset = next_number(r);
    MSEG_TRY(mseg_slice(segment, offset, next_number(r), slice));
    return say_number(r, mseg_size(*slice));
}

static mseg_status run_slicealigned(replay *r) {
    mseg_segment *const slice = new_segment(r);
    const mseg_segment segment = next_segment(r);
    const size_t offset = next_number(r);
    const size_t size = next_number(r);
    MSEG_TRY(mseg_slice_aligned(segment, offset, size, next_number(r), slice));
    return say_number(r, mseg_size(*slice));
}

static mseg_status run_tail(replay *r) {
    mseg_segment *const slice = new_segment(r);
    const mseg_segment segment = next_segment(r);
    MSEG_TRY(mseg_slice_from(segment, next_number(r), slice));
    return say_number(r, mseg_size(*slice));
}

static mseg_status run_readonly(replay *r) {
    mseg_segment *const view = new_segment(r);
    *view = mseg_as_readonly(next_segment(r));
    return MSEG_OK;
}

static mseg_status run_overlap(replay *r) {
    mseg_segment *const overlap = new_segment(r);
    const mseg_segment first = next_segment(r);
    MSEG_TRY(mseg_overlap(first, next_segment(r), overlap));
    if (mseg_size(*overlap) > 0) return say_place(r, *overlap, first);
    r->defines = NULL;
    return say(r, "none");
}

static mseg_status run_elements(replay *r) {
    const mseg_segment segment = next_segment(r);
    size_t count;
    MSEG_TRY(mseg_element_count(segment, next_layout(r), &count));
    return say_number(r, count);
}

static mseg_status run_element(replay *r) {
    mseg_segment *const element = new_segment(r);
    const mseg_segment segment = next_segment(r);
    const mseg_layout layout = next_layout(r);
    MSEG_TRY(mseg_element(segment, layout, next_number(r), element));
    return say_place(r, *element, segment);
}

static mseg_status run_info(replay *r) {
    const mseg_segment segment = next_segment(r);
    say_number(r, mseg_size(segment));
    say(r, mseg_is_native(segment) ? "native" : "heap");
    say(r, mseg_is_readonly(segment) ? "ro" : "rw");
    return say(r, mseg_is_alive(segment) ? "alive" : "closed");
}

static mseg_status run_maxalign(replay *r) {
    return say_number(r, mseg_max_alignment(next_segment(r)));
}

const operation view_operations[] = {
    {"arena", run_arena},         {"close", run_close},
    {"alloc", run_alloc},         {"heap", run_heap},
    {"allocator", run_allocator}, {"take", run_take},
    {"slice", run_slice},         {"slicealigned", run_slicealigned},
    {"tail", run_tail},           {"readonly", run_readonly},
    {"overlap", run_overlap},     {"elements", run_elements},
    {"element", run_element},     {"info", run_info},
    {"maxalign", run_maxalign},   {NULL, NULL},
};
