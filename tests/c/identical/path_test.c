#include "test.h"

typedef struct point {
    uint8_t tag;
    int32_t x;
    double y;
} point;
typedef struct grid {
    int16_t id;
    point cells[2][3];
} grid;

MSEG_DESCRIBE(point, point, MSEG_MEMBER(point, tag), MSEG_MEMBER(point, x), MSEG_MEMBER(point, y));
MSEG_DESCRIBE(grid, grid, MSEG_MEMBER(grid, id), MSEG_NESTED(grid, cells, point));

static mseg_layout layout_of(const mseg_description *description) {
    mseg_layout layout;
    CHECK_OK(mseg_layout_of(description, &layout));
    return layout;
}

static mseg_path path_in(mseg_layout root, const char *steps) {
    mseg_path path;
    CHECK_OK(mseg_layout_path(root, steps, &path));
    return path;
}

#define GRID(steps) path_in(layout_of(MSEG_DESCRIPTION(grid)), steps)
#define POINT(steps) path_in(layout_of(MSEG_DESCRIPTION(point)), steps)

TEST(every_spelling_of_a_step_finds_the_compilers_offset) {
    const char *const spellings[] = {"cells[1][2].y", ".cells[1][2].y", "#1[01][2]#2"};
    for (size_t i = 0; i < 3; i++) {
        const mseg_path path = GRID(spellings[i]);
        size_t offset;
        CHECK_OK(mseg_path_offset(&path, NULL, 0, &offset));
        CHECK_EQ(offset, offsetof(grid, cells[1][2].y));
        CHECK_EQ(mseg_layout_kind(mseg_path_layout(&path)), MSEG_F64);
    }
}

TEST(a_step_that_is_malformed_or_names_nothing_is_refused) {
    const char *const bad[] = {"i",
                               "idx",
                               ".",
                               "id.",
                               "id.x",
                               "id[0]",
                               "id#0",
                               "#",
                               "#2",
                               "#-1",
                               "#0x",
                               "[0]",
                               "cells.x",
                               "cells[",
                               "cells[0",
                               "cells[2]",
                               "cells[x]",
                               "cells[-1]",
                               "cells[0][0]x",
                               "cells[ 0]",
                               "cells[4294967296]",
                               "cells[18446744073709551616]",
                               "cells[184467440737095516160]",
                               "cells[][][]"};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        mseg_path path = GRID("");
        size_t offset;
        test_note("%s", bad[i]);
        CHECK_STATUS(mseg_layout_path(layout_of(MSEG_DESCRIPTION(grid)), bad[i], &path),
                     MSEG_ERR_PATH);
        CHECK_STATUS(mseg_path_offset(&path, NULL, 0, &offset), MSEG_ERR_CLOSED);
    }
}

TEST(a_name_finds_the_first_member_that_has_it) {
    const mseg_layout byte = mseg_layout_value(MSEG_U8, MSEG_NATIVE_ORDER);
    const mseg_member members[] = {{NULL, byte}, {"ab", byte}, {"a", byte}, {"a", byte}};
    mseg_layout layout;
    size_t offset;
    CHECK_OK(mseg_layout_struct(test_arena(NULL), members, 4, &layout));
    const mseg_path path = path_in(layout, "a");
    CHECK_OK(mseg_path_offset(&path, NULL, 0, &offset));
    CHECK_EQ(offset, 2);
}

SEGMENT_TEST(open_indices_reach_each_element_and_no_other) {
    const mseg_segment segment = test_segment(way, 8 + sizeof(grid));
    const mseg_path x = GRID("cells[][].x");
    grid real;
    int32_t value = 0;
    for (size_t i = 0; i < 6; i++) {
        CHECK_OK(mseg_path_set_i32(segment, 8, &x, (size_t[]){i / 3, i % 3}, 2, (int32_t)i + 1));
    }
    CHECK_OK(mseg_copy_to(segment, 8, &real, sizeof real));
    for (size_t i = 0; i < 6; i++) CHECK_EQ(real.cells[i / 3][i % 3].x, i + 1);
    CHECK_OK(mseg_path_get_i32(segment, 8, &x, (size_t[]){1, 1}, 2, &value));
    CHECK_STATUS(mseg_path_get_i32(segment, 8, &x, (size_t[]){0, 3}, 2, &value), MSEG_ERR_BOUNDS);
    CHECK_STATUS(mseg_path_get_i32(segment, 8, &x, (size_t[]){2, 0}, 2, &value), MSEG_ERR_BOUNDS);
    CHECK_STATUS(mseg_path_get_i32(segment, 8, &x, (size_t[]){SIZE_MAX / 16 + 1, 0}, 2, &value),
                 MSEG_ERR_BOUNDS);
    CHECK_STATUS(mseg_path_get_i32(segment, 8, &x, (size_t[]){0}, 1, &value), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_path_get_i32_at(segment, 0, &x, &value), MSEG_ERR_ARGUMENT);
    CHECK_EQ(value, 5);
}

TEST(every_level_of_the_deepest_layout_may_be_open) {
    const mseg_arena arena = test_arena(NULL);
    mseg_layout layout = mseg_layout_value(MSEG_U8, MSEG_NATIVE_ORDER);
    char steps[2 * MSEG_MAX_DEPTH + 1] = "";
    size_t indices[MSEG_MAX_DEPTH + 1] = {1};
    size_t offset;
    for (size_t i = 0; i < MSEG_MAX_DEPTH; i++) {
        CHECK_OK(mseg_layout_sequence(arena, layout, i % 9 ? 1 : 2, &layout));
        steps[2 * i] = '[';
        steps[2 * i + 1] = ']';
    }
    const mseg_path path = path_in(layout, steps);
    const mseg_segment segment = test_native(arena, 256);
    CHECK_OK(mseg_path_offset(&path, indices, MSEG_MAX_DEPTH, &offset));
    CHECK_EQ(offset, 128);
    CHECK_OK(mseg_path_set_u8(segment, 0, &path, indices, MSEG_MAX_DEPTH, 1));
    CHECK_STATUS(mseg_path_set_u8(segment, 0, &path, indices, MSEG_MAX_DEPTH + 1, 1),
                 MSEG_ERR_ARGUMENT);
}

SEGMENT_TEST(the_whole_root_must_be_inside_and_aligned) {
    const mseg_segment segment = test_segment(way, 2 * sizeof(point) - 1);
    const mseg_path tag = POINT("tag");
    const size_t too_loose = _Alignof(point) / 2;
    mseg_segment part;
    CHECK_OK(mseg_path_set_u8(segment, 8, &tag, NULL, 0, 1));
    CHECK_STATUS(mseg_path_set_u8(segment, too_loose, &tag, NULL, 0, 1), MSEG_ERR_ALIGNMENT);
    CHECK_STATUS(mseg_path_set_u8(segment, sizeof(point), &tag, NULL, 0, 1), MSEG_ERR_BOUNDS);
    CHECK_STATUS(mseg_path_set_u8(segment, SIZE_MAX - 7, &tag, NULL, 0, 1), MSEG_ERR_BOUNDS);
    CHECK_OK(mseg_slice(segment, 0, 8, &part));
    CHECK_STATUS(mseg_path_set_u8(part, 0, &tag, NULL, 0, 1), MSEG_ERR_BOUNDS);
    CHECK_OK(mseg_slice_from(segment, 1, &part));
    CHECK_STATUS(mseg_path_set_u8_at(part, 0, &tag, 1), MSEG_ERR_ALIGNMENT);
    CHECK_STATUS(mseg_path_set_u8_at(test_heap(way.arena, 16, too_loose), 0, &tag, 1),
                 MSEG_ERR_ALIGNMENT);
}

SEGMENT_TEST(an_array_of_roots_ends_with_its_last_whole_one) {
    const mseg_segment whole = test_segment(way, 64);
    const mseg_layout byte = mseg_layout_value(MSEG_U8, MSEG_NATIVE_ORDER);
    for (size_t width = 1; width <= 9; width++) {
        mseg_layout root;
        CHECK_OK(mseg_layout_sequence(way.arena, byte, width, &root));
        const mseg_path first = path_in(root, "[0]");
        for (size_t size = 0; size <= 64; size++) {
            mseg_segment part;
            test_note("width %zu, size %zu", width, size);
            CHECK_OK(mseg_slice(whole, 0, size, &part));
            CHECK_STATUS(mseg_path_set_u8_at(part, size / width, &first, 1), MSEG_ERR_BOUNDS);
            if (size >= width) CHECK_OK(mseg_path_set_u8_at(part, size / width - 1, &first, 1));
        }
        CHECK_STATUS(mseg_path_set_u8_at(whole, SIZE_MAX / 8 + 1, &first, 1), MSEG_ERR_BOUNDS);
    }
}

TEST(roots_that_do_not_tile_are_reached_only_where_they_are_aligned) {
    const mseg_segment segment = test_native(test_arena(NULL), 16);
    mseg_layout wide;
    CHECK_OK(mseg_layout_with_alignment(mseg_layout_value(MSEG_U8, MSEG_NATIVE_ORDER), 2, &wide));
    const mseg_path path = path_in(wide, "");
    CHECK_OK(mseg_path_set_u8_at(segment, 2, &path, 1));
    CHECK_STATUS(mseg_path_set_u8_at(segment, 1, &path, 1), MSEG_ERR_ALIGNMENT);
}

#define CHECK_BOTH_ORDERS(name, type, kind)                                                \
    static void check_orders_##name(mseg_segment segment) {                                \
        const mseg_path little = path_in(mseg_layout_value(kind, MSEG_LITTLE_ENDIAN), ""); \
        const mseg_path big = path_in(mseg_layout_value(kind, MSEG_BIG_ENDIAN), "");       \
        unsigned char bytes[2 * sizeof(type)];                                             \
        type value;                                                                        \
        CHECK_OK(mseg_copy_from(segment, 0, "abcdefgh", 8));                               \
        CHECK_OK(mseg_path_get_##name(segment, 0, &little, NULL, 0, &value));              \
        CHECK_OK(mseg_path_set_##name##_at(segment, 1, &big, value));                      \
        CHECK_OK(mseg_path_get_##name##_at(segment, 1, &big, &value));                     \
        CHECK_OK(mseg_path_set_##name(segment, 0, &little, NULL, 0, value));               \
        CHECK_OK(mseg_copy_to(segment, 0, bytes, sizeof bytes));                           \
        for (size_t i = 0; i < sizeof(type); i++) {                                        \
            CHECK(bytes[i] == 'a' + i && bytes[sizeof bytes - 1 - i] == 'a' + i);          \
        }                                                                                  \
    }
MSEG__VALUE_KINDS(CHECK_BOTH_ORDERS)

SEGMENT_TEST(every_type_is_read_and_written_in_the_order_of_its_layout) {
    const mseg_segment segment = test_segment(way, 16);
#define CALL_CHECK(name, type, kind) check_orders_##name(segment);
    MSEG__VALUE_KINDS(CALL_CHECK)
}

SEGMENT_TEST(an_access_checks_the_type_the_permission_and_the_lifetime) {
    const mseg_segment segment = test_segment(way, sizeof(point));
    const mseg_path x = POINT("x");
    const mseg_path whole = POINT("");
    int32_t value;
    CHECK_STATUS(mseg_path_set_u32_at(segment, 0, &x, 1), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_path_set_f32(segment, 0, &x, NULL, 0, 1), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_path_set_u8_at(segment, 0, &whole, 1), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_path_set_i32_at(mseg_as_readonly(segment), 0, &x, 1), MSEG_ERR_READONLY);
    CHECK_STATUS(mseg_path_set_i32(mseg_as_readonly(segment), 0, &x, NULL, 0, 1),
                 MSEG_ERR_READONLY);
    CHECK_OK(mseg_path_get_i32_at(mseg_as_readonly(segment), 0, &x, &value));
    CHECK_EQ(value, 0);
    CHECK_OK(mseg_arena_close(way.arena));
    CHECK_STATUS(mseg_path_get_i32_at(segment, 0, &x, &value), MSEG_ERR_CLOSED);
    CHECK_STATUS(mseg_path_get_i32(segment, 0, &x, NULL, 0, &value), MSEG_ERR_CLOSED);
}

SEGMENT_TEST(a_path_slices_out_what_it_selects_and_outlives_its_layout) {
    const mseg_segment segment = test_segment(way, 3 * sizeof(point));
    const mseg_arena arena = test_arena(NULL);
    mseg_layout points;
    mseg_segment slice;
    size_t index = 2;
    size_t offset;
    CHECK_OK(mseg_layout_sequence(arena, layout_of(MSEG_DESCRIPTION(point)), 3, &points));
    const mseg_path y = path_in(points, "[].y");
    CHECK_OK(mseg_arena_close(arena));
    CHECK_OK(mseg_path_slice(segment, 0, &y, &index, 1, &slice));
    CHECK_OK(mseg_offset_in(slice, segment, &offset));
    CHECK_EQ(offset, 2 * sizeof(point) + offsetof(point, y));
    CHECK_EQ(mseg_size(slice), sizeof(double));
    CHECK_STATUS(mseg_path_slice(segment, 8, &y, &index, 1, &slice), MSEG_ERR_BOUNDS);
    CHECK(!mseg_is_alive(slice));
}

TEST(an_empty_sequence_has_no_element_to_reach) {
    mseg_layout empty;
    const size_t index = 0;
    CHECK_OK(mseg_layout_sequence(test_arena(NULL), mseg_layout_value(MSEG_U8, MSEG_NATIVE_ORDER),
                                  0, &empty));
    const mseg_path path = path_in(empty, "[]");
    CHECK_STATUS(mseg_path_set_u8((mseg_segment){0}, 0, &path, &index, 1, 1), MSEG_ERR_BOUNDS);
}

TEST(null_and_all_zero_arguments_are_refused) {
    static const mseg_path no_path;
    const mseg_segment segment = test_native(test_arena(NULL), sizeof(point));
    mseg_path x = POINT("x");
    int32_t value;
    size_t offset;
    CHECK_STATUS(mseg_path_get_i32(segment, 0, NULL, NULL, 0, &value), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_path_get_i32(segment, 0, &x, NULL, 0, NULL), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_path_get_i32(segment, 0, &x, NULL, 1, &value), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_path_get_i32(segment, 0, &no_path, NULL, 0, &value), MSEG_ERR_CLOSED);
    CHECK_STATUS(mseg_path_get_i32((mseg_segment){0}, 0, &x, NULL, 0, &value), MSEG_ERR_CLOSED);
    CHECK_STATUS(mseg_path_get_i32_at(segment, 0, NULL, &value), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_path_get_i32_at(segment, 0, &x, NULL), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_path_get_i32_at(segment, 0, &no_path, &value), MSEG_ERR_CLOSED);
    CHECK_STATUS(mseg_path_get_i32_at((mseg_segment){0}, 0, &x, &value), MSEG_ERR_CLOSED);
    CHECK_STATUS(mseg_path_offset(NULL, NULL, 0, &offset), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_path_offset(&x, NULL, 0, NULL), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_path_offset(&x, NULL, 1, &offset), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_path_slice(segment, 0, &x, NULL, 0, NULL), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_layout_path(mseg_path_layout(&x), "", NULL), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_layout_path(mseg_path_layout(&x), NULL, &x), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_layout_path(mseg_path_layout(NULL), "", &x), MSEG_ERR_CLOSED);
}

TEST(in_a_struct_of_many_members_a_name_finds_the_first_that_has_it) {
    static const char *const names[] = {"a", "ab", NULL, "b", "ba", "abc", "c"};
    mseg_member members[40];
    for (size_t count = 7; count <= 40; count++) {
        mseg_layout layout;
        mseg_path path;
        size_t offset;
        for (size_t i = 0; i < count; i++) {
            members[i] = (mseg_member){names[i % 7], mseg_layout_value(MSEG_U8, MSEG_NATIVE_ORDER)};
        }
        const mseg_arena arena = test_arena(NULL);
        CHECK_OK(mseg_layout_struct(arena, members, count, &layout));
        for (size_t i = 0; i < 7; i++) {
            CHECK_OK(mseg_layout_path(layout, names[i] ? names[i] : "#2", &path));
            CHECK_OK(mseg_path_offset(&path, NULL, 0, &offset));
            CHECK_EQ(offset, i);
        }
        CHECK_STATUS(mseg_layout_path(layout, "abcd", &path), MSEG_ERR_PATH);
        CHECK_STATUS(mseg_layout_path(layout, ".", &path), MSEG_ERR_PATH);
        CHECK_OK(mseg_arena_close(arena));
    }
}
