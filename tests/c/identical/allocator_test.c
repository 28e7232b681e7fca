#include "test.h"

static size_t take(mseg_allocator *allocator, mseg_segment from, size_t size, size_t alignment) {
    mseg_segment taken;
    size_t offset;
    CHECK_OK(mseg_take(allocator, size, alignment, &taken));
    CHECK_EQ(mseg_size(taken), size);
    CHECK_OK(mseg_offset_in(taken, from, &offset));
    return offset;
}

SEGMENT_TEST(a_slicing_allocator_gives_the_next_aligned_address) {
    mseg_segment segment;
    mseg_allocator allocator;
    mseg_segment taken;
    CHECK_OK(mseg_slice_from(test_segment(way, 24), 1, &segment));
    CHECK_OK(mseg_slicing_allocator(segment, &allocator));
    CHECK_EQ(take(&allocator, segment, 1, 1), 0);
    CHECK_EQ(take(&allocator, segment, 5, 4), 3);
    CHECK_STATUS(mseg_take(&allocator, 9, 8, &taken), MSEG_ERR_EXHAUSTED);
    CHECK_STATUS(mseg_take(&allocator, SIZE_MAX, 8, &taken), MSEG_ERR_EXHAUSTED);
    CHECK_STATUS(mseg_take(&allocator, 1, 0, &taken), MSEG_ERR_ARGUMENT);
    CHECK(!mseg_is_alive(taken));
    CHECK_EQ(take(&allocator, segment, 15, 1), 8);
    CHECK_EQ(take(&allocator, segment, 0, 8), 23);
}

SEGMENT_TEST(a_prefix_allocator_gives_the_same_bytes_again) {
    mseg_segment segment = test_segment(way, 8);
    mseg_allocator allocator;
    mseg_segment taken;
    CHECK_OK(mseg_fill(segment, 'x'));
    CHECK_OK(mseg_prefix_allocator(segment, &allocator));
    CHECK_EQ(take(&allocator, segment, 8, 8), 0);
    CHECK_OK(mseg_take(&allocator, 2, 1, &taken));
    CHECK_BYTES(taken, "xx", 2);
    CHECK_STATUS(mseg_take(&allocator, 9, 1, &taken), MSEG_ERR_EXHAUSTED);
    CHECK_OK(mseg_slice_from(segment, 1, &segment));
    CHECK_OK(mseg_prefix_allocator(segment, &allocator));
    CHECK_STATUS(mseg_take(&allocator, 1, 2, &taken), MSEG_ERR_ALIGNMENT);
}

TEST(an_allocator_promises_no_more_alignment_than_its_heap_segment) {
    mseg_allocator allocator;
    mseg_segment taken;
    CHECK_OK(mseg_slicing_allocator(test_heap(test_arena(NULL), 32, 4), &allocator));
    CHECK_STATUS(mseg_take(&allocator, 8, 8, &taken), MSEG_ERR_ALIGNMENT);
}

SEGMENT_TEST(an_allocator_needs_a_writable_segment_that_is_alive) {
    const mseg_segment segment = test_segment(way, 8);
    mseg_allocator allocator;
    mseg_segment taken;
    CHECK_STATUS(mseg_slicing_allocator(mseg_as_readonly(segment), &allocator), MSEG_ERR_READONLY);
    CHECK_STATUS(mseg_take(&allocator, 0, 1, &taken), MSEG_ERR_CLOSED);
    CHECK_STATUS(mseg_slicing_allocator(segment, NULL), MSEG_ERR_ARGUMENT);
    CHECK_OK(mseg_slicing_allocator(segment, &allocator));
    CHECK_STATUS(mseg_take(NULL, 1, 1, &taken), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_take(&allocator, 1, 1, NULL), MSEG_ERR_ARGUMENT);
    CHECK_OK(mseg_arena_close(way.arena));
    CHECK_STATUS(mseg_take(&allocator, 1, 1, &taken), MSEG_ERR_CLOSED);
    CHECK_STATUS(mseg_prefix_allocator(segment, &allocator), MSEG_ERR_CLOSED);
}
