/* What long-lived threads keep after they have taken turns at the same work, at N and at 10 N. */
#include "../threads/team.h"
#include "metered_malloc.h"

enum { THREADS = 32, MOST = 20000, KIB = 1024 };

typedef struct worker {
    void (*work)(size_t count);
    size_t count;
    bool has_worked, may_exit;
    pthread_t thread;
} worker;

static void *work_and_stay(void *context) {
    worker *const self = context;
    self->work(self->count);
    flag_raise(&self->has_worked);
    flag_await(&self->may_exit);
    return NULL;
}

/* Each thread after the first may add only `allowance` bytes, however large the work is. */
static void check_turns(void (*work)(size_t count), size_t allowance) {
    for (size_t count = MOST / 10; count <= MOST; count *= 10) {
        worker workers[THREADS];
        size_t after_one = 0;
        for (size_t i = 0; i < THREADS; i++) {
            workers[i] = (worker){.work = work, .count = count};
            workers[i].thread = thread_start(work_and_stay, &workers[i]);
            flag_await(&workers[i].has_worked);
            if (i == 0) after_one = meter.bytes;
        }
        test_note("%zu each: %zu bytes for one thread, %zu for all", count, after_one, meter.bytes);
        CHECK(meter.bytes <= after_one + (THREADS - 1) * allowance);
        for (size_t i = 0; i < THREADS; i++) {
            flag_raise(&workers[i].may_exit);
            thread_join(workers[i].thread);
        }
    }
}

static mseg_arena arenas[MOST];

static void open_and_close(size_t count) {
    for (size_t i = 0; i < count; i++) CHECK_OK(mseg_arena_open(NULL, &arenas[i]));
    for (size_t i = 0; i < count; i++) CHECK_OK(mseg_arena_close(arenas[i]));
}

TEST(threads_that_take_turns_to_open_many_arenas_share_their_states) {
    check_turns(open_and_close, 16 * KIB);
}

static void open_allocate_and_close(size_t count) {
    for (size_t i = 0; i < count; i++) {
        CHECK_OK(mseg_arena_open(NULL, &arenas[i]));
        (void)test_native(arenas[i], 64);
    }
    for (size_t i = 0; i < count; i++) CHECK_OK(mseg_arena_close(arenas[i]));
}

TEST(threads_that_take_turns_to_use_many_small_arenas_keep_few_of_their_chunks) {
    check_turns(open_allocate_and_close, 84 * KIB);
}

static void borrow_and_release(size_t count) {
    static mseg_borrow borrows[MOST];
    mseg_arena arena;
    void *data;
    CHECK_OK(mseg_arena_open(NULL, &arena));
    const mseg_segment segment = test_native(arena, 8);
    for (size_t i = 0; i < count; i++) {
        CHECK_OK(mseg_borrow_region(segment, 0, 8, 1, MSEG_READ, &borrows[i], &data));
    }
    for (size_t i = 0; i < count; i++) CHECK_OK(mseg_release(borrows[i]));
    CHECK_OK(mseg_arena_close(arena));
}

TEST(threads_that_take_turns_to_hold_many_borrows_share_their_states) {
    check_turns(borrow_and_release, 48 * KIB);
}
