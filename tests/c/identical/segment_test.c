/* Segments over arrays, their properties, and views. */
#include "test.h"

TEST(a_segment_of_an_array_is_that_array) {
    char bytes[] = "abcd";
    mseg_segment segment;
    CHECK_OK(mseg_segment_of(bytes, 4, &segment));
    CHECK(mseg_address(segment) == bytes && mseg_size(segment) == 4);
    CHECK(mseg_is_native(segment) && mseg_is_alive(segment) && !mseg_is_readonly(segment));
    CHECK_OK(mseg_set_u8(segment, 3, 'x'));
    CHECK_STATUS(mseg_set_u8(segment, 4, 'x'), MSEG_ERR_BOUNDS);
    CHECK_STRING(bytes, "abcx");
}

TEST(a_segment_of_a_const_array_is_read_only) {
    mseg_segment segment;
    CHECK_OK(mseg_segment_of_const("abcd", 4, &segment));
    CHECK(mseg_is_readonly(segment));
    CHECK_STATUS(mseg_set_u8(segment, 0, 'x'), MSEG_ERR_READONLY);
    CHECK_STATUS(mseg_fill(segment, 0), MSEG_ERR_READONLY);
    CHECK_BYTES(segment, "abcd", 4);
}

TEST(an_array_may_be_null_only_if_it_is_empty_and_may_not_wrap_around) {
    char byte;
    mseg_segment segment;
    CHECK_OK(mseg_segment_of(NULL, 0, &segment));
    CHECK_OK(mseg_fill(segment, 1));
    CHECK_STATUS(mseg_segment_of(NULL, 1, &segment), MSEG_ERR_ARGUMENT);
    CHECK(!mseg_is_alive(segment));
    CHECK_STATUS(mseg_segment_of_const(NULL, 1, &segment), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_segment_of(&byte, 0 - (uintptr_t)&byte, &segment), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_segment_of(&byte, 1, NULL), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_segment_of_const(&byte, 1, NULL), MSEG_ERR_ARGUMENT);
}

TEST(an_all_zero_segment_is_closed_and_empty) {
    const mseg_segment none = {0};
    mseg_segment slice;
    uint8_t value;
    CHECK(!mseg_is_alive(none) && mseg_size(none) == 0 && !mseg_address(none));
    CHECK_STATUS(mseg_slice(none, 0, 0, &slice), MSEG_ERR_CLOSED);
    CHECK_STATUS(mseg_get_u8(none, 0, &value), MSEG_ERR_CLOSED);
    CHECK_STATUS(mseg_set_u8_at(none, 0, 1), MSEG_ERR_CLOSED);
    CHECK_STATUS(mseg_set_u8(mseg_as_readonly(none), 0, 1), MSEG_ERR_CLOSED);
}

SEGMENT_TEST(a_slice_is_a_window_on_the_same_bytes) {
    const mseg_segment whole = test_segment(way, 8);
    mseg_segment middle;
    mseg_segment tail;
    CHECK_OK(mseg_copy_from(whole, 0, "abcdefgh", 8));
    CHECK_OK(mseg_slice(whole, 2, 4, &middle));
    CHECK_OK(mseg_slice_from(middle, 1, &tail));
    CHECK_BYTES(middle, "cdef", 4);
    CHECK_OK(mseg_fill(tail, '-'));
    CHECK_STATUS(mseg_set_u8(tail, 3, 'x'), MSEG_ERR_BOUNDS);
    CHECK_BYTES(whole, "abc---gh", 8);
    CHECK_EQ(mseg_is_native(tail), !way.heap);
    CHECK(mseg_address(tail) == (way.heap ? NULL : (char *)mseg_address(whole) + 3));
}

SEGMENT_TEST(a_slice_must_lie_inside_and_no_sum_wraps_around) {
    static const size_t numbers[] = {0, 1, 7, 8, 9, SIZE_MAX / 2 + 1, SIZE_MAX - 7, SIZE_MAX};
    const mseg_segment whole = test_segment(way, 8);
    for (size_t i = 0; i < 64; i++) {
        const size_t offset = numbers[i / 8];
        const size_t size = numbers[i % 8];
        const bool fits = offset <= 8 && size <= 8 && offset + size <= 8;
        mseg_segment slice = whole;
        test_note("%zu bytes at %zu", size, offset);
        CHECK_STATUS(mseg_slice(whole, offset, size, &slice), fits ? MSEG_OK : MSEG_ERR_BOUNDS);
        CHECK(mseg_is_alive(slice) == fits && mseg_size(slice) == (fits ? size : 0));
        CHECK_STATUS(mseg_slice_from(whole, offset, &slice),
                     offset <= 8 ? MSEG_OK : MSEG_ERR_BOUNDS);
        CHECK_EQ(mseg_size(slice), offset <= 8 ? 8 - offset : 0);
    }
    CHECK_STATUS(mseg_slice(whole, 0, 1, NULL), MSEG_ERR_ARGUMENT);
}

SEGMENT_TEST(an_aligned_slice_must_start_at_its_alignment) {
    const mseg_segment whole = test_segment(way, 32);
    mseg_segment slice;
    for (size_t offset = 0; offset < 16; offset++) {
        for (size_t alignment = 1; alignment <= 8; alignment *= 2) {
            CHECK_STATUS(mseg_slice_aligned(whole, offset, 4, alignment, &slice),
                         offset % alignment ? MSEG_ERR_ALIGNMENT : MSEG_OK);
        }
    }
    CHECK_STATUS(mseg_slice_aligned(whole, 0, 4, 3, &slice), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_slice_aligned(whole, 0, 4, 0, &slice), MSEG_ERR_ARGUMENT);
    CHECK_OK(mseg_slice_from(whole, 12, &slice));
    CHECK_EQ(mseg_max_alignment(slice), 4);
}

SEGMENT_TEST(a_read_only_view_sees_changes_and_passes_its_flag_to_its_slices) {
    const mseg_segment whole = test_segment(way, 4);
    const mseg_segment view = mseg_as_readonly(whole);
    mseg_segment slice;
    CHECK_OK(mseg_slice(view, 1, 2, &slice));
    CHECK(mseg_is_readonly(slice) && !mseg_is_readonly(whole));
    CHECK_STATUS(mseg_set_u8(slice, 0, 1), MSEG_ERR_READONLY);
    CHECK_OK(mseg_copy_from(whole, 0, "abcd", 4));
    CHECK_BYTES(slice, "bc", 2);
}

SEGMENT_TEST(views_and_properties_work_after_a_close_and_revive_nothing) {
    const mseg_segment whole = test_segment(way, 8);
    mseg_segment slice;
    uint8_t value;
    CHECK_OK(mseg_arena_close(way.arena));
    CHECK_OK(mseg_slice(mseg_as_readonly(whole), 2, 4, &slice));
    CHECK(mseg_size(slice) == 4 && mseg_max_alignment(slice) == 2 && !mseg_is_alive(slice));
    CHECK_STATUS(mseg_get_u8(slice, 0, &value), MSEG_ERR_CLOSED);
}
