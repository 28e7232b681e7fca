#include "../../../src/core.h"
#include "team.h"

static size_t count_thread_states(void) {
    size_t count = 0;
    for (const mseg__thread_state *thread = mseg__all_threads; thread; thread = thread->older) {
        count++;
    }
    return count;
}

static size_t count_arena_states(void) {
    size_t count = 0;
    for (const mseg__arena_state *state = mseg__all_arenas; state; state = state->older) count++;
    return count;
}

static void *fill_the_pool(void *context) {
    mseg_arena arena;
    CHECK_OK(mseg_arena_open(NULL, &arena));
    for (size_t i = 0; i < 2000; i++) test_native(arena, 200);
    CHECK_OK(mseg_arena_close(arena));
    CHECK(mseg__this_thread()->pool_bytes > 0);
    CHECK(mseg__this_thread()->ready->chunks);
    *(mseg__thread_state **)context = mseg__this_thread();
    return NULL;
}

TEST(a_thread_gives_its_pools_back_when_it_exits) {
    mseg__thread_state *thread = NULL;
    thread_join(thread_start(fill_the_pool, (void *)&thread));
    CHECK_EQ(thread->pool_bytes, 0);
    for (size_t i = 0; i < MSEG__CHUNK_CLASSES; i++) CHECK(!thread->pool[i]);
    CHECK(!thread->ready && !thread->bare && !thread->taken);
}

TEST(threads_that_come_and_go_leave_nothing_more_behind) {
    mseg__thread_state *thread;
    thread_join(thread_start(fill_the_pool, (void *)&thread));
    const size_t threads = count_thread_states();
    const size_t arenas = count_arena_states();
    for (size_t i = 0; i < 20; i++) thread_join(thread_start(fill_the_pool, (void *)&thread));
    CHECK_EQ(count_thread_states(), threads);
    CHECK_EQ(count_arena_states(), arenas);
}

static void *open_shared_arenas(void *context) {
    mseg_arena *const arenas = context;
    for (size_t i = 0; i < 100; i++) {
        CHECK_OK(mseg_arena_open(&(mseg_arena_options){.shared = true}, &arenas[i]));
        test_native(arenas[i], 64);
    }
    return NULL;
}

TEST(arenas_that_one_thread_opens_and_another_closes_are_reused) {
    const size_t before = count_arena_states();
    mseg_arena arenas[100];
    test_arena(NULL);
    for (size_t turn = 0; turn < 20; turn++) {
        thread_join(thread_start(open_shared_arenas, arenas));
        for (size_t i = 0; i < 100; i++) CHECK_OK(mseg_arena_close(arenas[i]));
    }
    CHECK(count_arena_states() <= before + 101 + MSEG__READY_LIMIT);
}

static pthread_key_t later_key;

static void close_in_destructor(void *context) {
    CHECK_OK(mseg_arena_close(*(mseg_arena *)context));
}

static void *leave_it_to_a_destructor(void *context) {
    CHECK_OK(mseg_arena_open(NULL, context));
    CHECK_EQ(pthread_setspecific(later_key, context), 0);
    return mseg__this_thread();
}

TEST(a_destructor_of_the_thread_may_still_close_its_arena) {
    mseg_arena arena;
    void *thread;
    test_arena(NULL); /* makes memseg's key first, so that its destructor runs first */
    CHECK_EQ(pthread_key_create(&later_key, close_in_destructor), 0);
    CHECK_EQ(pthread_join(thread_start(leave_it_to_a_destructor, &arena), &thread), 0);
    CHECK(!mseg_arena_is_alive(arena));
    CHECK(!((mseg__thread_state *)thread)->taken);
    CHECK_EQ(pthread_key_delete(later_key), 0);
}

typedef struct orphan {
    mseg_arena arena;
    mseg__local owner;
} orphan;

static void *open_and_exit(void *context) {
    orphan *const left = context;
    CHECK_OK(mseg_arena_open(NULL, &left->arena));
    left->owner = MSEG__HERE;
    return NULL;
}

static void *try_to_inherit(void *context) {
    mseg_arena own;
    CHECK_OK(mseg_arena_open(NULL, &own));
    CHECK_STATUS(mseg_arena_close(((orphan *)context)->arena), MSEG_ERR_THREAD);
    CHECK_OK(mseg_arena_close(own));
    return NULL;
}

/* The harness allows no open arena, so this stands in for the owner to close it. */
static void *close_as_owner(void *context) {
    const orphan *const left = context;
    MSEG__HERE = left->owner;
    CHECK_OK(mseg_arena_close(left->arena));
    mseg__thread_exit();
    return NULL;
}

TEST(no_later_thread_inherits_an_arena_that_was_left_open) {
    orphan left;
    thread_join(thread_start(open_and_exit, &left));
    thread_join(thread_start(try_to_inherit, &left));
    thread_join(thread_start(close_as_owner, &left));
}
