/* Opening, ending and accounting for arenas. */
#include "spy.h"

/* That every call which takes an arena answers `expected`, and gives no segment. */
static void check_arena_refuses(mseg_arena arena, mseg_status expected) {
    char bytes[4];
    int cleanups = 0;
    mseg_segment array;
    mseg_segment made[6];
    mseg_arena_info info;
    CHECK_OK(mseg_segment_of(bytes, sizeof bytes, &array));
    memset(made, 0xff, sizeof made);
    CHECK_STATUS(mseg_allocate(arena, 1, 1, &made[0]), expected);
    CHECK_STATUS(mseg_allocate_unzeroed(arena, 0, 1, &made[1]), expected);
    CHECK_STATUS(mseg_allocate_array(arena, 1, 1, 1, &made[2]), expected);
    CHECK_STATUS(mseg_wrap(arena, bytes, 4, &made[3]), expected);
    CHECK_STATUS(mseg_adopt(arena, bytes, 4, spy_count, &cleanups, &made[4]), expected);
    CHECK_STATUS(mseg_copy_in(arena, array, &made[5]), expected);
    CHECK_STATUS(mseg_defer(arena, spy_count, &cleanups), expected);
    CHECK_STATUS(mseg_arena_describe(arena, &info), expected);
    CHECK_STATUS(mseg_arena_check(arena), expected);
    CHECK_STATUS(mseg_arena_reset(arena), expected);
    CHECK_STATUS(mseg_arena_retire(arena), expected);
    CHECK_STATUS(mseg_arena_close(arena), expected);
    for (size_t i = 0; i < sizeof made / sizeof *made; i++) {
        CHECK(!mseg_is_alive(made[i]) && mseg_size(made[i]) == 0 && !mseg_address(made[i]));
    }
    CHECK_EQ(cleanups, 0);
}

TEST(an_arena_with_no_options_is_confined_nameless_and_unlimited) {
    const mseg_arena arenas[] = {test_arena(NULL), test_arena(&(mseg_arena_options){0})};
    for (size_t i = 0; i < 2; i++) {
        mseg_arena_info info;
        CHECK(mseg_arena_is_alive(arenas[i]));
        CHECK_OK(mseg_arena_describe(arenas[i], &info));
        CHECK_STRING(info.name, "");
        CHECK_STRING(info.origin, "");
        CHECK(info.live_bytes == 0 && info.budget == SIZE_MAX && !info.shared);
    }
}

TEST(an_arena_keeps_its_own_copy_of_its_name) {
    char name[] = "frame";
    const mseg_arena arena =
        test_arena(&(mseg_arena_options){.name = name, .budget = 99, .shared = true});
    mseg_arena_info info;
    name[0] = 'x';
    (void)test_native(arena, 7);
    CHECK_OK(mseg_arena_describe(arena, &info));
    CHECK_STRING(info.name, "frame");
    CHECK(info.live_bytes == 7 && info.budget == 99 && info.shared);
}

TEST(an_arena_inherits_nothing_from_the_one_before) {
    spy_backing spy = {0};
    const mseg_arena_options options = {"old", 8, true, true, spy_backing_of(&spy)};
    const mseg_arena old = test_arena(&options);
    (void)test_native(old, 8);
    CHECK_OK(mseg_arena_close(old));
    const mseg_arena arena = test_arena(NULL);
    mseg_arena_info info;
    (void)test_native(arena, 100);
    CHECK_OK(mseg_arena_describe(arena, &info));
    CHECK_STRING(info.name, "");
    CHECK(info.live_bytes == 100 && info.budget == SIZE_MAX && !info.shared);
    CHECK_EQ(spy.blocks, 0);
}

TEST(a_null_result_pointer_is_an_argument_error) {
    const mseg_arena arena = test_arena(NULL);
    char byte;
    CHECK_STATUS(mseg_arena_open(NULL, NULL), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_arena_describe(arena, NULL), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_allocate(arena, 1, 1, NULL), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_allocate_unzeroed(arena, 1, 1, NULL), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_allocate_array(arena, 1, 1, 1, NULL), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_wrap(arena, &byte, 1, NULL), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_copy_in(arena, test_native(arena, 0), NULL), MSEG_ERR_ARGUMENT);
    CHECK_EQ(mseg_stats().live_bytes, 0);
}

TEST(an_all_zero_arena_is_closed) {
    CHECK(!mseg_arena_is_alive((mseg_arena){0}));
    check_arena_refuses((mseg_arena){0}, MSEG_ERR_CLOSED);
}

SEGMENT_TEST(a_closed_arena_refuses_everything_even_once_its_slot_is_reused) {
    (void)test_segment(way, 8);
    CHECK_OK(mseg_arena_close(way.arena));
    CHECK(!mseg_arena_is_alive(way.arena));
    check_arena_refuses(way.arena, MSEG_ERR_CLOSED);
    const mseg_arena next = test_arena(&(mseg_arena_options){.shared = way.heap});
    check_arena_refuses(way.arena, MSEG_ERR_CLOSED);
    CHECK(mseg_arena_is_alive(next));
}

SEGMENT_TEST(retiring_an_arena_that_nothing_borrows_frees_it_at_once) {
    const mseg_segment segment = test_segment(way, 8);
    int cleanups = 0;
    CHECK_OK(mseg_defer(way.arena, spy_count, &cleanups));
    CHECK_OK(mseg_arena_retire(way.arena));
    CHECK(cleanups == 1 && !mseg_is_alive(segment));
    CHECK_EQ(mseg_stats().open_arenas, 0);
    check_arena_refuses(way.arena, MSEG_ERR_CLOSED);
}

TEST(a_stale_segment_cannot_write_to_the_arena_that_has_its_address_now) {
    const mseg_arena first = test_arena(NULL);
    const mseg_segment old = test_native(first, 16);
    mseg_segment slice;
    CHECK_OK(mseg_slice(old, 4, 4, &slice));
    CHECK_OK(mseg_arena_close(first));
    const mseg_segment fresh = test_native(test_arena(NULL), 16);
    CHECK(!spy_sees_chunks() || mseg_address(fresh) == mseg_address(old));
    CHECK_STATUS(mseg_set_u8(old, 0, 1), MSEG_ERR_CLOSED);
    CHECK_STATUS(mseg_fill(slice, 1), MSEG_ERR_CLOSED);
    CHECK_BYTES(fresh, (char[16]){0}, 16);
}

TEST(a_reset_ends_the_segments_and_not_the_arena) {
    const mseg_arena arena = test_arena(&(mseg_arena_options){.name = "loop"});
    const mseg_segment old[] = {test_native(arena, 8), test_native(arena, 100000),
                                test_heap(arena, 8, 8)};
    mseg_arena_info info;
    CHECK_OK(mseg_arena_reset(arena));
    for (size_t i = 0; i < 3; i++) CHECK_STATUS(mseg_set_u8(old[i], 0, 1), MSEG_ERR_CLOSED);
    CHECK_OK(mseg_arena_describe(arena, &info));
    CHECK_STRING(info.name, "loop");
    CHECK_EQ(info.live_bytes, 0);
    CHECK_OK(mseg_set_u8(test_native(arena, 8), 0, 1));
}

TEST(a_shared_arena_cannot_be_reset) {
    const mseg_arena arena = test_arena(&(mseg_arena_options){.shared = true});
    const mseg_segment segment = test_native(arena, 8);
    CHECK_STATUS(mseg_arena_reset(arena), MSEG_ERR_UNSUPPORTED);
    CHECK_OK(mseg_set_u8(segment, 0, 1));
}

TEST(the_global_arena_allocates_and_never_ends) {
    const mseg_arena global = mseg_arena_global();
    const mseg_segment small = test_native(global, 8);
    const mseg_segment large = test_native(global, 100000);
    mseg_arena_info info;
    int cleanups = 0;
    CHECK_STATUS(mseg_arena_close(global), MSEG_ERR_UNSUPPORTED);
    CHECK_STATUS(mseg_arena_retire(global), MSEG_ERR_UNSUPPORTED);
    CHECK_STATUS(mseg_arena_reset(global), MSEG_ERR_UNSUPPORTED);
    CHECK_STATUS(mseg_defer(global, spy_count, &cleanups), MSEG_ERR_UNSUPPORTED);
    CHECK(mseg_arena_is_alive(global) && mseg_is_alive(small));
    CHECK_OK(mseg_fill(large, 3));
    CHECK_OK(mseg_copy(small, 0, large, 99992, 8));
    CHECK_BYTES(small, "\3\3\3\3\3\3\3\3", 8);
    CHECK_OK(mseg_arena_describe(global, &info));
    CHECK_STRING(info.name, "global");
    CHECK(info.shared && info.live_bytes >= 100008);
    CHECK_EQ(mseg_stats().live_bytes, 0);
}

TEST(the_totals_count_the_bytes_asked_for_and_not_wrapped_memory) {
    const mseg_arena first = test_arena(NULL);
    const mseg_arena second = test_arena(&(mseg_arena_options){.shared = true});
    char bytes[50];
    int cleanups = 0;
    mseg_segment segment;
    CHECK_OK(mseg_allocate(first, 3, 256, &segment));
    CHECK_OK(mseg_allocate(second, 100000, 1, &segment));
    CHECK_OK(mseg_adopt(first, bytes, sizeof bytes, spy_count, &cleanups, &segment));
    (void)test_heap(first, 1000, 1);
    CHECK_EQ(mseg_stats().live_bytes, 100003);
    CHECK_EQ(mseg_stats().open_arenas, 2);
    CHECK_OK(mseg_arena_close(first));
    CHECK_EQ(mseg_stats().live_bytes, 100000);
    CHECK_EQ(mseg_stats().open_arenas, 1);
}

TEST(many_arenas_end_in_any_order_without_touching_each_other) {
    enum { COUNT = 101 };
    static mseg_arena arenas[COUNT];
    static mseg_segment segments[COUNT];
    for (int round = 0; round < 3; round++) {
        for (uint32_t i = 0; i < COUNT; i++) {
            CHECK_OK(mseg_arena_open(NULL, &arenas[i]));
            segments[i] = test_native(arenas[i], 4 + (i % 2 ? 0 : i * 40));
            CHECK_OK(mseg_set_u32(segments[i], 0, i));
        }
        for (size_t turn = 0; turn < COUNT; turn++) {
            const size_t i = turn * 37 % COUNT;
            uint32_t value;
            CHECK_OK(mseg_get_u32(segments[i], 0, &value));
            CHECK_EQ(value, i);
            CHECK_OK(mseg_arena_close(arenas[i]));
        }
    }
}

typedef struct listing {
    size_t arenas, bytes;
    mseg_arena to_close;
} listing;

static void add_to_listing(const mseg_arena_info *info, void *context) {
    listing *const found = context;
    found->arenas++;
    found->bytes += info->live_bytes;
    if (strcmp(info->name, "listed") != 0) return;
    CHECK_STATUS(mseg_arena_close(found->to_close), MSEG_ERR_BUSY);
}

TEST(a_listing_visits_each_open_arena_and_holds_it_meanwhile) {
    listing found = {.to_close = test_arena(&(mseg_arena_options){.name = "listed"})};
    (void)test_native(found.to_close, 1);
    (void)test_native(test_arena(&(mseg_arena_options){.shared = true}), 20);
    (void)test_native(test_arena(&(mseg_arena_options){.debug = true}), 300);
    CHECK_OK(mseg_arena_close(test_arena(NULL)));
    mseg_list_arenas(add_to_listing, &found);
    CHECK_EQ(found.arenas, 3);
    CHECK_EQ(found.bytes, 321);
    mseg_list_arenas(NULL, NULL);
}
