/* Getting and setting single values. */
#include "test.h"

#include <math.h>

enum { SIZE = 27 }; /* no multiple of any type's size but 1 */

static const unsigned char pattern[8] = {0x81, 0x92, 0xa3, 0xb4, 0xc5, 0xd6, 0xe7, 0xf8};

/* The four accessors of one type, on bytes, so that one test serves them all. */
typedef struct accessors {
    const char *name;
    size_t size;
    mseg_status (*get)(mseg_segment segment, size_t position, bool indexed, void *bytes);
    mseg_status (*set)(mseg_segment segment, size_t position, bool indexed, const void *bytes);
} accessors;

#define DEFINE_ACCESSORS(name, type)                                                            \
    static mseg_status get_##name(mseg_segment segment, size_t at, bool indexed, void *bytes) { \
        return indexed ? mseg_get_##name##_at(segment, at, bytes)                               \
                       : mseg_get_##name(segment, at, bytes);                                   \
    }                                                                                           \
    static mseg_status set_##name(mseg_segment segment, size_t at, bool indexed,                \
                                  const void *bytes) {                                          \
        type value;                                                                             \
        memcpy(&value, bytes, sizeof value);                                                    \
        return indexed ? mseg_set_##name##_at(segment, at, value)                               \
                       : mseg_set_##name(segment, at, value);                                   \
    }
MSEG__TYPES(DEFINE_ACCESSORS)

#define LIST_ACCESSORS(name, type) {#name, sizeof(type), get_##name, set_##name},
static const accessors types[] = {MSEG__TYPES(LIST_ACCESSORS)};
enum { TYPES = sizeof types / sizeof *types };

static void check_access(mseg_segment segment, const accessors *type, size_t at, bool indexed) {
    const size_t offset = indexed ? at * type->size : at;
    const bool fits = at <= SIZE && offset + type->size <= SIZE;
    const mseg_status expected = fits ? MSEG_OK : MSEG_ERR_BOUNDS;
    unsigned char bytes[SIZE] = {0};
    uint64_t value = 0;
    uint64_t expected_value = 0;
    test_note("%s at %s %zu", type->name, indexed ? "index" : "offset", at);
    if (fits) memcpy(bytes + offset, pattern, type->size);
    if (fits) memcpy(&expected_value, pattern, type->size);
    CHECK_OK(mseg_fill(segment, 0));
    CHECK_STATUS(type->set(segment, at, indexed, pattern), expected);
    CHECK_BYTES(segment, bytes, SIZE);
    CHECK_STATUS(type->get(segment, at, indexed, &value), expected);
    CHECK_EQ(value, expected_value);
}

SEGMENT_TEST(every_type_touches_its_own_bytes_at_any_offset_or_index_that_fits) {
    const mseg_segment segment = test_segment(way, SIZE);
    for (size_t i = 0; i < TYPES; i++) {
        for (size_t at = 0; at <= SIZE + 1; at++) {
            check_access(segment, &types[i], at, false);
            check_access(segment, &types[i], at, true);
        }
    }
}

SEGMENT_TEST(an_offset_or_index_that_would_wrap_around_is_out_of_bounds) {
    const mseg_segment segment = test_segment(way, SIZE);
    for (size_t i = 0; i < TYPES; i++) {
        for (size_t less = 0; less < 9; less++) {
            check_access(segment, &types[i], SIZE_MAX - less, false);
            check_access(segment, &types[i], SIZE_MAX - less, true);
        }
        /* Times the type's size, this is 0 again. */
        if (types[i].size > 1) check_access(segment, &types[i], SIZE_MAX / types[i].size + 1, true);
    }
}

/* That every get and set at position 0 answers as expected, and a failed get stores nothing. */
static void check_all_answer(mseg_segment segment, mseg_status to_get, mseg_status to_set) {
    for (size_t i = 0; i < 2 * TYPES; i++) {
        uint64_t value = 99;
        test_note("%s", types[i / 2].name);
        CHECK_STATUS(types[i / 2].get(segment, 0, i % 2, &value), to_get);
        CHECK(to_get == MSEG_OK || value == 99);
        CHECK_STATUS(types[i / 2].set(segment, 0, i % 2, pattern), to_set);
    }
}

SEGMENT_TEST(every_accessor_checks_permission_bounds_and_lifetime) {
    const mseg_segment segment = test_segment(way, 8);
    check_all_answer(mseg_as_readonly(segment), MSEG_OK, MSEG_ERR_READONLY);
    CHECK_BYTES(segment, (char[8]){0}, 8);
    check_all_answer(test_segment(way, 0), MSEG_ERR_BOUNDS, MSEG_ERR_BOUNDS);
    CHECK_OK(mseg_arena_close(way.arena));
    check_all_answer(segment, MSEG_ERR_CLOSED, MSEG_ERR_CLOSED);
    check_all_answer((mseg_segment){0}, MSEG_ERR_CLOSED, MSEG_ERR_CLOSED);
}

SEGMENT_TEST(a_get_with_nowhere_to_put_the_value_is_an_argument_error) {
    const mseg_segment segment = test_segment(way, 8);
    for (size_t i = 0; i < 2 * TYPES; i++) {
        CHECK_STATUS(types[i / 2].get(segment, 0, i % 2, NULL), MSEG_ERR_ARGUMENT);
    }
}

SEGMENT_TEST(values_are_in_the_machines_byte_order_and_keep_their_sign) {
    const mseg_segment segment = test_segment(way, 8);
    const bool big = MSEG__IS_BIG_ENDIAN;
    int8_t small;
    uint16_t middle;
    int64_t large;
    CHECK_OK(mseg_set_i64(segment, 0, -2));
    CHECK_BYTES(segment, &(int64_t){-2}, 8);
    CHECK_OK(mseg_get_i8(segment, big ? 7 : 0, &small));
    CHECK_OK(mseg_get_u16(segment, big ? 6 : 0, &middle));
    CHECK_OK(mseg_set_u32_at(segment, big ? 0 : 1, 0x80000000));
    CHECK_OK(mseg_get_i64(segment, 0, &large));
    CHECK(small == -2 && middle == 0xfffe && large == INT64_MIN + 0xfffffffe);
}

SEGMENT_TEST(floats_keep_every_bit) {
    const mseg_segment segment = test_segment(way, 16);
    uint64_t bits;
    double value;
    CHECK_OK(mseg_set_f64(segment, 1, -0.0));
    CHECK_OK(mseg_get_u64(segment, 1, &bits));
    CHECK(bits == UINT64_C(1) << 63);
    CHECK_OK(mseg_set_u64(segment, 0, UINT64_C(0x7ff8000000000123)));
    CHECK_OK(mseg_get_f64(segment, 0, &value));
    CHECK(__builtin_isnan(value));
    CHECK_OK(mseg_set_f64_at(segment, 1, value));
    CHECK_OK(mseg_get_u64_at(segment, 1, &bits));
    CHECK_EQ(bits, UINT64_C(0x7ff8000000000123));
}

/* With typed stores, the optimiser would take the two for different objects. */
SEGMENT_TEST(a_value_set_as_one_type_is_seen_as_another) {
    const mseg_segment segment = test_segment(way, 4);
    uint32_t bits;
    CHECK_OK(mseg_set_u32(segment, 0, 7));
    CHECK_OK(mseg_set_f32(segment, 0, 1.0F));
    CHECK_OK(mseg_get_u32(segment, 0, &bits));
    CHECK_EQ(bits, 0x3f800000);
}
