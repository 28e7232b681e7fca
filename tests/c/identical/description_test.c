#include "test.h"

#include <limits.h>

typedef union number {
    int32_t whole;
    float real;
} number;

typedef struct sample {
    bool flag;
    char letter;
    const volatile int16_t fixed;
    enum { DOWN = -1, UP = 1 } direction;
    void (*callback)(int);
    int (*row)[3];
    const char *names[2];
    unsigned bits : 3;
    double cube[2][3][4];
    number numbers[5];
} sample;

typedef struct __attribute__((packed)) packet {
    uint8_t type;
    uint32_t length;
} packet;

MSEG_DESCRIBE(number, number, MSEG_MEMBER(number, whole), MSEG_MEMBER(number, real));
MSEG_DESCRIBE(sample, sample, MSEG_MEMBER(sample, flag), MSEG_MEMBER(sample, letter),
              MSEG_MEMBER(sample, fixed), MSEG_MEMBER(sample, direction),
              MSEG_MEMBER(sample, callback), MSEG_MEMBER(sample, row), MSEG_MEMBER(sample, names),
              MSEG_MEMBER(sample, cube), MSEG_NESTED(sample, numbers, number));
MSEG_DESCRIBE(packet, packet, MSEG_MEMBER(packet, type), MSEG_MEMBER(packet, length));
MSEG_EXPORT_DESCRIPTION(packet);

TEST(the_compiler_supplies_the_kind_size_and_offset_of_every_member) {
#define ROW(member, kind) \
    {#member, kind, offsetof(sample, member), sizeof(__typeof__(((sample *)0)->member))}
    const struct {
        const char *steps;
        mseg_kind kind;
        size_t offset, size;
    } rows[] = {ROW(flag, MSEG_U8),
                ROW(letter, CHAR_MIN < 0 ? MSEG_I8 : MSEG_U8),
                ROW(fixed, MSEG_I16),
                ROW(direction, MSEG_I32),
                ROW(callback, MSEG_ADDRESS),
                ROW(row, MSEG_ADDRESS),
                ROW(names[1], MSEG_ADDRESS),
                ROW(cube, MSEG_SEQUENCE),
                ROW(cube[1], MSEG_SEQUENCE),
                ROW(cube[1][2], MSEG_SEQUENCE),
                ROW(cube[1][2][3], MSEG_F64),
                ROW(numbers[4], MSEG_UNION),
                ROW(numbers[4].real, MSEG_F32)};
    mseg_layout layout;
    CHECK_OK(mseg_layout_of(MSEG_DESCRIPTION(sample), &layout));
    CHECK_EQ(mseg_layout_size(layout), sizeof(sample));
    CHECK_EQ(mseg_layout_alignment(layout), _Alignof(sample));
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        mseg_path path;
        size_t offset;
        test_note("%s", rows[i].steps);
        CHECK_OK(mseg_layout_path(layout, rows[i].steps, &path));
        CHECK_OK(mseg_path_offset(&path, NULL, 0, &offset));
        CHECK_EQ(offset, rows[i].offset);
        CHECK_EQ(mseg_layout_kind(mseg_path_layout(&path)), rows[i].kind);
        CHECK_EQ(mseg_layout_size(mseg_path_layout(&path)), rows[i].size);
    }
}

TEST(an_exported_packed_struct_is_reached_at_any_address) {
    packet packets[2] = {{1, 2}, {3, 0x01020304}};
    mseg_layout layout;
    mseg_segment segment;
    mseg_path path;
    uint32_t length;
    CHECK_STRING(mseg_describe_packet()->name, "packet");
    CHECK_OK(mseg_layout_of(mseg_describe_packet(), &layout));
    CHECK_OK(mseg_layout_path(layout, "length", &path));
    CHECK_OK(mseg_segment_of(packets, sizeof packets, &segment));
    CHECK_OK(mseg_path_get_u32_at(segment, 1, &path, &length));
    CHECK_EQ(length, 0x01020304);
}

TEST(the_format_has_seven_words_for_a_type_and_nine_for_a_member) {
    CHECK_EQ(MSEG_DESCRIPTION(packet)->version, 1);
    CHECK_EQ(offsetof(mseg_description, name), 8);
    CHECK_EQ(offsetof(mseg_description, members), 8 + 4 * sizeof(void *));
    CHECK_EQ(offsetof(mseg_member_description, counts), 6 * sizeof(void *));
    CHECK_EQ(sizeof(mseg_member_description), 9 * sizeof(void *));
}

TEST(a_description_that_contradicts_itself_is_refused) {
    const mseg_description *const nested = MSEG_DESCRIPTION(number);
    const mseg_member_description members[] = {
        {"outside", 1, 4, MSEG_I32, NULL, 0, {0}},
        {"wrong size", 0, 2, MSEG_I32, NULL, 0, {0}},
        {"no kind", 0, 0, 0, NULL, 0, {0}},
        {"not nested", 0, 4, MSEG_STRUCT, NULL, 0, {0}},
        {"nested value", 0, 4, MSEG_I32, nested, 0, {0}},
        {"rank", 0, 4, MSEG_I32, NULL, 4, {1, 1, 1}},
        {"wraps", 0, 4, MSEG_I32, NULL, 1, {SIZE_MAX / 4 + 2}},
    };
    mseg_layout layout;
    for (size_t i = 0; i < sizeof members / sizeof *members; i++) {
        const mseg_description type = {1, MSEG_STRUCT, "type", 4, 4, 1, &members[i]};
        test_note("%s", members[i].name);
        CHECK_STATUS(mseg_layout_of(&type, &layout), MSEG_ERR_LAYOUT);
    }
    const mseg_description types[] = {
        {1, MSEG_SEQUENCE, "kind", 4, 4, 1, nested->members},
        {1, MSEG_STRUCT, "alignment", 4, 3, 1, nested->members},
        {1, MSEG_STRUCT, "no members", 4, 4, 0, nested->members},
        {1, MSEG_STRUCT, "null members", 4, 4, 1, NULL},
    };
    for (size_t i = 0; i < sizeof types / sizeof *types; i++) {
        test_note("%s", types[i].name);
        CHECK_STATUS(mseg_layout_of(&types[i], &layout), MSEG_ERR_LAYOUT);
    }
}

TEST(a_description_counts_towards_the_depth_limit_and_a_cycle_ends_there) {
    static mseg_description types[MSEG_MAX_DEPTH + 1];
    static mseg_member_description members[MSEG_MAX_DEPTH + 1];
    mseg_layout layout;
    types[0] = *MSEG_DESCRIPTION(number);
    for (size_t i = 1; i <= MSEG_MAX_DEPTH; i++) {
        members[i] = (mseg_member_description){"m", 0, 4, MSEG_STRUCT, &types[i - 1], 0, {0}};
        types[i] = (mseg_description){1, MSEG_STRUCT, "level", 4, 4, 1, &members[i]};
    }
    CHECK_OK(mseg_layout_of(&types[MSEG_MAX_DEPTH - 1], &layout));
    CHECK_STATUS(mseg_layout_sequence(test_arena(NULL), layout, 1, &layout), MSEG_ERR_LAYOUT);
    CHECK_STATUS(mseg_layout_of(&types[MSEG_MAX_DEPTH], &layout), MSEG_ERR_LAYOUT);
    members[1].nested = &types[1];
    CHECK_STATUS(mseg_layout_of(&types[1], &layout), MSEG_ERR_LAYOUT);
}

TEST(another_version_and_null_arguments_are_refused) {
    mseg_description later = *MSEG_DESCRIPTION(number);
    mseg_layout layout;
    later.version++;
    CHECK_STATUS(mseg_layout_of(&later, &layout), MSEG_ERR_UNSUPPORTED);
    CHECK_STATUS(mseg_layout_of(NULL, &layout), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_layout_of(MSEG_DESCRIPTION(number), NULL), MSEG_ERR_ARGUMENT);
}
