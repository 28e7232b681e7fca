/* Allocations and spans of any type. */
#include "test.h"

typedef struct point {
    uint8_t tag;
    int32_t x, y;
} point;

typedef MSEG_SPAN(const point) const_points;

static int32_t sum_of_x(const_points points) {
    int32_t sum = 0;
    for (size_t i = 0; i < points.count; i++) sum += MSEG_AT(points, i).x;
    return sum;
}

TEST(an_allocation_has_its_types_size_and_alignment) {
    struct wide {
        _Alignas(128) char first;
    };
    const mseg_arena arena = test_arena(NULL);
    mseg_segment segment;
    CHECK_OK(MSEG_ALLOCATE(arena, point, 3, &segment));
    CHECK_BYTES(segment, (char[36]){0}, 36);
    CHECK_OK(MSEG_ALLOCATE(arena, struct wide, 2, &segment));
    CHECK(mseg_size(segment) == 256 && mseg_max_alignment(segment) >= 128);
    CHECK_STATUS(MSEG_ALLOCATE(arena, point, SIZE_MAX / 12 + 2, &segment), MSEG_ERR_MEMORY);
}

BORROW_TEST(a_span_of_structs_is_written_and_read) {
    const mseg_segment segment = test_segment(way, 4 * sizeof(point));
    mseg_borrow borrow;
    MSEG_SPAN(point) points;
    const_points read;
    CHECK_OK(
        MSEG_BORROW(segment, sizeof(point), 3, MSEG_READ_WRITE | way.demand, &borrow, &points));
    for (int32_t i = 0; i < 3; i++) MSEG_AT(points, (size_t)i).x = 1 << i;
    CHECK_OK(mseg_release(borrow));
    CHECK_OK(MSEG_BORROW(segment, 0, 4, MSEG_READ | way.demand, &borrow, &read));
    CHECK_EQ(sum_of_x(read), 7);
    CHECK_EQ(sum_of_x(MSEG_SUBSPAN(read, 0, 3)), 3);
    CHECK_OK(mseg_release(borrow));
}

SEGMENT_TEST(a_borrow_that_does_not_suit_the_type_gives_an_empty_span) {
    const mseg_segment segment = test_segment(way, 2 * sizeof(point));
    mseg_borrow borrow;
    MSEG_SPAN(point) points = {&(point){0}, 1};
    const_points read;
    const_points *const nowhere = NULL;
    CHECK_STATUS(MSEG_BORROW(segment, 0, 3, MSEG_WRITE, &borrow, &points), MSEG_ERR_BOUNDS);
    CHECK(!points.data && points.count == 0);
    CHECK_STATUS(MSEG_BORROW(segment, 0, SIZE_MAX / 12 + 2, MSEG_WRITE, &borrow, &points),
                 MSEG_ERR_BOUNDS);
    CHECK_STATUS(MSEG_BORROW(segment, 2, 1, MSEG_WRITE, &borrow, &points), MSEG_ERR_ALIGNMENT);
    CHECK_STATUS(MSEG_BORROW(segment, 0, 1, MSEG_READ, &borrow, &points), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(MSEG_BORROW(segment, 0, 1, MSEG_READ_WRITE, &borrow, &read), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(MSEG_BORROW(segment, 0, 1, MSEG_READ, &borrow, nowhere), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(MSEG_BORROW(segment, 0, 1, MSEG_READ, NULL, &read), MSEG_ERR_ARGUMENT);
}

TEST(spans_of_pointers_arrays_and_numbers_work_and_arguments_are_evaluated_once) {
    const mseg_segment segment = test_native(test_arena(NULL), 64);
    mseg_borrow borrows[3];
    MSEG_SPAN(const char *) names;
    MSEG_SPAN(float[4]) rows;
    mseg_const_span_u8 bytes[2];
    size_t count = 0;
    size_t which = 0;
    CHECK_OK(MSEG_BORROW(segment, 0, 1, MSEG_WRITE, &borrows[0], &names));
    CHECK_OK(MSEG_BORROW(segment, 16, 2, MSEG_WRITE, &borrows[1], &rows));
    CHECK_OK(MSEG_BORROW(segment, 48, ++count, MSEG_READ, &borrows[2], &bytes[which++]));
    MSEG_AT(names, 0) = "name";
    MSEG_AT(rows, 1)[3] = 1;
    CHECK(count == 1 && which == 1 && bytes[0].count == 1);
    for (size_t i = 0; i < 3; i++) CHECK_OK(mseg_release(borrows[i]));
    float last;
    CHECK_OK(mseg_get_f32(segment, 44, &last));
    CHECK(last == 1);
}
