/* Work at N and at 10 N, counted in steps. The library is compiled for this program so that it
 * calls the hook below in each basic block, so a busy machine does not change the count. */
#include "test.h"

#include <stdio.h>

enum { MOST = 20000 };

static volatile size_t steps;

void __sanitizer_cov_trace_pc(void);  /* NOLINT(bugprone-reserved-identifier): the compiler's. */
void __sanitizer_cov_trace_pc(void) { /* NOLINT(bugprone-reserved-identifier) */
    steps++;
}

/* A cost of N log N gives about 13 times the steps, and a quadratic one 100. */
static void check_in_proportion(void (*work)(size_t count), size_t count) {
    size_t taken[2];
    for (size_t i = 0; i < 2; i++) {
        const size_t before = steps;
        work(i ? 10 * count : count);
        taken[i] = steps - before;
    }
    printf("%zu steps for %zu, and %zu for ten times as many\n", taken[0], count, taken[1]);
    CHECK(taken[0] >= count && taken[1] < 25 * taken[0]);
}

static void hold_debug_borrows(size_t count, size_t stride, unsigned mode) {
    static mseg_borrow borrows[MOST];
    const mseg_arena arena = test_arena(&(mseg_arena_options){.debug = true});
    const mseg_segment segment = test_native(arena, 8 * count);
    for (size_t i = 0; i < count; i++) {
        void *data;
        CHECK_OK(mseg_borrow_region(segment, stride * i, 8, 1, mode, &borrows[i], &data));
    }
    for (size_t i = 0; i < count; i++) CHECK_OK(mseg_release(borrows[i]));
    CHECK_OK(mseg_arena_close(arena));
}

static void write_side_by_side(size_t count) {
    hold_debug_borrows(count, 8, MSEG_READ_WRITE);
}

static void read_one_region(size_t count) {
    hold_debug_borrows(count, 0, MSEG_READ);
}

TEST(live_debug_borrows_take_steps_in_proportion) {
    check_in_proportion(write_side_by_side, MOST / 10);
    check_in_proportion(read_one_region, MOST / 10);
}

static void resolve_every_member(size_t count) {
    static char names[MOST][24];
    static mseg_member members[MOST];
    mseg_layout layout;
    for (size_t i = 0; i < count; i++) {
        snprintf(names[i], sizeof names[i], "f%zu", i);
        members[i] = (mseg_member){names[i], mseg_layout_value(MSEG_I32, MSEG_NATIVE_ORDER)};
    }
    CHECK_OK(mseg_layout_struct(test_arena(NULL), members, count, &layout));
    for (size_t i = 0; i < count; i++) {
        mseg_path path;
        size_t offset;
        CHECK_OK(mseg_layout_path(layout, names[i], &path));
        CHECK_OK(mseg_path_offset(&path, NULL, 0, &offset));
        CHECK_EQ(offset, 4 * i);
    }
}

TEST(paths_into_one_struct_take_steps_in_proportion) {
    check_in_proportion(resolve_every_member, 500);
}

/* They are ended oldest first, which is the worst order for a list. */
static void end_many_children_and_blocks(size_t count) {
    static mseg_arena children[MOST];
    static void *blocks[MOST];
    const mseg_arena parent = test_arena(NULL);
    for (size_t i = 0; i < count; i++) {
        CHECK_OK(mseg_arena_open_child(parent, NULL, &children[i]));
        blocks[i] = mseg_malloc(parent, 8);
        CHECK(blocks[i]);
    }
    for (size_t i = 0; i < count / 2; i++) {
        CHECK_OK(mseg_arena_close(children[i]));
        CHECK_OK(mseg_free(parent, blocks[i]));
    }
    CHECK_OK(mseg_arena_close(parent));
}

static void end_a_deep_family(size_t count) {
    const mseg_arena root = test_arena(NULL);
    mseg_arena deepest = root;
    for (size_t i = 0; i < count; i++) CHECK_OK(mseg_arena_open_child(deepest, NULL, &deepest));
    CHECK_OK(mseg_arena_close(root));
}

TEST(children_and_the_blocks_of_hooks_take_steps_in_proportion) {
    check_in_proportion(end_many_children_and_blocks, MOST / 10);
    check_in_proportion(end_a_deep_family, MOST / 10);
}

TEST(a_loop_of_single_accesses_to_native_memory_never_enters_the_library) {
    mseg_segment segments[4] = {test_native(test_arena(NULL), 64),
                                test_native(test_arena(&(mseg_arena_options){.shared = true}), 64)};
    CHECK_OK(mseg_segment_of((char[64]){0}, 64, &segments[2]));
    segments[3] = test_native(test_arena(&(mseg_arena_options){.debug = true}), 64);
    for (size_t kind = 0; kind < 4; kind++) {
        CHECK_OK(mseg_set_u8(segments[kind], 0, 1)); /* a thread's first shared access does */
        const size_t before = steps;
        mseg_reader reader = mseg_reader_of(segments[kind]);
        for (size_t i = 0; i < 32; i++) {
            CHECK_OK(mseg_set_u16_at(segments[kind], i, mseg_read_u16_be(&reader)));
        }
        CHECK_EQ(steps > before, kind == 3);
    }
}

static void grow_many_in_turn(size_t count) {
    static mseg_segment segments[MOST];
    const mseg_arena arena = test_arena(NULL);
    for (size_t i = 0; i < count; i++) segments[i] = test_native(arena, 8);
    for (size_t size = 64; size <= 96; size += 8) {
        for (size_t i = 0; i < count; i++)
            CHECK_OK(mseg_grow(arena, segments[i], size, &segments[i]));
    }
    CHECK_OK(mseg_arena_close(arena));
}

TEST(segments_that_grow_in_turn_take_steps_in_proportion) {
    check_in_proportion(grow_many_in_turn, MOST / 10);
}
