#include "race.h"

#include "moving_heap.h"
#include "team.h"

#include <sched.h>

enum { BOARD_SIZE = 2, LANE_SIZE = 16, LONGEST_BURST = 48, POISON = 0xff, TAGS = 100 };

typedef struct race_round {
    size_t number;
    mseg_arena arena;
    mseg_segment bytes; /* a lane for each thread, so that the test has no races of its own */
} race_round;

typedef struct race_state {
    unsigned kinds;
    size_t rounds, seed, size;
    pthread_mutex_t lock; /* guards the next two */
    race_round board[BOARD_SIZE];
    size_t opened;
    size_t ended, cleaned, successes;
} race_state;

/* What a round's cleanup needs. It lives in the round's own arena. */
typedef struct race_remains {
    race_state *race;
    volatile uint8_t *bytes;
    moving_heap *heap;
} race_remains;

/* One thread's view of a round. */
typedef struct race_turn {
    mseg_arena arena;
    mseg_segment lane;
    uint8_t tag;
    uint64_t random;
} race_turn;

/* Relaxed, or the counting would order the threads, and hide races from ThreadSanitizer. */
#define COUNT(counter, amount) __atomic_add_fetch(&(counter), amount, __ATOMIC_RELAXED)

static uint8_t tag_of(size_t number) {
    return (uint8_t)(1 + number % TAGS);
}

static void check_all_equal(const volatile uint8_t *bytes, size_t size, uint8_t value) {
    for (size_t i = 0; i < size; i++) CHECK_EQ(bytes[i], value);
}

static void clean_round(void *context) {
    const race_remains *const remains = context;
    if (remains->heap) {
        moving_heap_free(remains->heap);
    } else {
        for (size_t i = 0; i < remains->race->size; i++) remains->bytes[i] = POISON;
        check_all_equal(remains->bytes, remains->race->size, POISON);
    }
    COUNT(remains->race->cleaned, 1);
}

static race_round open_round(race_state *race) {
    const mseg_arena_options options = {.shared = true, .debug = race->kinds & RACE_DEBUG};
    race_round round = {.number = race->opened++};
    CHECK_OK(mseg_arena_open(&options, &round.arena));
    race_remains *const remains = mseg_address(test_native(round.arena, sizeof *remains));
    remains->race = race;
    if (race->kinds & RACE_HEAP) {
        remains->heap = moving_heap_new(race->size, 8);
        CHECK_OK(
            mseg_wrap_heap(round.arena, &moving_host, remains->heap, race->size, 8, &round.bytes));
    } else {
        round.bytes = test_native(round.arena, race->size);
        remains->bytes = mseg_address(round.bytes);
    }
    CHECK_OK(mseg_fill(round.bytes, tag_of(round.number)));
    CHECK_OK(mseg_defer(round.arena, clean_round, remains));
    return round;
}

static mseg_status access_once(race_turn *turn) {
    const uint64_t expected = turn->tag * UINT64_C(0x0101010101010101);
    const size_t offset = random_below(&turn->random, LANE_SIZE - sizeof expected + 1);
    uint64_t value;
    MSEG_TRY(mseg_set_u64(turn->lane, offset, expected));
    MSEG_TRY(mseg_get_u64(turn->lane, 0, &value));
    CHECK_EQ(value, expected);
    return MSEG_OK;
}

static mseg_status bulk_once(race_turn *turn) {
    uint8_t copy[LANE_SIZE];
    mseg_segment outside;
    size_t difference;
    MSEG_TRY(mseg_fill(turn->lane, turn->tag));
    MSEG_TRY(mseg_copy(turn->lane, 1, turn->lane, 0, LANE_SIZE - 1));
    MSEG_TRY(mseg_copy_to(turn->lane, 0, copy, sizeof copy));
    check_all_equal(copy, sizeof copy, turn->tag);
    CHECK_OK(mseg_segment_of(copy, sizeof copy, &outside));
    MSEG_TRY(mseg_mismatch(turn->lane, outside, &difference));
    CHECK_EQ(difference, MSEG_NO_MISMATCH);
    return mseg_copy_from(turn->lane, 0, copy, sizeof copy);
}

/* The second write reallocates the buffer. */
static mseg_status copy_by_writer(mseg_arena arena, mseg_segment source, mseg_segment *copy) {
    mseg_writer writer = mseg_growing_writer(arena);
    mseg_write_segment(&writer, source);
    mseg_write_segment(&writer, source);
    return mseg_written(&writer, copy);
}

/* The resize or the finish reallocates the items. */
static mseg_status copy_by_array(mseg_arena arena, mseg_segment source, mseg_segment *copy) {
    MSEG_ARRAY(uint8_t) bytes;
    MSEG_TRY(MSEG_ARRAY_INIT(arena, &bytes));
    for (uint8_t i = 0; i < 4; i++) MSEG_TRY(MSEG_ARRAY_PUSH(&bytes, i));
    MSEG_TRY(MSEG_ARRAY_RESIZE(&bytes, mseg_size(source)));
    MSEG_TRY(MSEG_ARRAY_FINISH(&bytes, copy));
    return mseg_copy(*copy, 0, source, 0, mseg_size(source));
}

static mseg_status allocate_once(race_turn *turn) {
    const bool large = random_below(&turn->random, 256) == 0;
    const size_t size = large ? 20000 : 8 + random_below(&turn->random, 200);
    const uint32_t mark = 1 + random_below(&turn->random, UINT32_MAX - 1);
    mseg_segment block;
    uint32_t value;
    MSEG_TRY(mseg_allocate(turn->arena, size, 8, &block));
    MSEG_TRY(mseg_get_u32(block, size - sizeof value, &value));
    CHECK_EQ(value, 0);
    MSEG_TRY(mseg_set_u32(block, size - sizeof value, mark));
    mseg_segment copy;
    switch (random_below(&turn->random, 4)) {
    case 0: MSEG_TRY(mseg_copy_in(turn->arena, block, &copy)); break;
    case 1: MSEG_TRY(mseg_grow(turn->arena, block, size + 8, &copy)); break;
    case 2: MSEG_TRY(copy_by_array(turn->arena, block, &copy)); break;
    default: MSEG_TRY(copy_by_writer(turn->arena, block, &copy));
    }
    MSEG_TRY(mseg_get_u32(copy, size - sizeof value, &value));
    CHECK_EQ(value, mark);
    return mseg_free(turn->arena, mseg_malloc(turn->arena, size));
}

static mseg_status borrow_once(race_turn *turn) {
    const unsigned demand = random_below(&turn->random, 2) ? MSEG_COPY : 0;
    mseg_borrow borrow;
    mseg_span_u8 span;
    MSEG_TRY(mseg_borrow_u8(turn->lane, 0, LANE_SIZE, MSEG_READ_WRITE | demand, &borrow, &span));
    if (random_below(&turn->random, 4096) == 0) sched_yield();
    check_all_equal(span.data, span.count, turn->tag);
    memset(span.data, turn->tag, span.count);
    CHECK_OK(mseg_release(borrow));
    return MSEG_OK;
}

/* In the order of the RACE_ bits. */
static mseg_status (*const operations[])(race_turn *) = {access_once, bulk_once, allocate_once,
                                                         borrow_once};

/* Returns whether the arena was found closed. */
static bool work(race_state *race, race_turn *turn) {
    uint32_t kind;
    do {
        kind = random_below(&turn->random, sizeof operations / sizeof *operations);
    } while (!(race->kinds & 1U << kind));
    const uint32_t burst = 1 + random_below(&turn->random, kind == 0 ? LONGEST_BURST : 4);
    for (uint32_t i = 0; i < burst; i++) {
        const mseg_status status = operations[kind](turn);
        if (status == MSEG_OK) continue;
        CHECK_STATUS(status, MSEG_ERR_CLOSED);
        return true;
    }
    COUNT(race->successes, 1);
    return false;
}

/* Returns whether the arena has ended, whoever ended it. */
static bool try_to_end(race_state *race, race_turn *turn) {
    const bool retires = random_below(&turn->random, 4) == 0;
    const mseg_status status =
        retires ? mseg_arena_retire(turn->arena) : mseg_arena_close(turn->arena);
    if (status == MSEG_ERR_BUSY && !retires) return false;
    if (status == MSEG_OK) {
        COUNT(race->ended, 1);
    } else {
        CHECK_STATUS(status, MSEG_ERR_CLOSED);
    }
    return true;
}

/* Takes a round from the board, replacing it first if it is the one numbered `closed`. */
static bool take_round(race_state *race, size_t place, size_t closed, race_round *round) {
    pthread_mutex_lock(&race->lock);
    const bool goes_on = race->opened < race->rounds;
    if (goes_on && race->board[place].number == closed) race->board[place] = open_round(race);
    *round = race->board[place];
    pthread_mutex_unlock(&race->lock);
    return goes_on;
}

static void run_racer(size_t member, void *context) {
    race_state *const race = context;
    race_turn turn = {.random = race->seed * TEAM_LIMIT + member};
    race_round round;
    size_t place = 0;
    size_t closed = SIZE_MAX;
    test_note("seed %zu, thread %zu", race->seed, member);
    while (take_round(race, place, closed, &round)) {
        turn.arena = round.arena;
        turn.tag = tag_of(round.number);
        CHECK_OK(mseg_slice(round.bytes, member * LANE_SIZE, LANE_SIZE, &turn.lane));
        if (work(race, &turn) || (random_below(&turn.random, 2) && try_to_end(race, &turn))) {
            CHECK_STATUS(mseg_set_u8(turn.lane, 0, 0), MSEG_ERR_CLOSED);
            closed = round.number;
        } else {
            place = random_below(&turn.random, BOARD_SIZE);
        }
    }
}

static void expect_only_late_uses(const mseg_report *report) {
    CHECK_STATUS(report->status, MSEG_ERR_CLOSED);
}

void race(unsigned kinds) {
    race_state race = {
        .kinds = kinds,
        .rounds = setting("MEMSEG_ROUNDS", 20000),
        .seed = setting("MEMSEG_SEED", 1),
        .size = team_size() * LANE_SIZE,
        .lock = PTHREAD_MUTEX_INITIALIZER,
    };
    mseg_reporter *const reporter = mseg_set_reporter(expect_only_late_uses);
    for (size_t i = 0; i < BOARD_SIZE; i++) race.board[i] = open_round(&race);
    team_run(team_size(), run_racer, &race);
    for (size_t i = 0; i < BOARD_SIZE; i++) {
        race.ended += mseg_arena_close(race.board[i].arena) == MSEG_OK;
    }
    CHECK_EQ(mseg_stats().open_arenas, 0);
    CHECK_EQ(race.opened, race.rounds);
    CHECK_EQ(race.ended, race.rounds);
    CHECK_EQ(race.cleaned, race.rounds);
    CHECK(race.successes >= race.rounds / 2);
    mseg_set_reporter(reporter);
}
