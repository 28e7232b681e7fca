/* Threads borrow neighbouring parts of one array. The count is prime, so the parts are uneven. */
#include "moving_heap.h"
#include "team.h"

#include <sched.h>

enum { ELEMENTS = 1009, PASSES = 50 };

typedef struct job {
    mseg_segment whole;
    unsigned demand;
    bool copies;
} job;

static void add_to_part(size_t member, void *context) {
    const job *const work = context;
    mseg_segment part;
    const mseg_layout element = mseg_layout_value(MSEG_U16, MSEG_NATIVE_ORDER);
    CHECK_OK(mseg_split(work->whole, element, member, team_size(), &part));
    const size_t count = mseg_size(part) / sizeof(uint16_t);
    for (size_t pass = 0; pass < PASSES; pass++) {
        mseg_borrow borrow;
        mseg_span_u16 span;
        CHECK_OK(mseg_borrow_u16(part, 0, count, MSEG_READ_WRITE | work->demand, &borrow, &span));
        CHECK_EQ(mseg_borrow_is_copy(borrow), work->copies);
        /* Others take and write back their parts while this one is out. */
        if (pass % 16 == 0) sched_yield();
        for (size_t i = 0; i < count; i++) MSEG_AT(span, i) += 3;
        CHECK_OK(mseg_release(borrow));
    }
}

static void check_no_write_is_lost(mseg_segment whole, unsigned demand, bool copies) {
    uint16_t expected[ELEMENTS];
    for (size_t i = 0; i < ELEMENTS; i++) {
        CHECK_OK(mseg_set_u16_at(whole, i, (uint16_t)i));
        expected[i] = (uint16_t)(i + 3UL * PASSES);
    }
    team_run(team_size(), add_to_part, &(job){whole, demand, copies});
    CHECK_BYTES(whole, expected, sizeof expected);
}

static mseg_segment heap_array(const mseg_host *host) {
    moving_heap *const heap = moving_heap_new(sizeof(uint16_t[ELEMENTS]), 2);
    mseg_segment whole;
    test_at_end(moving_heap_free, heap);
    CHECK_OK(mseg_wrap_heap(shared_arena(), host, heap, sizeof(uint16_t[ELEMENTS]), 2, &whole));
    return whole;
}

TEST(no_write_is_lost_in_native_memory_lent_directly) {
    check_no_write_is_lost(test_native(shared_arena(), sizeof(uint16_t[ELEMENTS])), 0, false);
}

TEST(no_write_is_lost_in_native_memory_that_is_copied) {
    check_no_write_is_lost(test_native(shared_arena(), sizeof(uint16_t[ELEMENTS])), MSEG_COPY,
                           true);
}

TEST(no_write_is_lost_in_a_moving_heap_lent_directly) {
    check_no_write_is_lost(heap_array(&moving_host), MSEG_NO_COPY, false);
}

TEST(no_write_is_lost_in_a_moving_heap_by_forced_copy) {
    check_no_write_is_lost(heap_array(&moving_host), MSEG_COPY, true);
}

TEST(no_write_is_lost_in_a_heap_that_can_only_copy) {
    check_no_write_is_lost(heap_array(&moving_copying_host), 0, true);
}

TEST(no_write_is_lost_in_a_plain_array) {
    uint16_t array[ELEMENTS];
    mseg_segment whole;
    CHECK_OK(mseg_segment_of(array, sizeof array, &whole));
    check_no_write_is_lost(whole, 0, false);
    check_no_write_is_lost(whole, MSEG_COPY, true);
}

TEST(debug_mode_does_not_take_neighbouring_parts_for_an_overlap) {
    const mseg_arena arena = test_arena(&(mseg_arena_options){.shared = true, .debug = true});
    check_no_write_is_lost(test_native(arena, sizeof(uint16_t[ELEMENTS])), 0, true);
}
