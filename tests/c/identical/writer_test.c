/* Writing one value after another. byte_order_test.c has each type. */
#include "spy.h"

#include <stdio.h>

static mseg_segment written(mseg_writer *writer) {
    mseg_segment segment;
    CHECK_OK(mseg_written(writer, &segment));
    CHECK_EQ(mseg_size(segment), mseg_writer_position(writer));
    return segment;
}

static void check_stopped(mseg_writer *writer, mseg_status status, size_t position) {
    mseg_segment segment;
    CHECK_OK(mseg_segment_of_const("a", 1, &segment));
    CHECK_STATUS(mseg_write_u8(writer, 1), status);
    CHECK_STATUS(mseg_write_bytes(writer, NULL, 0), status);
    CHECK_STATUS(mseg_write_bytes(writer, NULL, 1), status);
    CHECK_STATUS(mseg_write_segment(writer, segment), status);
    CHECK_STATUS(mseg_write_format(writer, "%d", 1), status);
    CHECK_STATUS(mseg_written(writer, &segment), status);
    CHECK(!mseg_is_alive(segment));
    CHECK_STATUS(mseg_writer_status(writer), status);
    CHECK_EQ(mseg_writer_position(writer), position);
}

SEGMENT_TEST(either_kind_of_writer_takes_values_bytes_segments_and_formatted_text) {
    mseg_writer writers[] = {mseg_writer_of(test_segment(way, 12)), mseg_growing_writer(way.arena)};
    const mseg_segment source = test_segment(way, 2);
    CHECK_OK(mseg_fill(source, 's'));
    for (size_t i = 0; i < 2; i++) {
        CHECK_BYTES(written(&writers[i]), "", 0);
        mseg_write_i8(&writers[i], 'a');
        mseg_write_bytes(&writers[i], "bc", 2);
        mseg_write_bytes(&writers[i], NULL, 0);
        mseg_write_segment(&writers[i], source);
        mseg_write_u16(&writers[i], 0x6464);
        CHECK_OK(mseg_write_format(&writers[i], "%s%c%zu", "e", 0, (size_t)123));
        CHECK_BYTES(written(&writers[i]), "abcssdde\000123", 12);
    }
}

SEGMENT_TEST(a_write_that_does_not_fit_writes_nothing_and_stops_the_writer) {
    for (int kind = 0; kind < 4; kind++) {
        const mseg_segment segment = test_segment(way, 4);
        mseg_writer writer = mseg_writer_of(segment);
        CHECK_OK(mseg_write_u8(&writer, 'a'));
        if (kind == 0) mseg_write_u32(&writer, UINT32_MAX);
        if (kind == 1) mseg_write_bytes(&writer, "bcde", 4);
        if (kind == 2) mseg_write_format(&writer, "%d", 1234);
        if (kind == 3) mseg_write_format(&writer, "%100000d", 1);
        check_stopped(&writer, MSEG_ERR_BOUNDS, 1);
        CHECK_BYTES(segment, "a\0\0", 4);
    }
}

SEGMENT_TEST(a_writer_keeps_the_error_of_its_segment_its_arena_or_its_source) {
    mseg_writer frozen = mseg_writer_of(mseg_as_readonly(test_segment(way, 4)));
    mseg_writer fixed = mseg_writer_of(test_segment(way, 4));
    mseg_writer growing = mseg_growing_writer(way.arena);
    mseg_writer unused = growing;
    mseg_writer copying = mseg_growing_writer(test_arena(NULL));
    const mseg_segment source = test_segment(way, 1);
    check_stopped(&frozen, MSEG_ERR_READONLY, 0);
    CHECK_OK(mseg_write_u8(&fixed, 1));
    CHECK_OK(mseg_write_u8(&growing, 1));
    CHECK_OK(mseg_arena_close(way.arena));
    check_stopped(&fixed, MSEG_ERR_CLOSED, 1);
    check_stopped(&growing, MSEG_ERR_CLOSED, 1);
    check_stopped(&unused, MSEG_ERR_CLOSED, 0);
    mseg_write_segment(&copying, source);
    check_stopped(&copying, MSEG_ERR_CLOSED, 0);
}

TEST(an_all_zero_writer_is_closed_and_missing_arguments_are_refused) {
    mseg_writer writer = {0};
    check_stopped(&writer, MSEG_ERR_CLOSED, 0);
    check_stopped(NULL, MSEG_ERR_ARGUMENT, 0);
    writer = mseg_growing_writer(test_arena(NULL));
    CHECK_STATUS(mseg_written(&writer, NULL), MSEG_ERR_ARGUMENT);
    mseg_write_bytes(&writer, NULL, 1);
    check_stopped(&writer, MSEG_ERR_ARGUMENT, 0);
}

TEST(a_buffer_keeps_every_value_and_holds_at_most_twice_their_size) {
    enum { COUNT = 100000 };
    for (int kind = 0; kind < 4; kind++) {
        spy_backing spy = {0};
        mseg_arena_options options = {.shared = kind == 1, .debug = kind == 2};
        if (kind == 3) options.backing = spy_backing_of(&spy);
        const mseg_arena arena = test_arena(&options);
        mseg_writer writer = mseg_growing_writer(arena);
        for (uint32_t i = 0; i < COUNT; i++) mseg_write_u32(&writer, i);
        mseg_reader reader = mseg_reader_of(written(&writer));
        for (uint32_t i = 0; i < COUNT; i++) CHECK_EQ(mseg_read_u32(&reader), i);
        CHECK(mseg_stats().live_bytes <= 8 * (size_t)COUNT && spy.calls < 20);
        CHECK_OK(mseg_arena_close(arena));
        CHECK_EQ(spy.bytes, 0);
    }
}

TEST(a_view_stays_good_while_the_buffer_grows_even_by_that_view) {
    mseg_writer writer = mseg_growing_writer(test_arena(&(mseg_arena_options){.debug = true}));
    mseg_write_bytes(&writer, "abc", 3);
    const mseg_segment first = written(&writer);
    for (int i = 0; i < 10; i++) mseg_write_segment(&writer, written(&writer));
    mseg_reader reader = mseg_reader_of(written(&writer));
    for (int i = 0; i < 1024; i++) CHECK_BYTES(mseg_read_slice(&reader, 3), "abc", 3);
    CHECK_BYTES(first, "abc", 3);
}

TEST(a_copy_of_a_writer_is_closed_once_the_buffer_has_moved_or_its_arena_is_reset) {
    const mseg_arena arena = test_arena(NULL);
    mseg_writer writer = mseg_growing_writer(arena);
    mseg_write_u8(&writer, 1);
    mseg_writer old = writer;
    CHECK_OK(mseg_write_format(&writer, "%300s", ""));
    check_stopped(&old, MSEG_ERR_CLOSED, 1);
    CHECK_OK(mseg_arena_reset(arena));
    check_stopped(&writer, MSEG_ERR_CLOSED, 301);
}

TEST(a_buffer_can_use_the_whole_budget_and_no_more) {
    mseg_writer writer = mseg_growing_writer(test_arena(&(mseg_arena_options){.budget = 1000}));
    mseg_writer wide = writer;
    for (int i = 0; i < 1000; i++) CHECK_OK(mseg_write_u8(&writer, 1));
    check_stopped(&writer, MSEG_ERR_MEMORY, 1000);
    mseg_write_format(&wide, "%100000d", 1);
    check_stopped(&wide, MSEG_ERR_MEMORY, 0);
}

TEST(text_of_any_length_is_formatted_as_printf_does) {
    static char expected[2000];
    const mseg_arena arena = test_arena(NULL);
    for (int width = 500; width < 1900; width += width < 520 ? 1 : 600) {
        mseg_writer writer = mseg_growing_writer(arena);
        const int length = snprintf(expected, sizeof expected, "%*s|%.2f", width, "x", 1.5);
        CHECK_OK(mseg_write_format(&writer, "%*s|%.2f", width, "x", 1.5));
        CHECK_BYTES(written(&writer), expected, (size_t)length);
    }
}

static mseg_status write_unchecked_format(mseg_writer *writer, const char *format, ...) {
    static mseg_status (*volatile const write)(mseg_writer *, const char *, va_list) =
        mseg_write_vformat;
    va_list arguments;
    va_start(arguments, format);
    const mseg_status status = write(writer, format, arguments);
    va_end(arguments);
    return status;
}

TEST(formatting_fails_with_no_format_with_text_that_printf_refuses_and_after_a_close) {
    const mseg_arena arena = test_arena(NULL);
    const mseg_writer fresh = mseg_growing_writer(arena);
    mseg_writer writers[] = {fresh, fresh, fresh};
    CHECK_STATUS(write_unchecked_format(&writers[0], NULL), MSEG_ERR_ARGUMENT);
#ifndef _WIN32 /* there, printf leaves out what it cannot convert */
    mseg_write_format(&writers[1], "%ls", (const wchar_t[]){0xd800, 0});
    check_stopped(&writers[1], MSEG_ERR_ARGUMENT, 0);
#endif
    CHECK_OK(mseg_arena_close(arena));
    mseg_write_format(&writers[2], "%1000d", 1);
    check_stopped(&writers[2], MSEG_ERR_CLOSED, 0);
}

TEST(a_write_is_inline_only_where_there_is_room_in_confined_memory) {
    mseg_writer confined = mseg_growing_writer(test_arena(NULL));
    mseg_writer shared = mseg_growing_writer(test_arena(&(mseg_arena_options){.shared = true}));
    CHECK(!mseg__may_write(&confined, 1));
    mseg_write_u8(&confined, 1);
    mseg_write_u8(&shared, 1);
    CHECK(mseg__may_write(&confined, 63) && !mseg__may_write(&confined, 64));
    CHECK(!mseg__may_write(&shared, 1));
}
