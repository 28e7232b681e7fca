/* Fill, copy and mismatch, against the C library and plain loops. */
#include "test.h"

enum { MAX_SIZE = 300, MARGIN = 40, ROOM = MAX_SIZE + 2 * MARGIN, LARGE = 20000 };

static unsigned char expected[LARGE];

/* Gives both the segment and `expected` bytes with no short period. */
static void scramble(mseg_segment segment) {
    for (size_t i = 0; i < mseg_size(segment); i++) expected[i] = (uint8_t)(i * 7 + i / 251);
    CHECK_OK(mseg_copy_from(segment, 0, expected, mseg_size(segment)));
}

static mseg_segment part_of(mseg_segment whole, size_t offset, size_t size) {
    mseg_segment part;
    CHECK_OK(mseg_slice(whole, offset, size, &part));
    return part;
}

/* A segment of the way's arena, and of either kind. */
static mseg_segment other_segment(test_way way, bool heap, size_t size) {
    way.heap = heap;
    return test_segment(way, size);
}

static void check_fill(mseg_segment whole, size_t offset, size_t size) {
    test_note("%zu bytes at %zu", size, offset);
    scramble(whole);
    memset(expected + offset, 0xe1, size);
    CHECK_OK(mseg_fill(part_of(whole, offset, size), 0xe1));
    CHECK_BYTES(whole, expected, mseg_size(whole));
}

SEGMENT_TEST(a_fill_of_any_size_sets_its_bytes_and_no_others) {
    const mseg_segment whole = test_segment(way, ROOM);
    for (size_t size = 0; size <= MAX_SIZE; size++) {
        for (size_t offset = 13; offset <= 16; offset++) check_fill(whole, offset, size);
    }
    const mseg_segment large = test_segment(way, LARGE);
    for (size_t size = 4095; size < LARGE; size += 4097) check_fill(large, 5, size);
}

static void check_move(mseg_segment whole, size_t to, size_t from, size_t size) {
    test_note("%zu bytes from %zu to %zu", size, from, to);
    scramble(whole);
    memmove(expected + to, expected + from, size);
    CHECK_OK(mseg_copy(part_of(whole, to, size), 0, whole, from, size));
    CHECK_BYTES(whole, expected, mseg_size(whole));
}

SEGMENT_TEST(a_copy_of_any_size_and_overlap_is_a_memmove) {
    const mseg_segment whole = test_segment(way, ROOM);
    for (size_t size = 0; size <= MAX_SIZE; size++) {
        for (size_t to = 0; to <= 2 * MARGIN; to++) check_move(whole, to, MARGIN, size);
    }
}

SEGMENT_TEST(a_long_copy_overlaps_correctly_in_both_directions) {
    static const size_t distances[] = {1, 4095, 4096, 4097, 7000};
    const mseg_segment whole = test_segment(way, LARGE);
    for (size_t i = 0; i < sizeof distances / sizeof *distances; i++) {
        for (size_t size = 4095; size < 13000; size += 4097) {
            check_move(whole, 3 + distances[i], 3, size);
            check_move(whole, 3, 3 + distances[i], size);
        }
    }
}

SEGMENT_TEST(a_copy_of_any_size_goes_between_any_two_kinds) {
    for (int heap = 0; heap < 2; heap++) {
        const mseg_segment from = other_segment(way, heap, ROOM);
        const mseg_segment to = test_segment(way, ROOM);
        scramble(from);
        for (size_t size = 0; size <= MAX_SIZE; size++) {
            unsigned char result[ROOM] = {0};
            test_note("%zu bytes, from a heap: %d", size, heap);
            memcpy(result + 9, expected + size % 17, size);
            CHECK_OK(mseg_fill(to, 0));
            CHECK_OK(mseg_copy(to, 9, mseg_as_readonly(from), size % 17, size));
            CHECK_BYTES(to, result, ROOM);
        }
    }
}

static size_t mismatch_of(mseg_segment a, mseg_segment b) {
    size_t forwards;
    size_t backwards;
    CHECK_OK(mseg_mismatch(a, mseg_as_readonly(b), &forwards));
    CHECK_OK(mseg_mismatch(b, a, &backwards));
    CHECK_EQ(forwards, backwards);
    return forwards;
}

/* Two segments with the same bytes, at different alignments. */
static void make_twins(test_way way, bool heap, size_t size, mseg_segment *a, mseg_segment *b) {
    *a = test_segment(way, size);
    *b = part_of(other_segment(way, heap, size + 3), 3, size);
    scramble(*a);
    scramble(*b);
}

/* The first difference is at `at`, and another follows it where there is room. */
static void check_difference(mseg_segment a, mseg_segment b, size_t at) {
    const size_t count = at + 1 < mseg_size(b) ? 2 : 1;
    const unsigned char changed[] = {(uint8_t)(expected[at] ^ 1U << at % 8),
                                     (uint8_t)~expected[at + count - 1]};
    CHECK_OK(mseg_copy_from(b, at, changed, count));
    CHECK_EQ(mismatch_of(a, b), at);
    CHECK_OK(mseg_copy_from(b, at, expected + at, count));
}

SEGMENT_TEST(mismatch_finds_the_first_difference_at_any_place_in_any_size) {
    mseg_segment a;
    mseg_segment b;
    make_twins(way, false, MAX_SIZE, &a, &b);
    for (size_t size = 0; size <= MAX_SIZE; size++) {
        test_note("%zu bytes", size);
        CHECK_EQ(mismatch_of(part_of(a, 0, size), part_of(b, 0, size)), MSEG_NO_MISMATCH);
        for (size_t at = 0; at < size; at++) {
            check_difference(part_of(a, 0, size), part_of(b, 0, size), at);
        }
    }
}

/* The widest vector code aligns its loads to 64 and then goes 256 bytes at a step. */
TEST(mismatch_finds_a_difference_at_any_place_from_any_alignment) {
    const mseg_arena arena = test_arena(NULL);
    mseg_segment a;
    mseg_segment b;
    for (size_t lead = 0; lead < 64; lead++) {
        const size_t size = 700 + lead * 5;
        CHECK_OK(mseg_allocate(arena, lead + size, 64, &a));
        a = part_of(a, lead, size);
        b = test_native(arena, size);
        scramble(a);
        scramble(b);
        test_note("%zu bytes at %zu", size, lead);
        CHECK_EQ(mismatch_of(a, b), MSEG_NO_MISMATCH);
        for (size_t at = 0; at < size; at++) check_difference(a, b, at);
    }
}

SEGMENT_TEST(mismatch_looks_no_further_than_the_shorter_segment) {
    mseg_segment a;
    mseg_segment b;
    make_twins(way, way.heap, ROOM, &a, &b);
    for (size_t size = 0; size <= MAX_SIZE; size++) {
        CHECK_OK(mseg_set_u8(b, size + 1, (uint8_t)~expected[size + 1]));
        CHECK_EQ(mismatch_of(part_of(a, 0, size), b), size);
        CHECK_EQ(mismatch_of(part_of(a, 0, size + 1), part_of(b, 0, size + 1)), MSEG_NO_MISMATCH);
        CHECK_OK(mseg_set_u8(b, size + 1, expected[size + 1]));
    }
}

SEGMENT_TEST(mismatch_works_through_long_segments_of_any_two_kinds) {
    static const size_t places[] = {0, 4095, 4096, 4097, 12288, LARGE - 1};
    for (int heap = 0; heap < 2; heap++) {
        mseg_segment a;
        mseg_segment b;
        make_twins(way, heap, LARGE, &a, &b);
        CHECK_EQ(mismatch_of(a, b), MSEG_NO_MISMATCH);
        for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
            check_difference(a, b, places[i]);
        }
    }
}

SEGMENT_TEST(a_copy_that_does_not_fit_either_side_changes_nothing) {
    static const size_t ranges[][2] = {{0, 9}, {1, 8}, {9, 0}, {SIZE_MAX, 2}, {2, SIZE_MAX}};
    const mseg_segment small = test_segment(way, 8);
    const mseg_segment large = test_segment(way, 16);
    char bytes[64] = "untouched";
    scramble(small);
    for (size_t i = 0; i < sizeof ranges / sizeof *ranges; i++) {
        const size_t offset = ranges[i][0];
        const size_t size = ranges[i][1];
        CHECK_STATUS(mseg_copy(small, offset, large, 0, size), MSEG_ERR_BOUNDS);
        CHECK_STATUS(mseg_copy(large, 0, small, offset, size), MSEG_ERR_BOUNDS);
        CHECK_STATUS(mseg_copy_from(small, offset, bytes, size), MSEG_ERR_BOUNDS);
        CHECK_STATUS(mseg_copy_to(small, offset, bytes, size), MSEG_ERR_BOUNDS);
    }
    CHECK_BYTES(small, expected, 8);
    CHECK_BYTES(large, (char[16]){0}, 16);
    CHECK_STRING(bytes, "untouched");
}

SEGMENT_TEST(a_c_array_may_be_null_only_if_no_bytes_are_copied) {
    const mseg_segment segment = test_segment(way, 8);
    CHECK_OK(mseg_copy_from(segment, 8, NULL, 0));
    CHECK_OK(mseg_copy_to(segment, 8, NULL, 0));
    CHECK_STATUS(mseg_copy_from(segment, 0, NULL, 1), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_copy_to(segment, 0, NULL, 1), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_mismatch(segment, segment, NULL), MSEG_ERR_ARGUMENT);
}

SEGMENT_TEST(a_read_only_view_refuses_a_write_even_of_no_bytes) {
    for (size_t size = 0; size <= 8; size += 8) {
        const mseg_segment view = mseg_as_readonly(test_segment(way, size));
        CHECK_STATUS(mseg_fill(view, 1), MSEG_ERR_READONLY);
        CHECK_STATUS(mseg_copy(view, 0, view, 0, size), MSEG_ERR_READONLY);
        CHECK_STATUS(mseg_copy_from(view, 0, "abcdefgh", size), MSEG_ERR_READONLY);
        CHECK_BYTES(view, (char[8]){0}, size);
    }
}

SEGMENT_TEST(a_closed_segment_on_either_side_is_refused_even_for_no_bytes) {
    const mseg_arena other = test_arena(NULL);
    const mseg_segment open = test_native(other, 8);
    const mseg_segment closed[] = {test_segment(way, 8), test_segment(way, 0), {0}};
    CHECK_OK(mseg_arena_close(way.arena));
    for (size_t i = 0; i < 3; i++) {
        size_t offset = 99;
        mseg_segment copy;
        CHECK_STATUS(mseg_fill(closed[i], 1), MSEG_ERR_CLOSED);
        CHECK_STATUS(mseg_copy(closed[i], 0, open, 0, 0), MSEG_ERR_CLOSED);
        CHECK_STATUS(mseg_copy(open, 0, closed[i], 0, 0), MSEG_ERR_CLOSED);
        CHECK_STATUS(mseg_mismatch(open, closed[i], &offset), MSEG_ERR_CLOSED);
        CHECK_STATUS(mseg_mismatch(closed[i], open, &offset), MSEG_ERR_CLOSED);
        CHECK_STATUS(mseg_copy_in(other, closed[i], &copy), MSEG_ERR_CLOSED);
        CHECK(offset == 99 && mseg_stats().live_bytes == 8);
    }
}

SEGMENT_TEST(copying_in_gives_the_views_own_bytes_aligned_writable_and_independent) {
    static const float values[] = {1, 2, 3, 4};
    const mseg_arena arena = test_arena(NULL);
    const mseg_segment source = test_segment(way, sizeof values);
    mseg_segment copy;
    CHECK_OK(mseg_copy_from(source, 0, values, sizeof values));
    CHECK_OK(mseg_allocate(arena, 1, 1, &copy));
    CHECK_OK(mseg_copy_in(arena, mseg_as_readonly(part_of(source, 8, 8)), &copy));
    CHECK_OK(mseg_arena_close(way.arena));
    CHECK(mseg_is_native(copy) && !mseg_is_readonly(copy) && mseg_max_alignment(copy) >= 16);
    CHECK_BYTES(copy, values + 2, 8);
}

SEGMENT_TEST(copying_in_keeps_to_the_budget) {
    const mseg_arena arena = test_arena(&(mseg_arena_options){.budget = 7});
    mseg_segment copy;
    CHECK_STATUS(mseg_copy_in(arena, test_segment(way, 8), &copy), MSEG_ERR_MEMORY);
    CHECK_OK(mseg_copy_in(arena, test_segment(way, 7), &copy));
    CHECK_OK(mseg_copy_in(arena, test_segment(way, 0), &copy));
}
