/* Typed arrays that grow. */
#include "spy.h"

typedef MSEG_ARRAY(uint32_t) u32_array;

typedef struct point {
    double x;
    char label[3];
} point;

/* As the compiler cannot see these, it keeps each loop a loop. */
static volatile size_t unknown_count = 100;
static volatile size_t unknown_middle = 40;

/* The body runs on a confined arena, a shared one and one in debug mode. */
#define ARENA_TEST(name)                                                             \
    static void name##_in(mseg_arena arena);                                         \
    TEST(name) {                                                                     \
        const mseg_arena_options kinds[] = {{0}, {.shared = true}, {.debug = true}}; \
        for (size_t kind = 0; kind < 3; kind++) {                                    \
            test_note("arena %zu", kind);                                            \
            const mseg_arena arena = test_arena(kind ? &kinds[kind] : NULL);         \
            name##_in(arena);                                                        \
            if (mseg_arena_is_alive(arena)) CHECK_OK(mseg_arena_close(arena));       \
        }                                                                            \
    }                                                                                \
    static void name##_in(mseg_arena arena)

static u32_array numbers_in(mseg_arena arena, uint32_t count) {
    u32_array array;
    CHECK_OK(MSEG_ARRAY_INIT(arena, &array));
    for (uint32_t i = 0; i < count; i++) CHECK_OK(MSEG_ARRAY_PUSH(&array, i));
    return array;
}

static uint32_t item_of(u32_array *array, size_t index) {
    uint32_t item = 0;
    CHECK_OK(MSEG_ARRAY_GET(array, index, &item));
    return item;
}

static void check_numbers(u32_array *array, size_t count) {
    CHECK_EQ(MSEG_ARRAY_COUNT(array), count);
    for (size_t i = 0; i < count; i++) CHECK_EQ(item_of(array, i), i);
}

static void check_refused(u32_array *array, mseg_status status) {
    const size_t count = MSEG_ARRAY_COUNT(array);
    mseg_segment segment = test_native(test_arena(NULL), 0);
    uint32_t item = 7;
    /* Twice, since a refusal must not open the inline path. */
    for (int turn = 0; turn < 2; turn++) {
        CHECK_STATUS(MSEG_ARRAY_PUSH(array, 1), status);
        CHECK_STATUS(MSEG_ARRAY_SET(array, 0, 1), status);
        CHECK_STATUS(MSEG_ARRAY_GET(array, 0, &item), status);
        CHECK_STATUS(MSEG_ARRAY_RESIZE(array, 0), status);
        CHECK_STATUS(MSEG_ARRAY_RESERVE(array, 0), status);
        CHECK_STATUS(MSEG_ARRAY_TRIM(array), status);
        CHECK_STATUS(MSEG_ARRAY_FINISH(array, &segment), status);
    }
    CHECK(item == 7 && !mseg_is_alive(segment) && MSEG_ARRAY_COUNT(array) == count);
}

ARENA_TEST(an_array_keeps_its_items_as_it_grows_and_checks_each_index) {
    u32_array array = numbers_in(arena, 5000);
    uint32_t item = 7;
    check_numbers(&array, 5000);
    CHECK_OK(MSEG_ARRAY_SET(&array, 4999, 1));
    CHECK_EQ(item_of(&array, 4999), 1);
    for (size_t index = 5000; index; index = index == 5000 ? SIZE_MAX : 0) {
        CHECK_STATUS(MSEG_ARRAY_GET(&array, index, &item), MSEG_ERR_BOUNDS);
        CHECK_STATUS(MSEG_ARRAY_SET(&array, index, 1), MSEG_ERR_BOUNDS);
    }
    CHECK_EQ(item, 7);
    CHECK_STATUS(MSEG_ARRAY_GET(&array, 0, NULL), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(MSEG_ARRAY_FINISH(&array, NULL), MSEG_ERR_ARGUMENT);
    CHECK_EQ(MSEG_ARRAY_COUNT(&array), 5000);
}

ARENA_TEST(an_array_holds_structs_and_evaluates_each_argument_once) {
    MSEG_ARRAY(point) arrays[2];
    point found;
    size_t which = 0;
    size_t index = 0;
    CHECK_OK(MSEG_ARRAY_INIT(arena, &arrays[which++]));
    CHECK_OK(MSEG_ARRAY_PUSH(&arrays[--which], (point){1.5, "ab"}));
    CHECK_OK(MSEG_ARRAY_SET(&arrays[which++], index++, (point){2.5, "cd"}));
    CHECK_OK(MSEG_ARRAY_GET(&arrays[--which], --index, &found));
    CHECK(which == 0 && index == 0 && found.x == 2.5);
    CHECK_STRING(found.label, "cd");
}

static uint32_t push_many(u32_array *array) {
    for (uint32_t i = 0; i < 1000; i++) CHECK_OK(MSEG_ARRAY_PUSH(array, i));
    return 1000;
}

ARENA_TEST(the_value_of_a_push_may_itself_grow_the_array) {
    u32_array array = numbers_in(arena, 0);
    CHECK_OK(MSEG_ARRAY_PUSH(&array, push_many(&array)));
    check_numbers(&array, 1001);
}

ARENA_TEST(resizing_drops_items_or_appends_zeros_even_over_dropped_ones) {
    u32_array array = numbers_in(arena, 10);
    CHECK_OK(MSEG_ARRAY_RESIZE(&array, 3));
    check_numbers(&array, 3);
    CHECK_OK(MSEG_ARRAY_RESIZE(&array, 1000));
    for (size_t i = 0; i < 1000; i++) CHECK_EQ(item_of(&array, i), i < 3 ? i : 0);
}

ARENA_TEST(reserving_and_trimming_set_the_capacity_exactly) {
    u32_array array = numbers_in(arena, 3);
    CHECK_OK(MSEG_ARRAY_RESERVE(&array, 1000));
    for (uint32_t i = 3; i < 1000; i++) CHECK_OK(MSEG_ARRAY_PUSH(&array, i));
    CHECK_OK(MSEG_ARRAY_RESERVE(&array, 5));
    CHECK_EQ(mseg_stats().live_bytes, 4000);
    CHECK_OK(MSEG_ARRAY_RESIZE(&array, 10));
    CHECK_OK(MSEG_ARRAY_TRIM(&array));
    CHECK_EQ(mseg_stats().live_bytes, 40);
    check_numbers(&array, 10);
    CHECK_OK(MSEG_ARRAY_RESIZE(&array, 0));
    CHECK_OK(MSEG_ARRAY_TRIM(&array));
    CHECK_EQ(mseg_stats().live_bytes, 0);
    CHECK_OK(MSEG_ARRAY_PUSH(&array, 0));
    check_numbers(&array, 1);
}

ARENA_TEST(a_finished_segment_outlives_the_arrays_next_use_and_ends_with_the_arena) {
    u32_array array = numbers_in(arena, 3);
    mseg_segment items;
    mseg_segment none;
    CHECK_OK(MSEG_ARRAY_FINISH(&array, &items));
    CHECK_EQ(mseg_stats().live_bytes, 12);
    CHECK_OK(MSEG_ARRAY_FINISH(&array, &none));
    CHECK(mseg_size(none) == 0 && mseg_address(none) && mseg_is_alive(none));
    (void)push_many(&array);
    check_numbers(&array, 1000);
    CHECK_BYTES(items, ((uint32_t[]){0, 1, 2}), 12);
    CHECK(mseg_max_alignment(items) >= _Alignof(max_align_t));
    CHECK_OK(mseg_arena_close(arena));
    CHECK_STATUS(mseg_fill(items, 0), MSEG_ERR_CLOSED);
}

ARENA_TEST(a_copy_of_an_array_is_closed_once_the_other_has_grown_or_finished) {
    u32_array array = numbers_in(arena, 3);
    u32_array older = array;
    mseg_segment items;
    CHECK_OK(MSEG_ARRAY_RESERVE(&array, 100000));
    check_refused(&older, MSEG_ERR_CLOSED);
    CHECK_OK(MSEG_ARRAY_TRIM(&array));
    older = array;
    CHECK_OK(MSEG_ARRAY_FINISH(&array, &items));
    check_refused(&older, MSEG_ERR_CLOSED);
}

typedef mseg_status arena_ending(mseg_arena arena);

static size_t pushes_until(arena_ending *end, mseg_arena ended, mseg_arena arena) {
    const size_t count = unknown_count;
    const size_t middle = unknown_middle;
    u32_array array;
    CHECK_OK(MSEG_ARRAY_INIT(arena, &array));
    CHECK_OK(MSEG_ARRAY_RESERVE(&array, count));
    for (size_t i = 0; i < count; i++) {
        if (i == middle) CHECK_OK(end(ended));
        if (MSEG_ARRAY_PUSH(&array, 1) != MSEG_OK) break;
    }
    u32_array stopped = array;
    check_refused(&stopped, MSEG_ERR_CLOSED);
    return MSEG_ARRAY_COUNT(&array);
}

TEST(every_way_of_ending_the_lifetime_is_seen_by_the_next_push) {
    arena_ending *const endings[] = {mseg_arena_close, mseg_arena_retire, mseg_arena_reset};
    for (size_t i = 0; i < 6; i++) {
        const mseg_arena parent = test_arena(NULL);
        mseg_arena arena = parent;
        if (i >= 3) CHECK_OK(mseg_arena_open_child(parent, NULL, &arena));
        CHECK_EQ(pushes_until(endings[i % 3], parent, arena), unknown_middle);
    }
}

ARENA_TEST(a_retire_stops_an_array_at_once_though_a_borrow_keeps_the_memory) {
    mseg_borrow borrow;
    void *data;
    CHECK_OK(mseg_borrow_region(test_native(arena, 1), 0, 1, 1, MSEG_READ, &borrow, &data));
    CHECK_EQ(pushes_until(mseg_arena_retire, arena, arena), unknown_middle);
    CHECK_OK(mseg_release(borrow));
}

TEST(a_stale_array_stays_closed_when_another_takes_its_arena_and_its_address) {
    const mseg_arena arena = test_arena(NULL);
    u32_array stale = numbers_in(arena, 3);
    CHECK_OK(mseg_arena_reset(arena));
    u32_array fresh = numbers_in(arena, 3);
    check_refused(&stale, MSEG_ERR_CLOSED);
    check_numbers(&fresh, 3);
}

TEST(an_all_zero_array_is_closed_and_none_at_all_is_an_argument_error) {
    u32_array array = {0};
    check_refused(&array, MSEG_ERR_CLOSED);
    check_refused(NULL, MSEG_ERR_ARGUMENT);
    array = numbers_in(test_arena(NULL), 1);
    CHECK_STATUS(MSEG_ARRAY_INIT((mseg_arena){0}, &array), MSEG_ERR_CLOSED);
    check_refused(&array, MSEG_ERR_CLOSED);
    CHECK_STATUS(MSEG_ARRAY_INIT(test_arena(NULL), (u32_array *)NULL), MSEG_ERR_ARGUMENT);
}

TEST(a_type_that_malloc_cannot_align_is_refused) {
    typedef struct wide {
        _Alignas(64) char byte;
    } wide;
    MSEG_ARRAY(wide) array;
    CHECK_STATUS(MSEG_ARRAY_INIT(test_arena(NULL), &array), MSEG_ERR_ALIGNMENT);
}

TEST(an_array_fills_its_budget_to_the_last_item_and_a_failure_changes_nothing) {
    u32_array array = numbers_in(test_arena(&(mseg_arena_options){.budget = 4003}), 1000);
    CHECK_STATUS(MSEG_ARRAY_PUSH(&array, 1), MSEG_ERR_MEMORY);
    u32_array unlimited = numbers_in(test_arena(NULL), 3);
    const size_t too_many[] = {SIZE_MAX, SIZE_MAX / 4 + 2, PTRDIFF_MAX};
    for (size_t i = 0; i < 3; i++) {
        CHECK_STATUS(MSEG_ARRAY_RESERVE(&unlimited, too_many[i]), MSEG_ERR_MEMORY);
        CHECK_STATUS(MSEG_ARRAY_RESIZE(&unlimited, too_many[i]), MSEG_ERR_MEMORY);
    }
    check_numbers(&array, 1000);
    check_numbers(&unlimited, 3);
}

TEST(columns_that_grow_in_turn_never_hold_twice_their_data) {
    enum { COLUMNS = 4, ROWS = 100000, OVERHEAD = 2048 };
    spy_backing spy = {0};
    const mseg_arena arena = test_arena(&(mseg_arena_options){.backing = spy_backing_of(&spy)});
    u32_array columns[COLUMNS];
    for (size_t i = 0; i < COLUMNS; i++) columns[i] = numbers_in(arena, 0);
    for (uint32_t row = 0; row < ROWS; row++) {
        for (size_t i = 0; i < COLUMNS; i++) CHECK_OK(MSEG_ARRAY_PUSH(&columns[i], row));
        CHECK(spy.bytes <= (row + 1) * sizeof row * COLUMNS * 3 / 2 + OVERHEAD);
    }
    CHECK(spy.calls < 30 * COLUMNS);
    for (size_t i = 0; i < COLUMNS; i++) CHECK_OK(MSEG_ARRAY_TRIM(&columns[i]));
    CHECK(spy.bytes <= ROWS * sizeof(uint32_t) * COLUMNS + OVERHEAD);
    check_numbers(&columns[2], ROWS);
    CHECK_OK(mseg_arena_close(arena));
    CHECK_EQ(spy.blocks, 0);
}

TEST(an_array_works_in_the_global_arena) {
    u32_array array = numbers_in(mseg_arena_global(), 100);
    mseg_segment items;
    check_numbers(&array, 100);
    CHECK_OK(MSEG_ARRAY_FINISH(&array, &items));
    CHECK_OK(mseg_fill(items, 0));
}
