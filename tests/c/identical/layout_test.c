#include "test.h"

static const mseg_layout no_layout;

static mseg_layout value(mseg_kind kind) {
    return mseg_layout_value(kind, MSEG_NATIVE_ORDER);
}

static mseg_layout padding(size_t size) {
    mseg_layout layout;
    CHECK_OK(mseg_layout_padding(size, &layout));
    return layout;
}

static size_t offset_of(mseg_layout layout, size_t index) {
    mseg_member member;
    size_t offset;
    CHECK_OK(mseg_layout_member(layout, index, &member, &offset));
    return offset;
}

TEST(a_value_has_the_size_and_alignment_of_its_c_type) {
#define CHECK_VALUE(name, type, kind)                             \
    CHECK_EQ(mseg_layout_size(value(kind)), sizeof(type));        \
    CHECK_EQ(mseg_layout_alignment(value(kind)), _Alignof(type)); \
    CHECK_EQ(mseg_layout_kind(value(kind)), kind);
    MSEG__VALUE_KINDS(CHECK_VALUE)
    CHECK_EQ(mseg_layout_count(value(MSEG_I32)), 0);
}

TEST(a_value_keeps_its_byte_order_at_another_alignment) {
    mseg_layout loose;
    CHECK_OK(mseg_layout_with_alignment(mseg_layout_value(MSEG_U32, MSEG_BIG_ENDIAN), 1, &loose));
    CHECK_EQ(mseg_layout_order(loose), MSEG_BIG_ENDIAN);
    CHECK_EQ(mseg_layout_alignment(loose), 1);
    CHECK_EQ(mseg_layout_size(loose), 4);
    CHECK_EQ(mseg_layout_order(mseg_layout_value(MSEG_U32, MSEG_LITTLE_ENDIAN)),
             MSEG_LITTLE_ENDIAN);
}

TEST(a_value_of_no_known_kind_or_order_is_refused_wherever_it_is_used) {
    const mseg_layout bad[] = {value((mseg_kind)0), value(MSEG_STRUCT), value((mseg_kind)-1),
                               mseg_layout_value(MSEG_I8, (mseg_order)3)};
    const mseg_arena arena = test_arena(NULL);
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        mseg_layout layout;
        mseg_segment segment;
        mseg_path path;
        CHECK_STATUS(mseg_layout_sequence(arena, bad[i], 1, &layout), MSEG_ERR_ARGUMENT);
        CHECK_STATUS(mseg_layout_with_alignment(bad[i], 1, &layout), MSEG_ERR_ARGUMENT);
        CHECK_STATUS(mseg_allocate_layout(arena, bad[i], 1, &segment), MSEG_ERR_ARGUMENT);
        CHECK_STATUS(mseg_layout_path(bad[i], "", &path), MSEG_ERR_ARGUMENT);
    }
}

TEST(a_struct_is_padded_as_the_compiler_pads_it) {
    struct real {
        uint8_t tag;
        double x;
        void *next;
        uint8_t last;
    };
    const mseg_member members[] = {{"tag", value(MSEG_U8)},
                                   {"x", value(MSEG_F64)},
                                   {"next", value(MSEG_ADDRESS)},
                                   {NULL, value(MSEG_U8)}};
    mseg_layout layout;
    CHECK_OK(mseg_layout_struct(test_arena(NULL), members, 4, &layout));
    CHECK_EQ(mseg_layout_kind(layout), MSEG_STRUCT);
    CHECK_EQ(mseg_layout_count(layout), 4);
    CHECK_EQ(mseg_layout_size(layout), sizeof(struct real));
    CHECK_EQ(mseg_layout_alignment(layout), _Alignof(struct real));
    CHECK_EQ(offset_of(layout, 1), offsetof(struct real, x));
    CHECK_EQ(offset_of(layout, 2), offsetof(struct real, next));
    CHECK_EQ(offset_of(layout, 3), offsetof(struct real, last));
}

TEST(an_explicit_struct_demands_its_padding_and_adds_none) {
    const mseg_arena arena = test_arena(NULL);
    const mseg_member members[] = {
        {"a", value(MSEG_U8)}, {NULL, padding(3)}, {"b", value(MSEG_I32)}, {"c", value(MSEG_U8)}};
    mseg_layout layout;
    CHECK_OK(mseg_layout_explicit_struct(arena, members, 4, &layout));
    CHECK_EQ(mseg_layout_size(layout), 9);
    CHECK_STATUS(mseg_layout_explicit_struct(arena, members + 1, 2, &layout), MSEG_ERR_LAYOUT);
    CHECK_EQ(mseg_layout_kind(layout), 0);
}

TEST(only_the_c_form_of_a_union_is_rounded_up) {
    const mseg_arena arena = test_arena(NULL);
    const mseg_member members[] = {{"bytes", padding(5)}, {"word", value(MSEG_I32)}};
    mseg_layout layout;
    CHECK_OK(mseg_layout_union(arena, members, 2, &layout));
    CHECK_EQ(mseg_layout_size(layout), 8);
    CHECK_EQ(offset_of(layout, 1), 0);
    CHECK_OK(mseg_layout_explicit_union(arena, members, 2, &layout));
    CHECK_EQ(mseg_layout_size(layout), 5);
}

TEST(a_struct_may_be_empty) {
    mseg_layout layout;
    CHECK_OK(mseg_layout_struct(test_arena(NULL), NULL, 0, &layout));
    CHECK_EQ(mseg_layout_size(layout), 0);
    CHECK_EQ(mseg_layout_alignment(layout), 1);
}

TEST(names_are_copied_and_must_be_fit_for_a_path) {
    const mseg_arena arena = test_arena(NULL);
    char name[] = "x";
    mseg_member member = {name, value(MSEG_I8)};
    mseg_layout layout;
    size_t offset;
    CHECK_OK(mseg_layout_struct(arena, &member, 1, &layout));
    name[0] = 'y';
    CHECK_OK(mseg_layout_member(layout, 0, &member, &offset));
    CHECK_STRING(member.name, "x");
    const char *const bad[] = {"", "a.b", "a[0]", "#1"};
    for (size_t i = 0; i < 4; i++) {
        member.name = bad[i];
        CHECK_STATUS(mseg_layout_struct(arena, &member, 1, &layout), MSEG_ERR_ARGUMENT);
    }
}

TEST(a_sequence_gives_each_element_and_needs_them_all_aligned) {
    const mseg_arena arena = test_arena(NULL);
    mseg_layout layout;
    mseg_member member;
    size_t offset = 7;
    CHECK_OK(mseg_layout_sequence(arena, value(MSEG_I16), 5, &layout));
    CHECK_EQ(mseg_layout_size(layout), 10);
    CHECK_EQ(offset_of(layout, 4), 8);
    CHECK_STATUS(mseg_layout_member(layout, 5, &member, &offset), MSEG_ERR_PATH);
    CHECK_EQ(offset, 7);
    CHECK_STATUS(mseg_layout_with_alignment(layout, 1, &member.layout), MSEG_ERR_LAYOUT);
    CHECK_OK(mseg_layout_with_alignment(layout, 4, &layout));
    CHECK_STATUS(mseg_layout_sequence(arena, layout, 1, &layout), MSEG_ERR_LAYOUT);
}

TEST(nesting_stops_at_the_depth_limit) {
    const mseg_arena arena = test_arena(NULL);
    mseg_member member = {"m", value(MSEG_I8)};
    mseg_layout layout;
    for (size_t depth = 0; depth < MSEG_MAX_DEPTH; depth += 2) {
        CHECK_OK(mseg_layout_sequence(arena, member.layout, 1, &member.layout));
        CHECK_OK(mseg_layout_struct(arena, &member, 1, &member.layout));
    }
    CHECK_STATUS(mseg_layout_sequence(arena, member.layout, 1, &layout), MSEG_ERR_LAYOUT);
    CHECK_STATUS(mseg_layout_union(arena, &member, 1, &layout), MSEG_ERR_LAYOUT);
}

TEST(a_size_that_overflows_is_refused_and_takes_no_memory) {
    const mseg_arena arena = test_arena(NULL);
    const mseg_member members[] = {{NULL, padding(SIZE_MAX)}, {NULL, value(MSEG_I16)}};
    const mseg_member twice[] = {members[0], members[0]};
    mseg_layout layout;
    CHECK_STATUS(mseg_layout_sequence(arena, value(MSEG_I16), SIZE_MAX / 2 + 1, &layout),
                 MSEG_ERR_OVERFLOW);
    CHECK_STATUS(mseg_layout_struct(arena, members, 2, &layout), MSEG_ERR_OVERFLOW);
    CHECK_STATUS(mseg_layout_union(arena, members, 2, &layout), MSEG_ERR_OVERFLOW);
    CHECK_STATUS(mseg_layout_explicit_struct(arena, twice, 2, &layout), MSEG_ERR_OVERFLOW);
    CHECK_STATUS(mseg_layout_struct(arena, twice, SIZE_MAX, &layout), MSEG_ERR_MEMORY);
    CHECK_EQ(mseg_stats().live_bytes, 0);
}

SEGMENT_TEST(a_layout_keeps_its_measures_but_not_its_members_after_a_close) {
    const mseg_arena other = test_arena(NULL);
    mseg_layout inner;
    mseg_layout outer;
    mseg_member member;
    mseg_path path;
    size_t offset;
    CHECK_OK(mseg_layout_sequence(way.arena, value(MSEG_I32), 3, &inner));
    CHECK_OK(mseg_layout_sequence(other, inner, 2, &outer));
    CHECK_OK(mseg_arena_close(way.arena));
    CHECK_EQ(mseg_layout_size(inner), 12);
    CHECK_STATUS(mseg_layout_member(inner, 0, &member, &offset), MSEG_ERR_CLOSED);
    CHECK_OK(mseg_layout_path(outer, "[1]", &path));
    CHECK_STATUS(mseg_layout_path(outer, "[1][1]", &path), MSEG_ERR_CLOSED);
    CHECK_STATUS(mseg_layout_sequence(other, inner, 2, &outer), MSEG_ERR_CLOSED);
    CHECK_STATUS(mseg_layout_sequence(way.arena, value(MSEG_I8), 2, &outer), MSEG_ERR_CLOSED);
}

TEST(allocating_by_layout_gives_zeroed_aligned_elements) {
    const mseg_arena arena = test_arena(NULL);
    mseg_layout wide;
    mseg_segment segment;
    CHECK_OK(mseg_allocate_layout(arena, value(MSEG_I16), 3, &segment));
    CHECK_BYTES(segment, "\0\0\0\0\0\0", 6);
    CHECK_OK(mseg_layout_with_alignment(value(MSEG_I16), 256, &wide));
    CHECK_OK(mseg_allocate_layout(arena, wide, 1, &segment));
    CHECK(mseg_max_alignment(segment) >= 256);
    CHECK_STATUS(mseg_allocate_layout(arena, wide, 2, &segment), MSEG_ERR_LAYOUT);
    CHECK(!mseg_is_alive(segment));
    CHECK_STATUS(mseg_allocate_layout(arena, value(MSEG_I16), SIZE_MAX / 2 + 2, &segment),
                 MSEG_ERR_MEMORY);
}

TEST(null_and_all_zero_arguments_are_refused) {
    const mseg_arena arena = test_arena(NULL);
    mseg_layout layout;
    mseg_member member;
    size_t offset;
    CHECK_STATUS(mseg_layout_padding(0, &layout), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_layout_padding(1, NULL), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_layout_struct(arena, NULL, 1, &layout), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_layout_struct(arena, NULL, 0, NULL), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_layout_sequence(arena, no_layout, 1, &layout), MSEG_ERR_CLOSED);
    CHECK_STATUS(mseg_layout_with_alignment(value(MSEG_I8), 3, &layout), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_layout_with_alignment(value(MSEG_I8), 1, NULL), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_layout_member(no_layout, 0, &member, &offset), MSEG_ERR_CLOSED);
    CHECK_STATUS(mseg_layout_member(value(MSEG_I8), 0, NULL, &offset), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_layout_member(value(MSEG_I8), 0, &member, NULL), MSEG_ERR_ARGUMENT);
}

TEST(an_allocated_layout_of_8_byte_values_can_be_borrowed_and_updated_atomically) {
    const mseg_arena arena = test_arena(NULL);
    const mseg_member members[] = {{"x", mseg_layout_value(MSEG_F64, MSEG_NATIVE_ORDER)},
                                   {"n", mseg_layout_value(MSEG_I32, MSEG_NATIVE_ORDER)}};
    mseg_layout layouts[4] = {members[0].layout, mseg_layout_value(MSEG_I64, MSEG_NATIVE_ORDER)};
    CHECK_OK(mseg_layout_sequence(arena, layouts[0], 3, &layouts[2]));
    CHECK_OK(mseg_layout_struct(arena, members, 2, &layouts[3]));
    for (size_t turn = 0; turn < 32; turn++) {
        mseg_segment segment;
        mseg_borrow borrow;
        mseg_span_f64 span;
        CHECK_OK(mseg_allocate(arena, 1 + turn % 8, 8, &segment));
        CHECK_OK(mseg_allocate_layout(arena, layouts[turn / 8], 1, &segment));
        CHECK_OK(mseg_atomic_store_i64(segment, 0, 1));
        CHECK_OK(mseg_borrow_f64(segment, 0, 1, MSEG_READ_WRITE, &borrow, &span));
        CHECK_OK(mseg_release(borrow));
    }
}
