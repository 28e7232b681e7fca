#include "team.h"

typedef struct owned {
    mseg_arena arena;
    mseg_segment segments[2];
    mseg_borrow borrow;
    bool started, stop;
} owned;

static owned own_some(void) {
    owned things = {.arena = test_arena(NULL)};
    things.segments[0] = test_native(things.arena, 8);
    things.segments[1] = test_heap(things.arena, 8, 8);
    return things;
}

static void *try_everything(void *context) {
    const owned *const things = context;
    mseg_segment made;
    mseg_borrow borrow;
    mseg_span_u8 span;
    uint8_t byte = 1;
    size_t offset;
    for (size_t i = 0; i < 2; i++) {
        const mseg_segment segment = things->segments[i];
        CHECK_STATUS(mseg_get_u8(segment, 0, &byte), MSEG_ERR_THREAD);
        CHECK_STATUS(mseg_set_u8(segment, 0, 1), MSEG_ERR_THREAD);
        CHECK_STATUS(mseg_fill(segment, 1), MSEG_ERR_THREAD);
        CHECK_STATUS(mseg_copy_from(segment, 0, &byte, 1), MSEG_ERR_THREAD);
        CHECK_STATUS(mseg_copy_to(segment, 0, &byte, 1), MSEG_ERR_THREAD);
        CHECK_STATUS(mseg_mismatch(segment, segment, &offset), MSEG_ERR_THREAD);
        CHECK_STATUS(mseg_borrow_u8(segment, 0, 8, MSEG_WRITE, &borrow, &span), MSEG_ERR_THREAD);
        CHECK_OK(mseg_slice(segment, 1, 2, &made));
        CHECK(mseg_is_alive(made));
    }
    CHECK_STATUS(mseg_allocate(things->arena, 8, 8, &made), MSEG_ERR_THREAD);
    CHECK_STATUS(mseg_defer(things->arena, flag_cleanup, NULL), MSEG_ERR_THREAD);
    CHECK_STATUS(mseg_arena_reset(things->arena), MSEG_ERR_THREAD);
    CHECK_STATUS(mseg_arena_retire(things->arena), MSEG_ERR_THREAD);
    CHECK_STATUS(mseg_arena_close(things->arena), MSEG_ERR_THREAD);
    CHECK_STATUS(mseg_release(things->borrow), MSEG_ERR_THREAD);
    return NULL;
}

static void *try_with_an_arena_of_its_own(void *context) {
    mseg_arena arena;
    CHECK_OK(mseg_arena_open(NULL, &arena));
    try_everything(context);
    CHECK_OK(mseg_arena_close(arena));
    return NULL;
}

TEST(another_thread_can_do_nothing_with_a_confined_arena) {
    owned things = own_some();
    mseg_const_span_u8 span;
    CHECK_OK(mseg_borrow_const_u8(things.segments[0], 0, 8, MSEG_READ, &things.borrow, &span));
    thread_join(thread_start(try_everything, &things));
    thread_join(thread_start(try_with_an_arena_of_its_own, &things));
    CHECK_OK(mseg_release(things.borrow));
    for (size_t i = 0; i < 2; i++) CHECK_BYTES(things.segments[i], (uint8_t[8]){0}, 8);
}

static void check_refused(mseg_status status) {
    CHECK(status == MSEG_ERR_THREAD || status == MSEG_ERR_CLOSED);
}

static void *keep_trying(void *context) {
    owned *const things = context;
    mseg_segment made;
    while (!flag_is_raised(&things->stop)) {
        check_refused(mseg_set_u8(things->segments[0], 0, 1));
        check_refused(mseg_fill(things->segments[1], 1));
        check_refused(mseg_allocate(things->arena, 8, 8, &made));
        check_refused(mseg_arena_close(things->arena));
        flag_raise(&things->started);
    }
    return NULL;
}

TEST(the_wrong_thread_is_refused_while_the_owner_resets_closes_and_reopens) {
    owned things = own_some();
    const pthread_t other = thread_start(keep_trying, &things);
    flag_await(&things.started);
    for (size_t turn = 0; turn < 20000; turn++) {
        test_native(things.arena, 8);
        CHECK_OK(mseg_arena_reset(things.arena));
    }
    CHECK_OK(mseg_arena_close(things.arena));
    for (size_t turn = 0; turn < 20000; turn++) {
        mseg_arena arena;
        CHECK_OK(mseg_arena_open(&(mseg_arena_options){.shared = turn % 2}, &arena));
        CHECK_BYTES(test_native(arena, 8), (uint8_t[8]){0}, 8);
        CHECK_OK(mseg_arena_close(arena));
    }
    flag_raise(&things.stop);
    thread_join(other);
}
