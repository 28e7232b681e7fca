#include "test.h"

static const mseg_kind kinds[] = {[1] = MSEG_U8, [2] = MSEG_U16, [4] = MSEG_U32, [8] = MSEG_U64};

static mseg_layout integer(size_t width, mseg_order order, size_t alignment) {
    mseg_layout layout;
    CHECK_OK(
        mseg_layout_with_alignment(mseg_layout_value(kinds[width], order), alignment, &layout));
    return layout;
}

static mseg_segment slice(mseg_segment segment, size_t offset, size_t size) {
    CHECK_OK(mseg_slice(segment, offset, size, &segment));
    return segment;
}

static void check_place(mseg_segment view, mseg_segment segment, size_t offset, size_t size) {
    size_t found;
    CHECK_OK(mseg_offset_in(view, segment, &found));
    CHECK_EQ(found, offset);
    CHECK_EQ(mseg_size(view), size);
}

/* `to` and `from` have one size, and may be the same segment. */
static void check_swap(mseg_segment to, size_t to_offset, mseg_segment from, size_t from_offset,
                       size_t width, size_t count) {
    static unsigned char before[20000];
    static unsigned char after[sizeof before];
    const size_t size = mseg_size(to);
    test_note("%zu of width %zu, from %zu to %zu", count, width, from_offset, to_offset);
    for (size_t i = 0; i < size; i++) before[i] = after[i] = (unsigned char)(i * 7 + i / 251);
    CHECK_OK(mseg_copy_from(from, 0, before, size));
    CHECK_OK(mseg_copy_from(to, 0, before, size));
    for (size_t i = 0; i < count * width; i++) {
        after[to_offset + i] = before[from_offset + i / width * width + (width - 1 - i % width)];
    }
    CHECK_OK(mseg_copy_elements(to, to_offset, integer(width, MSEG_BIG_ENDIAN, 1), from,
                                from_offset, integer(width, MSEG_LITTLE_ENDIAN, 1), count));
    CHECK_BYTES(to, after, size);
}

SEGMENT_TEST(a_copy_reverses_each_element_at_every_length) {
    const mseg_segment segment = test_segment(way, 320);
    const mseg_segment native = test_native(way.arena, 320);
    for (size_t width = 1; width <= 8; width *= 2) {
        for (size_t count = 0; count * width <= 300; count++) {
            check_swap(segment, 3, native, 1, width, count);
            check_swap(native, 0, segment, 5, width, count);
        }
    }
}

SEGMENT_TEST(an_overlapping_copy_acts_as_if_through_a_temporary) {
    static const size_t distances[] = {0, 1, 8, 33, 4096, 8999, 9000};
    const mseg_segment segment = test_segment(way, 18000);
    for (size_t width = 2; width <= 8; width *= 2) {
        for (size_t i = 0; i < sizeof distances / sizeof *distances; i++) {
            check_swap(segment, distances[i], segment, 0, width, 9000 / width);
            check_swap(segment, 0, segment, distances[i], width, 9000 / width);
        }
    }
}

SEGMENT_TEST(a_copy_in_one_order_moves_the_bytes_as_they_are) {
    const mseg_segment segment = test_segment(way, 8);
    const mseg_layout big = mseg_layout_value(MSEG_F32, MSEG_BIG_ENDIAN);
    CHECK_OK(mseg_copy_from(segment, 0, "abcd", 4));
    CHECK_OK(mseg_copy_elements(segment, 4, big, segment, 0, integer(4, MSEG_BIG_ENDIAN, 4), 1));
    CHECK_BYTES(segment, "abcdabcd", 8);
}

SEGMENT_TEST(a_refused_copy_changes_nothing) {
    const mseg_segment s = test_segment(way, 8);
    const mseg_layout big = integer(4, MSEG_BIG_ENDIAN, 4);
    const mseg_layout little = integer(4, MSEG_LITTLE_ENDIAN, 4);
    mseg_layout padding;
    CHECK_OK(mseg_layout_padding(4, &padding));
    CHECK_OK(mseg_copy_from(s, 0, "abcdefgh", 8));
    CHECK_STATUS(mseg_copy_elements(s, 4, big, s, 0, little, 2), MSEG_ERR_BOUNDS);
    CHECK_STATUS(mseg_copy_elements(s, 0, big, s, 0, little, SIZE_MAX / 4 + 2), MSEG_ERR_BOUNDS);
    CHECK_STATUS(mseg_copy_elements(s, 2, big, s, 0, little, 1), MSEG_ERR_ALIGNMENT);
    CHECK_STATUS(mseg_copy_elements(s, 0, big, s, 2, little, 1), MSEG_ERR_ALIGNMENT);
    CHECK_STATUS(mseg_copy_elements(s, 0, big, s, 0, integer(2, MSEG_BIG_ENDIAN, 1), 1),
                 MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_copy_elements(s, 0, big, s, 0, padding, 1), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_copy_elements(s, 0, big, s, 0, integer(4, MSEG_BIG_ENDIAN, 8), 1),
                 MSEG_ERR_LAYOUT);
    CHECK_STATUS(mseg_copy_elements(mseg_as_readonly(s), 0, big, s, 0, little, 0),
                 MSEG_ERR_READONLY);
    CHECK_STATUS(mseg_copy_elements(s, 0, big, (mseg_segment){0}, 1, little, 0), MSEG_ERR_CLOSED);
    CHECK_STATUS(mseg_copy_elements(s, 0, (mseg_layout){0}, s, 0, little, 0), MSEG_ERR_CLOSED);
    CHECK_BYTES(s, "abcdefgh", 8);
    CHECK_OK(mseg_arena_close(way.arena));
    CHECK_STATUS(mseg_copy_elements(s, 0, big, s, 0, little, 0), MSEG_ERR_CLOSED);
}

TEST(a_copy_with_a_buffer_that_has_shrunk_is_not_half_done) {
    const mseg_arena arena = test_arena(NULL);
    const mseg_segment shrunk = test_heap(arena, 8192, 8);
    const mseg_segment heap = test_heap(arena, 8192, 8);
    const mseg_layout big = integer(2, MSEG_BIG_ENDIAN, 2);
    const mseg_layout little = integer(2, MSEG_LITTLE_ENDIAN, 2);
    CHECK_OK(mseg_fill(heap, 1));
    test_heap_shrink(shrunk, 8000);
    CHECK_STATUS(mseg_copy_elements(shrunk, 0, big, heap, 0, little, 4096), MSEG_ERR_DETACHED);
    CHECK_STATUS(mseg_copy_elements(heap, 0, big, shrunk, 0, little, 4096), MSEG_ERR_DETACHED);
    CHECK_STATUS(mseg_copy_elements(test_native(arena, 8192), 0, big, shrunk, 0, little, 4096),
                 MSEG_ERR_DETACHED);
    CHECK_BYTES(slice(shrunk, 0, 1), "\0", 1);
    CHECK_BYTES(slice(heap, 0, 1), "\1", 1);
}

SEGMENT_TEST(a_segment_is_counted_and_indexed_by_whole_aligned_elements) {
    const mseg_segment segment = test_segment(way, 12);
    const mseg_layout word = integer(4, MSEG_NATIVE_ORDER, 4);
    mseg_layout empty;
    mseg_segment element;
    size_t count;
    CHECK_OK(mseg_layout_struct(way.arena, NULL, 0, &empty));
    CHECK_OK(mseg_arena_close(way.arena));
    CHECK_OK(mseg_element_count(segment, word, &count));
    CHECK_EQ(count, 3);
    CHECK_OK(mseg_element(segment, word, 2, &element));
    check_place(element, segment, 8, 4);
    CHECK_STATUS(mseg_element(segment, word, 3, &element), MSEG_ERR_BOUNDS);
    CHECK_STATUS(mseg_element(segment, word, SIZE_MAX / 4 + 1, &element), MSEG_ERR_BOUNDS);
    CHECK_STATUS(mseg_element(segment, empty, 0, &element), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_element_count(slice(segment, 0, 11), word, &count), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_element_count(slice(segment, 1, 8), word, &count), MSEG_ERR_ALIGNMENT);
    CHECK_STATUS(mseg_element_count(segment, integer(4, MSEG_NATIVE_ORDER, 8), &count),
                 MSEG_ERR_LAYOUT);
    CHECK_STATUS(mseg_element_count(segment, (mseg_layout){0}, &count), MSEG_ERR_CLOSED);
    CHECK_STATUS(mseg_element_count((mseg_segment){0}, word, &count), MSEG_ERR_CLOSED);
    CHECK_STATUS(mseg_element_count(segment, word, NULL), MSEG_ERR_ARGUMENT);
}

SEGMENT_TEST(the_parts_of_a_split_cover_the_segment_evenly) {
    const mseg_segment segment = test_segment(way, 40);
    const mseg_layout word = integer(4, MSEG_NATIVE_ORDER, 4);
    mseg_segment part;
    for (size_t parts = 1; parts <= 12; parts++) {
        size_t end = 0;
        for (size_t i = 0; i < parts; i++) {
            CHECK_OK(mseg_split(segment, word, i, parts, &part));
            check_place(part, segment, end, (10 + parts - 1 - i) / parts * 4);
            end += mseg_size(part);
        }
        CHECK_EQ(end, 40);
        CHECK_STATUS(mseg_split(segment, word, parts, parts, &part), MSEG_ERR_BOUNDS);
    }
    CHECK_OK(mseg_split(segment, word, SIZE_MAX - 1, SIZE_MAX, &part));
    check_place(part, segment, 40, 0);
    CHECK_STATUS(mseg_split(segment, word, 0, 0, &part), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_split(slice(segment, 0, 39), word, 0, 1, &part), MSEG_ERR_ARGUMENT);
}

SEGMENT_TEST(an_overlap_is_exactly_the_bytes_that_both_cover) {
    const mseg_segment whole = test_segment(way, 12);
    const mseg_segment middle = mseg_as_readonly(slice(whole, 4, 4));
    mseg_segment overlap;
    for (size_t start = 0; start <= 12; start++) {
        for (size_t end = start; end <= 12; end++) {
            const size_t first = start > 4 ? start : 4;
            const size_t last = end < 8 ? end : 8;
            CHECK_OK(mseg_overlap(middle, slice(whole, start, end - start), &overlap));
            check_place(overlap, whole, first < last ? first : 4, first < last ? last - first : 0);
            CHECK(mseg_is_readonly(overlap));
        }
    }
    CHECK_OK(mseg_overlap(whole, test_heap(way.arena, 12, 8), &overlap));
    CHECK_EQ(mseg_size(overlap), 0);
    CHECK_STATUS(mseg_overlap(whole, (mseg_segment){0}, &overlap), MSEG_ERR_CLOSED);
    CHECK_STATUS(mseg_overlap((mseg_segment){0}, whole, &overlap), MSEG_ERR_CLOSED);
    CHECK_STATUS(mseg_overlap(whole, whole, NULL), MSEG_ERR_ARGUMENT);
}

SEGMENT_TEST(only_a_view_that_is_wholly_inside_has_an_offset) {
    const mseg_segment whole = test_segment(way, 12);
    size_t offset;
    CHECK_STATUS(mseg_offset_in(slice(whole, 3, 2), slice(whole, 4, 4), &offset), MSEG_ERR_BOUNDS);
    CHECK_STATUS(mseg_offset_in(slice(whole, 7, 2), slice(whole, 4, 4), &offset), MSEG_ERR_BOUNDS);
    CHECK_STATUS(mseg_offset_in(test_heap(way.arena, 4, 8), whole, &offset), MSEG_ERR_BOUNDS);
    CHECK_STATUS(mseg_offset_in((mseg_segment){0}, whole, &offset), MSEG_ERR_CLOSED);
    CHECK_STATUS(mseg_offset_in(whole, (mseg_segment){0}, &offset), MSEG_ERR_CLOSED);
    CHECK_STATUS(mseg_offset_in(whole, whole, NULL), MSEG_ERR_ARGUMENT);
}
