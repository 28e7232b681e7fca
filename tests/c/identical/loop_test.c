/* Loops of single accesses, out of which a compiler may hoist the checks. */
#include "spy.h"

enum { COUNT = 64, SIZE = sizeof(uint32_t) };

/* As the compiler cannot see these, it keeps each loop a loop. */
static volatile size_t unknown_count = COUNT;
static volatile size_t unknown_middle = 40;

static mseg_segment numbered(test_way way) {
    const mseg_segment segment = test_segment(way, (size_t)COUNT * SIZE);
    for (uint32_t i = 0; i < COUNT; i++) CHECK_OK(mseg_set_u32_at(segment, i, i));
    return segment;
}

/* Each sums `count` elements, and gives what it had when it stopped. */
#define SUM_LOOP(name, get, position)                                                     \
    static __attribute__((noinline)) mseg_status name(mseg_segment segment, size_t count, \
                                                      uint32_t *sum) {                    \
        mseg_status status = MSEG_OK;                                                     \
        uint32_t total = 0;                                                               \
        for (size_t i = 0; i < count && status == MSEG_OK; i++) {                         \
            uint32_t value = 0;                                                           \
            status = get(segment, position, &value);                                      \
            total += value;                                                               \
        }                                                                                 \
        *sum = total;                                                                     \
        return status;                                                                    \
    }
SUM_LOOP(sum_by_index, mseg_get_u32_at, i)
SUM_LOOP(sum_by_offset, mseg_get_u32, i *SIZE)

static __attribute__((noinline)) mseg_status add(mseg_segment a, mseg_segment b, size_t count) {
    for (size_t i = 0; i < count; i++) {
        uint32_t left;
        uint32_t right;
        MSEG_TRY(mseg_get_u32_at(a, i, &left));
        MSEG_TRY(mseg_get_u32(b, i * SIZE, &right));
        MSEG_TRY(mseg_set_u32_at(a, i, left + right));
    }
    return MSEG_OK;
}

static uint32_t element(mseg_segment segment, size_t index) {
    uint32_t value;
    CHECK_OK(mseg_get_u32_at(segment, index, &value));
    return value;
}

SEGMENT_TEST(a_loop_stops_at_the_first_element_that_is_not_wholly_inside) {
    const mseg_segment whole = numbered(way);
    for (size_t size = 0; size <= mseg_size(whole); size++) {
        const uint32_t inside = (uint32_t)(size / SIZE);
        const mseg_status expected = inside == COUNT ? MSEG_OK : MSEG_ERR_BOUNDS;
        mseg_segment part;
        uint32_t sums[2];
        CHECK_OK(mseg_slice(whole, 0, size, &part));
        CHECK_STATUS(sum_by_index(part, unknown_count, &sums[0]), expected);
        CHECK_STATUS(sum_by_offset(part, unknown_count, &sums[1]), expected);
        CHECK(sums[0] == inside * (inside - 1) / 2 && sums[1] == sums[0]);
    }
}

SEGMENT_TEST(a_loop_that_fails_has_made_its_earlier_writes_and_no_others) {
    const mseg_segment a = numbered(way);
    mseg_segment b;
    CHECK_OK(mseg_slice(numbered(way), 0, unknown_middle * SIZE + 3, &b));
    CHECK_STATUS(add(mseg_as_readonly(a), b, unknown_count), MSEG_ERR_READONLY);
    CHECK_STATUS(add(a, (mseg_segment){0}, unknown_count), MSEG_ERR_CLOSED);
    CHECK_STATUS(add(a, b, unknown_count), MSEG_ERR_BOUNDS);
    for (size_t i = 0; i < COUNT; i++) CHECK_EQ(element(a, i), i < unknown_middle ? 2 * i : i);
}

static size_t turns_until_closed(mseg_arena arena, mseg_segment segment, bool resets) {
    const size_t count = unknown_count;
    const size_t middle = unknown_middle;
    for (size_t i = 0; i < count; i++) {
        uint32_t value;
        const mseg_status status = mseg_get_u32_at(segment, i, &value);
        if (status == MSEG_ERR_CLOSED) return i;
        if (status != MSEG_OK || value != i) break;
        if (i + 1 == middle && (resets ? mseg_arena_reset(arena) : mseg_arena_close(arena))) break;
    }
    return SIZE_MAX;
}

SEGMENT_TEST(a_close_or_a_reset_in_the_middle_of_a_loop_is_seen_on_the_next_turn) {
    if (!way.shared) CHECK_EQ(turns_until_closed(way.arena, numbered(way), true), unknown_middle);
    CHECK_EQ(turns_until_closed(way.arena, numbered(way), false), unknown_middle);
}

/* Nothing here but the ending can stop a compiler from checking once for the whole loop. */
#define ENDING_LOOP(name, end)                                                               \
    static __attribute__((noinline, flatten)) size_t name(                                   \
        mseg_arena arena, mseg_segment a, mseg_segment b, size_t count, size_t middle) {     \
        for (size_t i = 0; i < count; i++) {                                                 \
            uint32_t value;                                                                  \
            if (mseg_get_u32_at(b, i, &value) || mseg_set_u32_at(a, i, value + 1)) return i; \
            if (i + 1 == middle && end(arena)) break;                                        \
        }                                                                                    \
        return SIZE_MAX;                                                                     \
    }
ENDING_LOOP(writes_until_closed, mseg_arena_close)
ENDING_LOOP(writes_until_reset, mseg_arena_reset)
ENDING_LOOP(writes_until_retired, mseg_arena_retire)

TEST(a_loop_that_writes_sees_either_of_its_segments_end) {
    size_t (*const loops[])(mseg_arena, mseg_segment, mseg_segment, size_t, size_t) = {
        writes_until_closed, writes_until_retired, writes_until_reset};
    static uint32_t values[COUNT];
    for (size_t form = 0; form < 10; form++) {
        const bool ends_source = form % 2;
        const bool is_shared = form >= 6; /* a shared arena cannot be reset */
        const mseg_arena ending =
            test_arena(is_shared ? &(mseg_arena_options){.shared = true} : NULL);
        mseg_segment segments[2];
        test_note("form %zu", form);
        CHECK_OK(mseg_allocate(ending, sizeof values, SIZE, &segments[ends_source]));
        CHECK_OK(mseg_wrap(test_arena(NULL), values, sizeof values, &segments[!ends_source]));
        CHECK_EQ(
            loops[form / 2 % 3](ending, segments[0], segments[1], unknown_count, unknown_middle),
            unknown_middle);
    }
}

static __attribute__((noinline)) uint32_t sum_of_chosen(mseg_segment segment, const bool *is_chosen,
                                                        size_t count) {
    uint32_t total = 0;
    for (size_t i = 0; i < count; i++) {
        uint32_t value = 0;
        if (is_chosen[i] && mseg_get_u32_at(segment, i, &value)) return UINT32_MAX;
        total += value;
    }
    return total;
}

TEST(a_loop_does_not_check_a_segment_that_it_never_uses) {
    static bool is_chosen[COUNT];
    const bool *volatile none = is_chosen;
    static volatile uintptr_t nowhere = UINTPTR_MAX - 63;
    /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
    const mseg_segment garbage = {.size_ = sizeof is_chosen, .cell_ = (mseg__cell *)nowhere};
    CHECK_EQ(sum_of_chosen(garbage, none, unknown_count), 0);
}

typedef struct ambush {
    spy_host spy;
    mseg_arena arena;
} ambush;

static void close_in_the_middle(void *context) {
    const ambush *const set = context;
    if (set->spy.calls == unknown_middle) CHECK_OK(mseg_arena_close(set->arena));
}

TEST(a_close_by_the_host_of_the_loops_other_segment_is_seen_too) {
    static uint32_t values[COUNT];
    ambush set = {.arena = test_arena(NULL)};
    const mseg_segment ones = spy_heap(&set.spy, test_arena(NULL), sizeof values);
    mseg_segment sums;
    CHECK_OK(mseg_fill(set.spy.inner, 1));
    CHECK_OK(mseg_wrap(set.arena, values, sizeof values, &sums));
    set.spy.during = close_in_the_middle;
    set.spy.context = &set;
    CHECK_STATUS(add(sums, ones, unknown_count), MSEG_ERR_CLOSED);
    CHECK(values[unknown_middle - 1] != 0 && values[unknown_middle] == 0);
}

static void check_as_the_slow_path(mseg_segment segment) {
    for (size_t at = SIZE_MAX - 5; at != 12; at++) {
        uint32_t value = 0;
        uint32_t expected = 0;
        test_note("offset %zu, key %llx", at, (unsigned long long)segment.key_);
        CHECK_STATUS(mseg_get_u32(segment, at, &value),
                     mseg__access_slow(&segment, at, &expected, SIZE, false));
        CHECK_EQ(value, expected);
        CHECK_STATUS(mseg_set_u32(segment, at, value),
                     mseg__access_slow(&segment, at, &value, SIZE, true));
        CHECK_STATUS(mseg_get_u32(segment, at * SIZE, &value),
                     mseg__access_slow(&segment, at * SIZE, &expected, SIZE, false));
        CHECK_STATUS(mseg_set_u32_at(segment, at, value),
                     mseg__access_slow(&segment, mseg__product(at, SIZE), &value, SIZE, true));
    }
}

SEGMENT_TEST(an_inline_access_answers_as_the_slow_path_does_whatever_is_wrong) {
    mseg_segment segments[3] = {{0}};
    CHECK_OK(mseg_slice(numbered(way), 1, 10, &segments[1]));
    CHECK_OK(mseg_segment_of((char[]){"0123456789"}, 10, &segments[2]));
    for (int closed = 0; closed < 2; closed++) {
        if (closed) CHECK_OK(mseg_arena_close(way.arena));
        for (size_t i = 0; i < 3; i++) {
            check_as_the_slow_path(segments[i]);
            check_as_the_slow_path(mseg_as_readonly(segments[i]));
        }
    }
}
