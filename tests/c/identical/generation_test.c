/* Counters that run out. Four billion turns would take too long, so these tests set them. */
#include "../../../src/core.h"
#include "test.h"

enum { TURNS = 12 };

/* A cell that no arena has, `left` generations from its last. */
static void age_cell(mseg__cell *cell, uint64_t left) {
    cell->stamp = MSEG__SPENT - left * MSEG__NEXT_GENERATION;
}

/* Ages the state that the next arena will get, and returns a segment of its latest lifetime. */
static mseg_segment age_next_state(uint64_t handles_left, uint64_t lives_left) {
    const mseg_arena arena = test_arena(NULL);
    const mseg_segment segment = test_native(arena, 8);
    CHECK_OK(mseg_arena_close(arena));
    age_cell(arena.cell_, handles_left);
    age_cell(segment.cell_, lives_left);
    return segment;
}

static void check_all_stale(const mseg_segment *segments, size_t count) {
    for (size_t i = 0; i < count; i++) {
        CHECK(!mseg_is_alive(segments[i]));
        CHECK_STATUS(mseg_set_u8(segments[i], 0, 1), MSEG_ERR_CLOSED);
    }
}

static void check_reopening(const mseg_arena_options *options, mseg_segment first) {
    mseg_arena arenas[TURNS];
    mseg_segment segments[TURNS + 1] = {first};
    for (size_t turn = 0; turn < TURNS; turn++) {
        arenas[turn] = test_arena(options);
        segments[turn + 1] = test_native(arenas[turn], 8);
        CHECK_OK(mseg_set_u8(segments[turn + 1], 0, 1));
        check_all_stale(segments, turn + 1);
        for (size_t i = 0; i < turn; i++) {
            CHECK_STATUS(mseg_arena_close(arenas[i]), MSEG_ERR_CLOSED);
        }
        CHECK_OK(mseg_arena_close(arenas[turn]));
    }
    CHECK(segments[1].cell_ == first.cell_ && segments[TURNS].cell_ != first.cell_);
}

TEST(a_slot_whose_generations_run_out_is_never_used_again) {
    check_reopening(NULL, age_next_state(3, 1000));
    check_reopening(NULL, age_next_state(1000, 3));
    check_reopening(&(mseg_arena_options){.name = "named"}, age_next_state(1, 1));
    check_reopening(&(mseg_arena_options){.shared = true}, age_next_state(1000, 3));
}

TEST(an_arena_can_be_reset_past_the_end_of_its_generations) {
    for (uint64_t left = 1; left <= 3; left++) {
        /* The slot that it moves on to is nearly spent too. */
        const mseg_arena in_the_way = test_arena(NULL);
        mseg_segment segments[TURNS + 2] = {age_next_state(1000, left), test_native(in_the_way, 8)};
        CHECK_OK(mseg_arena_close(in_the_way));
        age_cell(segments[1].cell_, left);
        const mseg_arena arena = test_arena(NULL);
        for (size_t turn = 2; turn < TURNS + 2; turn++) {
            segments[turn] = test_native(arena, 8);
            CHECK_OK(mseg_set_u8(segments[turn], 0, 1));
            check_all_stale(segments, turn);
            CHECK_OK(mseg_arena_reset(arena));
        }
        CHECK(segments[TURNS + 1].cell_ != segments[0].cell_);
        CHECK(segments[TURNS + 1].cell_ != segments[1].cell_);
        CHECK_OK(mseg_arena_close(arena));
        CHECK_OK(mseg_fill(test_native(test_arena(NULL), 8), 1));
        check_all_stale(segments, TURNS + 2);
    }
}

TEST(a_stale_borrow_stays_stale_after_four_billion_more) {
    const mseg_segment segment = test_native(test_arena(NULL), 8);
    mseg_borrow old;
    mseg_borrow newer;
    void *data;
    for (unsigned bits = 24; bits <= 32; bits += 8) {
        CHECK_OK(mseg_borrow_region(segment, 0, 8, 1, MSEG_READ | MSEG_COPY, &old, &data));
        CHECK_OK(mseg_release(old));
        MSEG__HERE.thread->serial += ((UINT64_C(1) << bits) - 1) * MSEG__LOAN_STEP;
        CHECK_OK(mseg_borrow_region(segment, 0, 8, 1, MSEG_READ | MSEG_COPY, &newer, &data));
        CHECK_STATUS(mseg_release(old), MSEG_ERR_CLOSED);
        CHECK_OK(mseg_release(newer));
    }
}

TEST(a_shared_arena_refuses_one_hold_more_than_it_can_count) {
    const mseg_arena arena = test_arena(&(mseg_arena_options){.shared = true});
    const mseg_segment segment = test_native(arena, 8);
    mseg_borrow borrow;
    void *data;
    arena.cell_->stamp += MSEG__FIELD;
    CHECK_STATUS(mseg_borrow_region(segment, 0, 8, 1, MSEG_READ, &borrow, &data), MSEG_ERR_MEMORY);
    CHECK_STATUS(mseg_arena_retire(arena), MSEG_ERR_MEMORY);
    arena.cell_->stamp -= MSEG__FIELD;
    CHECK_OK(mseg_fill(segment, 1));
}
