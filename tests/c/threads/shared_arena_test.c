#include "team.h"

enum { BLOCKS = 500, BLOCK_SIZE = 24 };

typedef struct common {
    mseg_arena arena;
    mseg_segment segment;
    mseg_borrow borrow;
    size_t count;
    bool cleaned;
} common;

static void count_one(void *context) {
    __atomic_add_fetch(&((common *)context)->count, 1, __ATOMIC_RELAXED);
}

static void allocate_and_mark(size_t member, void *context) {
    const common *const with = context;
    uint8_t *blocks[BLOCKS];
    for (size_t i = 0; i < BLOCKS; i++) {
        const mseg_segment block = test_native(with->arena, BLOCK_SIZE);
        CHECK_OK(mseg_fill(block, (uint8_t)(member + 1)));
        CHECK_OK(mseg_defer(with->arena, count_one, context));
        blocks[i] = mseg_address(block);
    }
    for (size_t i = 0; i < BLOCKS; i++) {
        for (size_t j = 0; j < BLOCK_SIZE; j++) CHECK_EQ(blocks[i][j], member + 1);
    }
}

TEST(threads_get_separate_blocks_and_every_cleanup_runs_once) {
    common with = {.arena = shared_arena()};
    team_run(team_size(), allocate_and_mark, &with);
    CHECK_EQ(mseg_stats().live_bytes, team_size() * BLOCKS * BLOCK_SIZE);
    CHECK_OK(mseg_arena_close(with.arena));
    CHECK_EQ(with.count, team_size() * BLOCKS);
}

static void allocate_until_refused(size_t member, void *context) {
    const common *const with = context;
    mseg_segment block;
    mseg_status status;
    (void)member;
    while ((status = mseg_allocate(with->arena, 64, 8, &block)) == MSEG_OK) count_one(context);
    CHECK_STATUS(status, MSEG_ERR_MEMORY);
}

TEST(threads_together_get_exactly_the_budget) {
    common with = {.arena = test_arena(&(mseg_arena_options){.shared = true, .budget = 640000})};
    team_run(team_size(), allocate_until_refused, &with);
    CHECK_EQ(with.count, 10000);
}

static void close_it(size_t member, void *context) {
    const mseg_arena arena = ((common *)context)->arena;
    const mseg_status status = member % 2 ? mseg_arena_retire(arena) : mseg_arena_close(arena);
    if (status == MSEG_OK) {
        count_one(context);
    } else {
        CHECK_STATUS(status, MSEG_ERR_CLOSED);
    }
}

TEST(one_of_many_closers_wins_and_all_see_it) {
    common with = {.arena = shared_arena()};
    const mseg_segment segment = test_native(with.arena, 8);
    CHECK_OK(mseg_defer(with.arena, flag_cleanup, &with.cleaned));
    team_run(team_size(), close_it, &with);
    CHECK_EQ(with.count, 1);
    CHECK(with.cleaned);
    CHECK_STATUS(mseg_set_u8(segment, 0, 1), MSEG_ERR_CLOSED);
}

static void *borrow_and_exit(void *context) {
    common *const with = context;
    mseg_span_u8 span;
    CHECK_OK(mseg_borrow_u8(with->segment, 0, 8, MSEG_WRITE, &with->borrow, &span));
    return NULL;
}

static void release_it(size_t member, void *context) {
    const mseg_status status = mseg_release(((common *)context)->borrow);
    (void)member;
    if (status == MSEG_OK) {
        count_one(context);
    } else {
        CHECK_STATUS(status, MSEG_ERR_CLOSED);
    }
}

TEST(a_borrow_outlives_its_thread_and_the_one_that_releases_it_frees) {
    common with = {.arena = shared_arena()};
    with.segment = test_native(with.arena, 8);
    CHECK_OK(mseg_defer(with.arena, flag_cleanup, &with.cleaned));
    thread_join(thread_start(borrow_and_exit, &with));
    CHECK_STATUS(mseg_arena_close(with.arena), MSEG_ERR_BUSY);
    CHECK_OK(mseg_set_u8(with.segment, 0, 1));
    CHECK_OK(mseg_arena_retire(with.arena));
    CHECK_STATUS(mseg_set_u8(with.segment, 0, 1), MSEG_ERR_CLOSED);
    CHECK(!with.cleaned);
    team_run(team_size(), release_it, &with);
    CHECK_EQ(with.count, 1);
    CHECK(with.cleaned);
}

static void check_name(const mseg_arena_info *info, void *context) {
    (void)context;
    CHECK_STRING(info->name, info->shared ? "shared" : "confined");
}

static void churn_or_list(size_t member, void *context) {
    for (size_t turn = 0; turn < 2000; turn++) {
        const bool shared = (turn + member) % 2;
        const mseg_arena_options options = {.name = shared ? "shared" : "confined",
                                            .shared = shared};
        mseg_arena arena;
        CHECK_OK(mseg_arena_open(&options, &arena));
        CHECK_OK(mseg_defer(arena, count_one, context));
        test_native(arena, 100);
        mseg_list_arenas(check_name, NULL);
        CHECK(mseg_stats().live_bytes >= 100);
        CHECK_OK(mseg_arena_retire(arena));
    }
}

TEST(arenas_can_be_listed_and_counted_while_other_threads_open_and_end_them) {
    common with = {.count = 0};
    team_run(team_size(), churn_or_list, &with);
    CHECK_EQ(with.count, team_size() * 2000);
}
