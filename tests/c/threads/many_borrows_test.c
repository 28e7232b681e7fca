/* More live borrows than a thread keeps states for, so that the states pass between threads. */
#include "../../../src/core.h"
#include "team.h"

enum { COUNT = 600 };

static void borrow_many(mseg_segment segment, mseg_borrow *borrows) {
    for (size_t i = 0; i < COUNT; i++) {
        void *data;
        CHECK_OK(mseg_borrow_region(segment, 0, 8, 1, MSEG_READ, &borrows[i], &data));
    }
}

static void release_many(const mseg_borrow *borrows, mseg_status expected) {
    for (size_t i = COUNT; i > 0; i--) CHECK_STATUS(mseg_release(borrows[i - 1]), expected);
}

typedef struct handover {
    mseg_segment segment;
    mseg_borrow stale[COUNT], live[COUNT];
} handover;

static void *borrow_after_the_other(void *context) {
    handover *const both = context;
    borrow_many(both->segment, both->live);
    release_many(both->stale, MSEG_ERR_CLOSED);
    release_many(both->live, MSEG_OK);
    return NULL;
}

TEST(a_stale_borrow_stays_stale_when_another_thread_has_its_state) {
    static handover both;
    both.segment = test_native(shared_arena(), 8);
    borrow_many(both.segment, both.stale);
    release_many(both.stale, MSEG_OK);
    thread_join(thread_start(borrow_after_the_other, &both));
}

static void borrow_and_unwind(size_t member, void *context) {
    static mseg_borrow borrows[TEAM_LIMIT][2][COUNT];
    const mseg_segment *const segment = context;
    for (int turn = 0; turn < 10; turn++) {
        borrow_many(*segment, borrows[member][0]);
        const uint64_t mark = MSEG__HERE.thread->serial;
        borrow_many(*segment, borrows[member][1]);
        mseg__unwind(mark);
        release_many(borrows[member][1], MSEG_ERR_CLOSED);
        release_many(borrows[member][0], MSEG_OK);
    }
}

TEST(unwinding_releases_a_threads_newer_borrows_and_no_other_threads) {
    const mseg_arena arena = shared_arena();
    mseg_segment segment = test_native(arena, 8);
    team_run(4, borrow_and_unwind, &segment);
    CHECK_OK(mseg_arena_close(arena));
}
