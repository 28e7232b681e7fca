/* Debug mode as -DMSEG_DEBUG turns it on, for the arenas of one file. */
#define MSEG_DEBUG
#include "spy.h"

#include <stdio.h>

static const char *origin_at(int line) {
    static char origin[512];
    snprintf(origin, sizeof origin, "%s:%d", __FILE__, line);
    return origin;
}

/* Makes the call, and gives its line. */
#define LINE_OF(call) (CHECK_OK(call), __LINE__)

static void expect_origin(const mseg_arena_info *info, void *line) {
    CHECK_STRING(info->origin, origin_at(*(int *)line));
    CHECK_STRING(info->name, "leak");
    CHECK_EQ(info->live_bytes, 24);
    *(int *)line = 0;
}

TEST(a_child_is_in_debug_mode_too_and_was_ended_where_its_parent_was) {
    const spy_reports *const reports = spy_on_reports();
    const mseg_arena parent = test_arena(NULL);
    mseg_arena child;
    CHECK_OK(mseg_arena_open_child(parent, NULL, &child));
    const mseg_segment segment = test_native(child, 1);
    CHECK_OK(mseg_arena_close(parent));
    CHECK_STATUS(mseg_fill(segment, 0), MSEG_ERR_CLOSED);
    CHECK(strstr(reports->opened_at, __FILE__) && strstr(reports->ended_at, __FILE__));
}

TEST(a_listing_gives_the_name_bytes_and_origin_of_an_arena_left_open) {
    mseg_arena arena;
    int line =
        LINE_OF(mseg_arena_open(&(mseg_arena_options){.name = "leak", .budget = 99}, &arena));
    (void)test_native(arena, 24);
    mseg_list_arenas(expect_origin, &line);
    CHECK_EQ(line, 0);
    CHECK_OK(mseg_arena_close(arena));
}

TEST(an_overrun_is_found_with_no_option_and_says_where_the_arena_was_opened) {
    const spy_reports *const reports = spy_on_reports();
    mseg_arena arena;
    const int opened = LINE_OF(mseg_arena_open(NULL, &arena));
    ((char *)mseg_address(test_native(arena, 3)))[3] = 1;
    CHECK_STATUS(mseg_arena_close(arena), MSEG_ERR_CORRUPT);
    CHECK_STRING(reports->opened_at, origin_at(opened));
}

static void check_use_reports(const spy_reports *reports, mseg_segment stale, int opened,
                              int ended) {
    CHECK_STATUS(mseg_set_u8(stale, 0, 1), MSEG_ERR_CLOSED);
    CHECK_STRING(reports->opened_at, origin_at(opened));
    CHECK_STRING(reports->ended_at, origin_at(ended));
}

TEST(a_stale_segment_says_which_line_ended_its_own_lifetime) {
    const spy_reports *const reports = spy_on_reports();
    mseg_arena arena;
    const int opened = LINE_OF(mseg_arena_open(NULL, &arena));
    const mseg_segment first = test_native(arena, 1);
    const int reset = LINE_OF(mseg_arena_reset(arena));
    const mseg_segment second = test_native(arena, 1);
    const int closed = LINE_OF(mseg_arena_close(arena));
    check_use_reports(reports, second, opened, closed);
    check_use_reports(reports, first, opened, reset);
    CHECK_STATUS(mseg_arena_close(arena), MSEG_ERR_CLOSED);
    CHECK_STRING(reports->ended_at, origin_at(closed));
}

TEST(a_shared_arena_remembers_where_it_was_retired) {
    const spy_reports *const reports = spy_on_reports();
    mseg_arena arena;
    const int opened = LINE_OF(mseg_arena_open(&(mseg_arena_options){.shared = true}, &arena));
    const mseg_segment segment = test_native(arena, 1);
    const int retired = LINE_OF(mseg_arena_retire(arena));
    check_use_reports(reports, segment, opened, retired);
}

TEST(an_origin_that_is_made_at_run_time_is_kept_once_for_each_file_and_line) {
    const char *const origin = mseg__origin_at("a.cpp", 100);
    CHECK_STRING(origin, "a.cpp:100");
    CHECK_STRING(mseg__origin_at("a.cpp", 164), "a.cpp:164");
    CHECK_STRING(mseg__origin_at("a.c", 100), "a.c:100");
    CHECK_STRING(mseg__origin_at("b.cpp", 100), "b.cpp:100");
    CHECK_STRING(mseg__origin_at("", INT32_MAX), ":2147483647");
    CHECK(mseg__origin_at((char[]){"a.cpp"}, 100) == origin);
}
