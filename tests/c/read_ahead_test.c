/* Readers that fetch ahead from memseg's own hosts. In Wasm a test_heap segment is one of those. */
#include "../../src/core.h"
#include "spy.h"
#include "target.h"

enum { SIZE = 20000 };

static uint8_t byte_at(size_t position) {
    return (uint8_t)(position % 251);
}

static mseg_segment patterned(mseg_segment segment) {
    static uint8_t bytes[SIZE];
    for (size_t i = 0; i < SIZE; i++) bytes[i] = byte_at(i);
    CHECK_OK(mseg_copy_from(segment, 0, bytes, SIZE));
    return segment;
}

/* The way's heap segment or, in place of a native one, one of mseg_allocate_heap. */
static mseg_segment heap_segment(test_way way) {
    mseg_segment segment;
    if (way.heap) return patterned(test_segment(way, SIZE));
    CHECK_OK(mseg_allocate_heap(way.arena, SIZE, &segment));
    return patterned(segment);
}

/* A spy whose host allows fetching ahead. */
static mseg_segment spied(spy_host *spy) {
    static mseg_host host;
    mseg_segment segment = patterned(spy_heap(spy, test_arena(NULL), SIZE));
    host = *segment.host_;
    host.release = mseg__allow_read_ahead;
    segment.host_ = &host;
    spy->calls = 0;
    return segment;
}

static void check_next(mseg_reader *reader) {
    const size_t position = mseg_reader_position(reader);
    CHECK_EQ(mseg_read_u8(reader), byte_at(position));
}

SEGMENT_TEST(only_memsegs_own_hosts_are_read_ahead_from_and_only_in_a_confined_arena) {
    const bool is_own_host = !way.heap || !test_heap_is_lent;
    mseg_reader reader = mseg_reader_of(heap_segment(way));
    check_next(&reader);
    CHECK_EQ(reader.fetched_.end > 0, is_own_host && !way.shared);
}

SEGMENT_TEST(values_and_runs_of_bytes_may_lie_across_two_fetches) {
    mseg_reader reader = mseg_reader_of(heap_segment(way));
    for (size_t turn = 0; mseg_reader_remaining(&reader) >= 3004; turn++) {
        uint8_t bytes[3000];
        const size_t at = mseg_reader_position(&reader);
        const size_t size = turn % 400 == 399 ? sizeof bytes : turn % 6;
        const uint32_t value = mseg_read_u32_be(&reader);
        for (size_t i = 0; i < 4; i++) CHECK_EQ(value >> (24 - 8 * i) & 0xff, byte_at(at + i));
        CHECK_OK(mseg_read_bytes(&reader, bytes, size));
        for (size_t i = 0; i < size; i++) CHECK_EQ(bytes[i], byte_at(at + 4 + i));
    }
    while (mseg_reader_remaining(&reader) > 1) check_next(&reader);
    CHECK_EQ(mseg_read_u16(&reader), 0);
    CHECK_EQ(mseg_read_u8(&reader), 0);
    CHECK_STATUS(mseg_reader_status(&reader), MSEG_ERR_BOUNDS);
}

SEGMENT_TEST(a_reader_sees_each_kind_of_write_just_ahead_of_it) {
    const mseg_segment segment = heap_segment(way);
    mseg_reader reader = mseg_reader_of(segment);
    for (size_t kind = 0; kind < 4; kind++) {
        const size_t at = 8 * kind + 4;
        mseg_borrow borrow = {0};
        void *data = &borrow;
        uint32_t old;
        if (kind == 3) CHECK_OK(mseg_borrow_region(segment, at, 4, 4, MSEG_WRITE, &borrow, &data));
        (void)mseg_read_u32(&reader);
        if (kind == 0) CHECK_OK(mseg_set_u32(segment, at, 0));
        if (kind == 1) CHECK_OK(mseg_copy_from(segment, at, "\0\0\0", 4));
        if (kind == 2) CHECK_OK(mseg_atomic_and_u32(segment, at, 0, &old));
        if (kind == 3) {
            memset(data, 0, 4);
            CHECK_OK(mseg_release(borrow));
        }
        CHECK_EQ(mseg_read_u32(&reader), 0);
    }
    CHECK_OK(mseg_reader_status(&reader));
}

SEGMENT_TEST(a_close_or_an_error_stops_a_reader_that_has_bytes_in_hand) {
    mseg_reader failed = mseg_reader_of(heap_segment(way));
    CHECK_OK(mseg_reader_skip(&failed, 1));
    check_next(&failed);
    mseg_reader closed = failed;
    mseg_reader_fail(&failed, MSEG_ERR_LAYOUT);
    CHECK_EQ(mseg_read_u8(&failed), 0);
    CHECK_OK(mseg_arena_close(way.arena));
    CHECK_EQ(mseg_read_u8(&closed), 0);
    CHECK_STATUS(mseg_reader_status(&closed), MSEG_ERR_CLOSED);
}

SEGMENT_TEST(more_readers_than_windows_and_copies_of_them_each_get_their_own_bytes) {
    enum { READERS = 7 };
    const mseg_segment segment = heap_segment(way);
    mseg_reader readers[READERS];
    for (size_t i = 0; i < READERS; i++) readers[i] = mseg_reader_of(segment);
    for (size_t turn = 0; turn < 3000; turn++) {
        mseg_reader *const reader = &readers[turn * turn % (turn < 1500 ? 3 : READERS)];
        mseg_reader ahead = *reader;
        CHECK_OK(mseg_reader_skip(&ahead, turn % 5 ? 1 : 5000));
        check_next(&ahead);
        for (size_t i = 0; i < turn % 4; i++) check_next(reader);
        if (turn % 100 == 99) CHECK_OK(mseg_reader_seek(reader, turn));
    }
}

TEST(four_readers_in_turn_call_the_host_once_for_many_bytes) {
    spy_host spy;
    const mseg_segment segment = spied(&spy);
    mseg_reader readers[4];
    for (size_t i = 0; i < 4; i++) readers[i] = mseg_reader_of(segment);
    for (size_t i = 0; i < 4 * SIZE; i++) check_next(&readers[i % 4]);
    CHECK(spy.calls <= 4 * (SIZE / 2048 + 7));
    CHECK_EQ(spy.bytes_read, 4 * SIZE);
}

TEST(lines_are_found_with_one_call_of_the_host_for_many_of_them) {
    spy_host spy;
    mseg_reader reader = mseg_reader_of(spied(&spy));
    while (mseg_reader_remaining(&reader) > 251) {
        CHECK_EQ(mseg_size(mseg_read_until(&reader, 250)), 250);
    }
    CHECK(spy.calls <= SIZE / 2048 + 7);
}

TEST(a_seek_or_a_new_reader_sees_what_the_host_has_changed_by_itself) {
    spy_host spy;
    mseg_segment segment = spied(&spy);
    uint8_t *bytes;
    spy.inner = patterned(test_native(test_arena(NULL), SIZE));
    bytes = mseg_address(spy.inner);
    mseg_reader reader = mseg_reader_of(segment);
    check_next(&reader);
    bytes[1] = 99;
    CHECK_OK(mseg_reader_seek(&reader, 1));
    CHECK_EQ(mseg_read_u8(&reader), 99);
    bytes[1] = 98;
    reader = mseg_reader_of(segment);
    CHECK_OK(mseg_reader_skip(&reader, 1));
    CHECK_EQ(mseg_read_u8(&reader), 98);
}

TEST(a_reader_gets_every_byte_that_a_shrunken_storage_still_has) {
    const mseg_segment segment = patterned(test_heap(test_arena(NULL), SIZE, 8));
    mseg_reader reader = mseg_reader_of(segment);
    test_heap_shrink(segment, 100);
    for (size_t i = 0; i < 100; i++) check_next(&reader);
    CHECK_EQ(mseg_read_u8(&reader), 0);
    CHECK_STATUS(mseg_reader_status(&reader), MSEG_ERR_DETACHED);
}

TEST(a_fetch_that_fails_is_followed_by_a_read_of_just_the_bytes_that_are_needed) {
    for (size_t call = 1; call <= 3; call++) {
        spy_host spy;
        mseg_reader reader = mseg_reader_of(spied(&spy));
        spy.failing_call = call;
        for (size_t i = 0; i < 1000; i++) check_next(&reader);
        CHECK(spy.calls > call);
    }
}
