/* Every allocation of a program that uses the whole API is failed in turn, each time in a new
 * process, so that what a thread or an arena slot needs only once fails too. */
#include "../../../src/core.h"
#include "child.h"
#include "metered_malloc.h"
#include "moving_heap.h"
#include "spy.h"

#include <pthread.h>
#include <stdio.h>

enum { NOTHING_FAILED = 7, LARGE = 20000, MEMBERS = 400 };

typedef struct trial {
    mseg_arena_options options;
    size_t failing_call;
    bool lasting; /* whether every allocation fails until the call has returned */
} trial;

static const trial *current;
static mseg_totals totals_before;
static size_t failures_before;
/* Whether the call has a second way, such as asking for less, and so may get by after a failure. */
static bool may_get_by;

static void arm(void) {
    totals_before = mseg_stats();
    failures_before = meter.failures;
    meter.armed = true;
}

/* Returns whether the call ran out of memory, having checked that it then did nothing. */
static bool disarm(mseg_status status, const void *result, size_t result_size) {
    meter.armed = false;
    if (status == MSEG_OK && may_get_by) return false;
    CHECK_STATUS(status, meter.failures > failures_before ? MSEG_ERR_MEMORY : MSEG_OK);
    if (status == MSEG_OK) return false;
    meter.last_failure = 0;
    CHECK_EQ(mseg_stats().live_bytes, totals_before.live_bytes);
    CHECK_EQ(mseg_stats().open_arenas, totals_before.open_arenas);
    for (size_t i = 0; i < result_size; i++) CHECK_EQ(((const char *)result)[i], 0);
    return true;
}

/* Makes a call, and once more if it ran out of memory. The handle's cell shows it was zeroed. */
#define STEP(call, cell)           \
    do {                           \
        test_note("%s", #call);    \
        (cell) = (void *)&current; \
        arm();                     \
    } while (disarm(call, &(cell), sizeof(void *)))

/* The same for a call that gives no handle. */
#define PLAIN_STEP(call)        \
    do {                        \
        test_note("%s", #call); \
        arm();                  \
    } while (disarm(call, NULL, 0))

/* With the chunk full, the next call needs a new one even for its own bookkeeping. */
static mseg_arena full(mseg_arena arena) {
    mseg__arena_head *const head = arena.cell_->arena;
    head->cursor = head->limit;
    return arena;
}

static void use_memory(mseg_arena arena, int *cleanups) {
    static char bytes[LARGE];
    mseg_segment made;
    mseg_segment array;
    for (size_t size = 0; size <= LARGE; size += size * 6 + 8) {
        STEP(mseg_allocate(full(arena), size, 64, &made), made.cell_);
        CHECK_BYTES(made, bytes, size);
        STEP(mseg_allocate_unzeroed(full(arena), size, 1, &made), made.cell_);
        STEP(mseg_allocate_array(full(arena), size, 2, 2, &made), made.cell_);
        CHECK_OK(mseg_segment_of(bytes, size, &array));
        STEP(mseg_copy_in(full(arena), array, &made), made.cell_);
    }
    STEP(mseg_wrap(full(arena), bytes, 8, &made), made.cell_);
    STEP(mseg_adopt(full(arena), bytes, 8, spy_count, cleanups, &made), made.cell_);
    PLAIN_STEP(mseg_defer(full(arena), spy_count, cleanups));
    STEP(mseg_allocate_string(full(arena), MSEG_UTF16LE, "é", MSEG_STRLEN, &made), made.cell_);
    CHECK_BYTES(made, "\xe9\0\0", 4);
    STEP(mseg_map_file(full(arena), __FILE__, MSEG_MAP_PRIVATE, 0, 2, &made), made.cell_);
    CHECK_BYTES(made, "/*", 2);
}

static mseg_status status_of(const void *block) {
    return block ? MSEG_OK : MSEG_ERR_MEMORY;
}

static void use_hooks(mseg_arena arena) {
    char *block;
    char *larger;
    PLAIN_STEP(status_of(block = mseg_calloc(full(arena), 2, 4)));
    PLAIN_STEP(status_of(mseg_malloc(arena, 8)));
    block[0] = 'a';
    may_get_by = true;
    PLAIN_STEP(status_of(larger = mseg_realloc(arena, block, LARGE)));
    may_get_by = false;
    CHECK_STRING(larger, "a");
    PLAIN_STEP(mseg_free(arena, larger));
}

/* A writer keeps its error, so each try is made on a copy. */
static mseg_status try_to_format(mseg_writer *writer, int width) {
    mseg_writer copy = *writer;
    MSEG_TRY(mseg_write_format(&copy, "%-*s", width, "ab"));
    *writer = copy;
    return MSEG_OK;
}

static void use_growth(mseg_arena arena) {
    mseg_writer writer = mseg_growing_writer(full(arena));
    mseg_segment text;
    mseg_segment grown;
    may_get_by = true;
    for (int width = 2; width <= LARGE; width *= 10) {
        PLAIN_STEP(try_to_format(&writer, width));
        if (width == 200) CHECK_OK(mseg_written(&writer, &text));
    }
    CHECK_OK(mseg_written(&writer, &text));
    CHECK_EQ(mseg_size(text), 22222);
    CHECK_OK(mseg_slice(text, 0, 4, &text));
    STEP(mseg_grow(full(arena), text, 5, &grown), grown.cell_);
    CHECK_BYTES(grown, "abab", 5);
    STEP(mseg_grow(full(arena), text, 100, &grown), grown.cell_);
    STEP(mseg_grow(full(arena), text, LARGE, &grown), grown.cell_);
    may_get_by = false;
}

static void use_array(mseg_arena arena) {
    MSEG_ARRAY(uint8_t) array;
    mseg_segment items;
    STEP(MSEG_ARRAY_INIT(full(arena), &array), array.items_.cell);
    may_get_by = true;
    for (uint8_t i = 0; i < 100; i++) PLAIN_STEP(MSEG_ARRAY_PUSH(&array, i));
    PLAIN_STEP(MSEG_ARRAY_RESERVE(&array, 1000));
    PLAIN_STEP(MSEG_ARRAY_RESIZE(&array, LARGE));
    PLAIN_STEP(MSEG_ARRAY_RESIZE(&array, 4));
    /* These two must get by. */
    arm();
    CHECK(!disarm(MSEG_ARRAY_TRIM(&array), NULL, 0));
    PLAIN_STEP(MSEG_ARRAY_RESIZE(&array, 3));
    arm();
    CHECK(!disarm(MSEG_ARRAY_FINISH(&array, &items), NULL, 0));
    may_get_by = false;
    CHECK_BYTES(items, "\0\1\2", 3);
}

static mseg_status sum_in_windows(mseg_segment segment, size_t *sum) {
    *sum = 0;
    MSEG_EACH_WINDOW(mseg_const_span_u8, bytes, segment, 3) *sum += MSEG_AT(bytes, 0);
    MSEG_SCOPED_SPAN(mseg_const_span_u8, all, segment);
    *sum += all.count;
    return MSEG_OK;
}

static void use_own_heap(mseg_arena arena) {
    mseg_segment heap;
    size_t sum;
    STEP(mseg_allocate_heap(full(arena), 6, &heap), heap.cell_);
    CHECK_OK(mseg_copy_from(heap, 0, "\1a,\2b,", 6));
    PLAIN_STEP(sum_in_windows(heap, &sum));
    CHECK_EQ(sum, 9);
}

static void use_children(mseg_arena arena) {
    mseg_arena child;
    mseg_arena grandchild;
    STEP(mseg_arena_open_child(arena, NULL, &child), child.cell_);
    STEP(mseg_arena_open_child(child, &(mseg_arena_options){.name = "a"}, &grandchild),
         grandchild.cell_);
    use_hooks(grandchild);
}

static void use_segment(mseg_segment segment) {
    mseg_borrow borrows[3];
    void *data[3];
    uint32_t old;
    char text[8];
    size_t length;
    PLAIN_STEP(mseg_set_u32_be(segment, 12, 1));
    PLAIN_STEP(mseg_atomic_add_u32_be(segment, 12, 1, &old));
    for (unsigned i = 0; i < 3; i++) {
        const unsigned flags = (MSEG_READ + i) | (i ? MSEG_COPY : 0);
        STEP(mseg_borrow_region(segment, 4 * i, 4, 4, flags, &borrows[i], &data[i]),
             borrows[i].loan_);
        if (i) memcpy(data[i], "abcd", 4);
    }
    for (size_t i = 0; i < 3; i++) PLAIN_STEP(mseg_release(borrows[i]));
    PLAIN_STEP(mseg_set_string(segment, 0, MSEG_LATIN1, "é", MSEG_STRLEN));
    PLAIN_STEP(mseg_get_string(segment, 0, MSEG_LATIN1, text, sizeof text, &length));
    CHECK_BYTES(segment, "\xe9\0\0\0abcdabcd\0\0\0\2", 16);
}

static void use_layouts(mseg_arena arena) {
    static mseg_member members[MEMBERS];
    static char names[MEMBERS][8];
    const mseg_layout value = mseg_layout_value(MSEG_U32, MSEG_BIG_ENDIAN);
    mseg_layout made;
    mseg_segment segment;
    mseg_path path;
    for (size_t i = 0; i < MEMBERS; i++) {
        snprintf(names[i], sizeof names[i], "m%zu", i);
        members[i] = (mseg_member){names[i], value};
    }
    for (size_t count = 2; count <= MEMBERS; count += MEMBERS - 2) {
        STEP(mseg_layout_union(full(arena), members, count, &made), made.cell_);
        STEP(mseg_layout_explicit_union(full(arena), members, count, &made), made.cell_);
        STEP(mseg_layout_explicit_struct(full(arena), members, count, &made), made.cell_);
        STEP(mseg_layout_struct(full(arena), members, count, &made), made.cell_);
    }
    const mseg_layout element = made;
    STEP(mseg_layout_sequence(full(arena), element, 2, &made), made.cell_);
    STEP(mseg_allocate_layout(full(arena), made, 1, &segment), segment.cell_);
    PLAIN_STEP(mseg_layout_path(made, "[1].m399", &path));
    PLAIN_STEP(mseg_path_set_u32_at(segment, 0, &path, 1));
}

/* Brings the arena to the reset at which it needs another slot. */
static void use_last_generation(mseg_arena arena) {
    mseg__arena_head *const head = arena.cell_->arena;
    const uint64_t last = MSEG__SPENT - MSEG__NEXT_GENERATION;
    head->life->stamp = last | (head->life->stamp & ~MSEG__GENERATION);
    head->key = last | (head->key & ~MSEG__GENERATION);
    PLAIN_STEP(mseg_arena_reset(arena));
}

static void *use_everything(void *heap) {
    mseg_arena arena;
    mseg_segment segment;
    int cleanups = 0;
    STEP(mseg_arena_open(current->options.name ? &current->options : NULL, &arena), arena.cell_);
    STEP(mseg_allocate(arena, 16, 8, &segment), segment.cell_);
    use_segment(segment);
    STEP(mseg_wrap_heap(arena, &moving_copying_host, heap, 16, 8, &segment), segment.cell_);
    use_segment(segment);
    use_memory(arena, &cleanups);
    use_layouts(arena);
    use_hooks(arena);
    use_growth(arena);
    use_array(arena);
    use_own_heap(arena);
    if (!current->options.shared) use_children(arena);
    if (!current->options.shared) use_last_generation(arena);
    PLAIN_STEP(mseg_arena_trim(arena));
    PLAIN_STEP(mseg_arena_close(arena));
    CHECK_EQ(cleanups, 2);
    return NULL;
}

/* What the library keeps for good: once a thread has ended, any other block is a leak. */
static size_t permanent_blocks(void) {
    size_t count = 0;
    for (const mseg__arena_state *state = mseg__all_arenas; state; state = state->older) count++;
    for (const mseg__thread_state *thread = mseg__all_threads; thread; thread = thread->older) {
        count++;
        for (const mseg__loan_state *loan = thread->loans; loan; loan = loan->older) count++;
    }
    return count;
}

static int run_trial(void *context) {
    moving_heap *const heap = moving_heap_new(16, 8);
    const size_t others = meter.blocks - permanent_blocks();
    pthread_t thread;
    current = context;
    meter.calls = meter.failures = 0;
    meter.first_failure = current->failing_call;
    meter.last_failure = current->lasting ? SIZE_MAX : current->failing_call;
    CHECK_EQ(pthread_create(&thread, NULL, use_everything, heap), 0);
    CHECK_EQ(pthread_join(thread, NULL), 0);
    CHECK_EQ(meter.blocks - permanent_blocks(), others);
    CHECK_EQ(mseg_stats().open_arenas, 0);
    moving_heap_free(heap);
    return meter.failures ? 0 : NOTHING_FAILED;
}

static void fail_each_allocation(mseg_arena_options options, bool lasting) {
    static child_result result;
    trial next = {options, 0, lasting};
    do {
        test_note("allocation %zu", ++next.failing_call);
        child_run(run_trial, &next, &result);
        CHECK_STRING(result.errors, "");
    } while (result.exit_code == 0);
    CHECK_EQ(result.exit_code, NOTHING_FAILED);
    CHECK(next.failing_call > 40);
}

TEST(each_allocation_of_a_confined_arena_can_fail_and_nothing_leaks) {
    fail_each_allocation((mseg_arena_options){0}, false);
}

TEST(each_allocation_of_a_shared_arena_can_fail_and_nothing_leaks) {
    fail_each_allocation((mseg_arena_options){.name = "shared", .shared = true}, false);
}

TEST(each_allocation_in_debug_mode_can_fail_and_undoing_it_needs_no_memory) {
    fail_each_allocation((mseg_arena_options){.name = "debug", .debug = true}, true);
}

TEST(without_memory_for_its_line_an_origin_is_the_file_alone) {
    meter.first_failure = meter.last_failure = meter.calls + 1;
    meter.armed = true;
    CHECK_STRING(mseg__origin_at("a.cpp", 7), "a.cpp");
    meter.armed = false;
    CHECK_STRING(mseg__origin_at("a.cpp", 7), "a.cpp:7");
}
