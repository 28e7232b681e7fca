/* Each test needs a process of its own, as under ctest. */
#include "../team.h"
#include "barrier.h"

typedef struct reader {
    pthread_t thread;
    mseg_segment first, second;
    bool has_read_first, may_read_second, has_read_second, may_exit;
} reader;

static void *read_on_cue(void *context) {
    reader *const self = context;
    uint8_t byte;
    CHECK_OK(mseg_get_u8(self->first, 0, &byte));
    flag_raise(&self->has_read_first);
    flag_await(&self->may_read_second);
    CHECK_OK(mseg_get_u8(self->second, 0, &byte));
    flag_raise(&self->has_read_second);
    flag_await(&self->may_exit);
    return NULL;
}

static void start_reader(reader *other, mseg_arena arena) {
    *other = (reader){.first = test_native(arena, 1)};
    other->thread = thread_start(read_on_cue, other);
    flag_await(&other->has_read_first);
}

static void have_it_read(reader *other, mseg_arena arena) {
    other->second = test_native(arena, 1);
    flag_raise(&other->may_read_second);
    flag_await(&other->has_read_second);
}

static void end_reader(reader *other) {
    flag_raise(&other->may_exit);
    thread_join(other->thread);
}

static size_t barriers_to_close(mseg_arena arena) {
    const size_t before = barrier_count();
    CHECK_OK(mseg_arena_close(arena));
    return barrier_count() - before;
}

static bool close_cleans_up(mseg_arena arena, bool *cleaned) {
    CHECK_OK(mseg_defer(arena, flag_cleanup, cleaned));
    CHECK_OK(mseg_arena_close(arena));
    return *cleaned;
}

TEST(a_close_makes_the_call_only_while_another_thread_uses_shared_arenas) {
    if (!barrier_is_there()) return;
    const mseg_arena arenas[3] = {shared_arena(), shared_arena(), shared_arena()};
    reader other;
    CHECK_OK(mseg_set_u8(test_native(arenas[0], 1), 0, 1));
    CHECK_EQ(barriers_to_close(arenas[0]), 0);
    start_reader(&other, arenas[1]);
    have_it_read(&other, arenas[1]);
    CHECK_EQ(barriers_to_close(arenas[1]), 1);
    end_reader(&other);
    CHECK_EQ(barriers_to_close(arenas[2]), 0);
}

TEST(fences_take_over_when_the_call_is_refused_after_it_has_worked) {
    if (!barrier_is_there()) return;
    const mseg_arena older = shared_arena();
    bool cleaned[3] = {false, false, false};
    reader other;
    start_reader(&other, older);
    barrier_refuse();

    /* Nothing can show that the reader is not in the middle of an unfenced access to this one. */
    CHECK(!close_cleans_up(older, &cleaned[0]));
    CHECK(close_cleans_up(shared_arena(), &cleaned[1]));
    CHECK(!cleaned[0]);

    const mseg_arena newer = shared_arena();
    have_it_read(&other, newer);
    CHECK(close_cleans_up(newer, &cleaned[2]));
    CHECK(cleaned[0]);
    end_reader(&other);
}
