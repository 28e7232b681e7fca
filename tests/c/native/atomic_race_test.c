#include "test.h"

#include <pthread.h>

enum { THREADS = 3, TURNS = 5000 };

static void *count_up(void *context) {
    const mseg_segment segment = *(const mseg_segment *)context;
    for (int i = 0; i < TURNS; i++) {
        uint32_t narrow;
        uint64_t wide;
        CHECK_OK(mseg_atomic_add_u32(segment, 0, 1, &narrow));
        CHECK_OK(mseg_atomic_add_u32_be(segment, 4, 1, &narrow));
        CHECK_OK(mseg_atomic_add_u64_be(segment, 8, 1, &wide));
    }
    return NULL;
}

static void check_no_update_is_lost(mseg_segment segment) {
    pthread_t threads[THREADS];
    uint32_t narrow;
    uint64_t wide;
    for (int i = 0; i < THREADS; i++)
        CHECK_EQ(pthread_create(&threads[i], NULL, count_up, &segment), 0);
    for (int i = 0; i < THREADS; i++) CHECK_EQ(pthread_join(threads[i], NULL), 0);
    CHECK_OK(mseg_atomic_load_u32(segment, 0, &narrow));
    CHECK_EQ(narrow, THREADS * TURNS);
    CHECK_OK(mseg_atomic_load_u32_be(segment, 4, &narrow));
    CHECK_EQ(narrow, THREADS * TURNS);
    CHECK_OK(mseg_atomic_load_u64_be(segment, 8, &wide));
    CHECK_EQ(wide, THREADS * TURNS);
}

TEST(threads_lose_no_update_in_native_or_heap_memory) {
    const mseg_arena arena = test_arena(&(mseg_arena_options){.shared = true});
    check_no_update_is_lost(test_native(arena, 16));
    check_no_update_is_lost(test_heap(arena, 16, 8));
}

static void *add_until_closed(void *context) {
    const mseg_segment segment = *(const mseg_segment *)context;
    mseg_status status;
    uint64_t old;
    do status = mseg_atomic_add_u64(segment, 0, 1, &old);
    while (status == MSEG_OK);
    CHECK_STATUS(status, MSEG_ERR_CLOSED);
    return NULL;
}

/* In debug mode every operation takes the slow path. */
TEST(an_atomic_on_native_memory_never_makes_a_close_busy) {
    for (int turn = 0; turn < 20; turn++) {
        const mseg_arena arena =
            test_arena(&(mseg_arena_options){.shared = true, .debug = turn < 2});
        mseg_segment segment = test_native(arena, 8);
        pthread_t thread;
        CHECK_EQ(pthread_create(&thread, NULL, add_until_closed, &segment), 0);
        for (uint64_t seen = 0; seen < 100;) CHECK_OK(mseg_atomic_load_u64(segment, 0, &seen));
        CHECK_OK(mseg_arena_close(arena));
        CHECK_EQ(pthread_join(thread, NULL), 0);
    }
}

static void *use_confined(void *context) {
    const mseg_segment segment = *(const mseg_segment *)context;
    CHECK_STATUS(mseg_atomic_store_i32(segment, 0, 1), MSEG_ERR_THREAD);
    return NULL;
}

TEST(an_atomic_does_not_lift_confinement) {
    mseg_segment segment = test_native(test_arena(NULL), 8);
    pthread_t thread;
    CHECK_EQ(pthread_create(&thread, NULL, use_confined, &segment), 0);
    CHECK_EQ(pthread_join(thread, NULL), 0);
}
