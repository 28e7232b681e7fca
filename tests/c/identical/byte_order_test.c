/* Single values in a fixed byte order, through accessors, readers and writers. */
#include "test.h"

/* Each value has these bytes, most significant first. */
#define VALUES(X)                                                            \
    X(i16, int16_t, -0x0102, "\xfe\xfe")                                     \
    X(u16, uint16_t, 0xa1b2, "\xa1\xb2")                                     \
    X(i32, int32_t, -0x01020304, "\xfe\xfd\xfc\xfc")                         \
    X(u32, uint32_t, 0xa1b2c3d4, "\xa1\xb2\xc3\xd4")                         \
    X(i64, int64_t, -2, "\xff\xff\xff\xff\xff\xff\xff\xfe")                  \
    X(u64, uint64_t, 0xa1b2c3d4e5f60718, "\xa1\xb2\xc3\xd4\xe5\xf6\x07\x18") \
    X(f32, float, -0x1.0302fep+0F, "\xbf\x81\x81\x7f")                       \
    X(f64, double, 0x1.000000000f17fp+1, "\x40\x00\x00\x00\x00\x00\xf1\x7f")

/* One zero byte, and then the value little-endian and big-endian. Reversed, each float above is a
 * signalling NaN, which a careless copy would alter. */
static void check_both_orders(mseg_segment segment, const char *big, size_t size) {
    char expected[17] = {0};
    for (size_t i = 0; i < size; i++) expected[size - i] = expected[1 + size + i] = big[i];
    CHECK_BYTES(segment, expected, 1 + 2 * size);
}

#define BY_OFFSET(name, type, number, big)                                                      \
    static void set_and_get_##name(test_way way) {                                              \
        const mseg_segment segment = test_segment(way, 1 + 2 * sizeof(type));                   \
        type little = 0;                                                                        \
        type large = 0;                                                                         \
        CHECK_OK(mseg_set_##name##_le(segment, 1, number));                                     \
        CHECK_OK(mseg_set_##name##_be(segment, 1 + sizeof(type), number));                      \
        check_both_orders(segment, big, sizeof(type));                                          \
        CHECK_OK(mseg_get_##name##_le(segment, 1, &little));                                    \
        CHECK_OK(mseg_get_##name##_be(segment, 1 + sizeof(type), &large));                      \
        CHECK_STATUS(mseg_get_##name##_le(segment, 2 + sizeof(type), &large), MSEG_ERR_BOUNDS); \
        CHECK(little == (number) && large == (number));                                         \
    }

#define IN_SEQUENCE(name, type, number, big)                                  \
    static void write_and_read_##name(test_way way) {                         \
        const mseg_segment segment = test_segment(way, 1 + 2 * sizeof(type)); \
        mseg_writer writer = mseg_writer_of(segment);                         \
        mseg_reader reader = mseg_reader_of(segment);                         \
        mseg_write_u8(&writer, 0);                                            \
        mseg_write_##name##_le(&writer, number);                              \
        CHECK_OK(mseg_write_##name##_be(&writer, number));                    \
        check_both_orders(segment, big, sizeof(type));                        \
        CHECK_OK(mseg_reader_skip(&reader, 1));                               \
        CHECK(mseg_read_##name##_le(&reader) == (number));                    \
        CHECK(mseg_read_##name##_be(&reader) == (number));                    \
    }

VALUES(BY_OFFSET)
VALUES(IN_SEQUENCE)

#define CALL_BY_OFFSET(name, type, number, big) set_and_get_##name(way);
#define CALL_IN_SEQUENCE(name, type, number, big) write_and_read_##name(way);

SEGMENT_TEST(each_type_is_set_and_got_in_either_order_at_any_offset) {
    VALUES(CALL_BY_OFFSET);
}

SEGMENT_TEST(each_type_is_written_and_read_in_either_order) {
    VALUES(CALL_IN_SEQUENCE);
}

SEGMENT_TEST(an_access_in_a_fixed_order_fails_as_any_other_does) {
    const mseg_segment segment = test_segment(way, 4);
    uint32_t value = 7;
    CHECK_STATUS(mseg_set_u32_be(segment, SIZE_MAX, 1), MSEG_ERR_BOUNDS);
    CHECK_STATUS(mseg_set_u32_le(mseg_as_readonly(segment), 0, 1), MSEG_ERR_READONLY);
    CHECK_STATUS(mseg_get_u32_be(segment, 0, NULL), MSEG_ERR_ARGUMENT);
    CHECK_OK(mseg_arena_close(way.arena));
    CHECK_STATUS(mseg_get_u32_be(segment, 0, &value), MSEG_ERR_CLOSED);
    CHECK_EQ(value, 7);
}
