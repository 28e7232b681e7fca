#include "test.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef _WIN32
#include <windows.h>
#else
#include <sys/mman.h>
#endif

static char path[4096];
static int file;

static void remove_file(void *context) {
    (void)context;
    close(file);
    unlink(path);
}

/* Makes the test's file: a hole of `offset` bytes, and then `text`. */
static void make_file(uint64_t offset, const char *text) {
    const char *const folder = getenv("TMPDIR");
    snprintf(path, sizeof path, "%s/memseg-%d-XXXXXX", folder ? folder : "/tmp", (int)getpid());
    file = mkstemp(path);
#ifdef _WIN32
    /* There mkstemp lets nothing else open the file. */
    CHECK_EQ(close(file), 0);
    file = open(path, O_RDWR | O_BINARY | O_CREAT, 0600);
#endif
    CHECK(file >= 0);
    test_at_end(remove_file, NULL);
    CHECK_EQ(lseek(file, (off_t)offset, SEEK_SET), offset);
    CHECK_EQ(write(file, text, (unsigned)strlen(text)), strlen(text));
}

static void check_file(uint64_t offset, const char *expected) {
    char text[16] = "";
    CHECK_EQ(lseek(file, (off_t)offset, SEEK_SET), offset);
    CHECK(read(file, text, sizeof text - 1) >= 0);
    CHECK_STRING(text, expected);
}

static mseg_segment map(mseg_arena arena, mseg_map_mode mode, uint64_t offset, size_t size) {
    mseg_segment segment;
    CHECK_OK(mseg_map_file(arena, path, mode, offset, size, &segment));
    return segment;
}

#ifdef _WIN32
static bool is_mapped(char *address) {
    MEMORY_BASIC_INFORMATION region;
    return VirtualQuery(address, &region, sizeof region) && region.State != MEM_FREE;
}

/* The lowest that is free, which a handle left open would change. */
static intptr_t next_descriptor(void) {
    HANDLE handles[] = {CreateEventA(NULL, 0, 0, NULL), CreateEventA(NULL, 0, 0, NULL)};
    CHECK(CloseHandle(handles[1]) && CloseHandle(handles[0]));
    return (intptr_t)handles[0] + (intptr_t)handles[1];
}

static const char *make_special_file(void) {
    return "NUL";
}

TEST(a_path_is_utf_8) {
    const mseg_arena arena = test_arena(NULL);
    mseg_segment segment;
    FILE *const made = _wfopen(L"memseg-\u00e9\u4e16", L"wb");
    CHECK(made && fputs("abc", made) >= 0 && fclose(made) == 0);
    CHECK_OK(mseg_map_file(arena, "memseg-\u00e9\u4e16", MSEG_MAP_READ, 0, 3, &segment));
    CHECK_BYTES(segment, "abc", 3);
    CHECK_STATUS(mseg_map_file(arena, "memseg-\xe9", MSEG_MAP_READ, 0, 3, &segment), MSEG_ERR_IO);
    CHECK_EQ(errno, EILSEQ);
    CHECK_OK(mseg_arena_close(arena));
    CHECK_EQ(_wunlink(L"memseg-\u00e9\u4e16"), 0);
}
#else
static bool is_mapped(char *address) {
    return msync(address - (uintptr_t)address % (uintptr_t)getpagesize(), 1, MS_ASYNC) == 0;
}

/* The lowest that is free, which a descriptor left open would change. */
static intptr_t next_descriptor(void) {
    const int lowest = dup(file);
    CHECK(lowest >= 0 && close(lowest) == 0);
    return lowest;
}

static const char *make_special_file(void) {
    CHECK_EQ(mkfifo(path, 0600), 0);
    return path;
}
#endif

TEST(a_file_mapped_for_reading_is_a_read_only_segment_from_any_offset) {
    make_file(70001, "abcdef");
    const mseg_arena arena = test_arena(NULL);
    const mseg_segment segment = map(arena, MSEG_MAP_READ, 70002, 3);
    CHECK_BYTES(segment, "bcd", 3);
    CHECK_STATUS(mseg_set_u8(segment, 0, 1), MSEG_ERR_READONLY);
    CHECK_BYTES(map(arena, MSEG_MAP_READ, 70005, MSEG_TO_END), "ef", 2);
    CHECK_EQ(mseg_stats().live_bytes, 0);
}

TEST(writes_reach_the_file_unless_the_mapping_is_private) {
    make_file(0, "abcdef");
    const mseg_arena arena = test_arena(NULL);
    const mseg_segment shared = map(arena, MSEG_MAP_READ_WRITE, 1, 4);
    const mseg_segment private = map(arena, MSEG_MAP_PRIVATE, 0, MSEG_TO_END);
    mseg_segment part;
    CHECK_OK(mseg_fill(private, 'p'));
    CHECK_OK(mseg_flush(private));
    CHECK_OK(mseg_slice(shared, 1, 2, &part));
    CHECK_OK(mseg_fill(part, 'X'));
    CHECK_OK(mseg_flush(part));
    check_file(0, "abXXef");
    CHECK_BYTES(private, "pppppp", 6);
}

TEST(the_mapping_ends_with_the_lifetime_but_not_during_a_borrow) {
    make_file(0, "abc");
    const mseg_arena arena = test_arena(&(mseg_arena_options){.shared = true});
    const mseg_segment segment = map(arena, MSEG_MAP_READ, 1, MSEG_TO_END);
    mseg_borrow borrow;
    mseg_const_span_u8 span;
    CHECK_OK(mseg_borrow_const_u8(segment, 0, 2, MSEG_READ, &borrow, &span));
    CHECK_OK(mseg_arena_retire(arena));
    CHECK_STATUS(mseg_flush(segment), MSEG_ERR_CLOSED);
    CHECK_EQ(MSEG_AT(span, 1), 'c');
    CHECK(is_mapped(mseg_address(segment)));
    CHECK_OK(mseg_release(borrow));
    CHECK(!is_mapped(mseg_address(segment)));
}

TEST(the_global_arena_keeps_a_mapping_for_ever) {
    make_file(0, "abc");
    CHECK_BYTES(map(mseg_arena_global(), MSEG_MAP_READ, 0, 3), "abc", 3);
}

TEST(an_empty_file_is_an_empty_segment) {
    make_file(0, "");
    const mseg_segment segment = map(test_arena(NULL), MSEG_MAP_READ_WRITE, 0, MSEG_TO_END);
    CHECK_EQ(mseg_size(segment), 0);
    CHECK(mseg_address(segment));
    CHECK_OK(mseg_flush(segment));
}

TEST(a_file_above_4_gib_is_mapped_from_a_high_offset_or_whole_if_it_fits) {
    const uint64_t high = (UINT64_C(1) << 32) + 5;
    make_file(high, "abc");
    const mseg_arena arena = test_arena(NULL);
    CHECK_BYTES(map(arena, MSEG_MAP_READ, high, MSEG_TO_END), "abc", 3);
#if SIZE_MAX == UINT32_MAX
    mseg_segment whole;
    CHECK_STATUS(mseg_map_file(arena, path, MSEG_MAP_READ, 0, MSEG_TO_END, &whole),
                 MSEG_ERR_MEMORY);
#else
    const mseg_segment whole = map(arena, MSEG_MAP_READ_WRITE, 0, MSEG_TO_END);
    CHECK_EQ(mseg_size(whole), high + 3);
    CHECK_OK(mseg_set_u8(whole, (size_t)high + 1, 'X'));
    CHECK_OK(mseg_flush(whole));
    check_file(high, "aXc");
    check_file(6, "");
#endif
}

TEST(a_range_beyond_the_file_is_refused) {
    make_file(0, "abc");
    const mseg_arena arena = test_arena(NULL);
    mseg_segment segment = map(arena, MSEG_MAP_READ_WRITE, 3, 0);
    CHECK_STATUS(mseg_map_file(arena, path, MSEG_MAP_READ_WRITE, 1, 3, &segment), MSEG_ERR_BOUNDS);
    CHECK(!mseg_is_alive(segment));
    CHECK_STATUS(mseg_map_file(arena, path, MSEG_MAP_READ, 4, MSEG_TO_END, &segment),
                 MSEG_ERR_BOUNDS);
    CHECK_STATUS(mseg_map_file(arena, path, MSEG_MAP_READ, UINT64_MAX, 2, &segment),
                 MSEG_ERR_BOUNDS);
    check_file(0, "abc");
}

TEST(what_is_not_a_regular_file_is_an_io_error_with_errno) {
    make_file(0, "");
    const mseg_arena arena = test_arena(NULL);
    mseg_segment segment;
    CHECK(close(file) == 0 && unlink(path) == 0);
    file = -1;
    CHECK_STATUS(mseg_map_file(arena, path, MSEG_MAP_READ_WRITE, 0, 0, &segment), MSEG_ERR_IO);
    CHECK_EQ(errno, ENOENT);
    CHECK_STATUS(mseg_map_file(arena, ".", MSEG_MAP_READ, 0, 0, &segment), MSEG_ERR_IO);
    CHECK_EQ(errno, EISDIR);
    CHECK_STATUS(mseg_map_file(arena, make_special_file(), MSEG_MAP_READ, 0, 0, &segment),
                 MSEG_ERR_IO);
    CHECK_EQ(errno, ENODEV);
}

TEST(no_descriptor_stays_open_whatever_the_outcome) {
    make_file(0, "abc");
    const mseg_arena arena = test_arena(NULL);
    const intptr_t lowest = next_descriptor();
    mseg_segment segment;
    map(arena, MSEG_MAP_READ, 0, 3);
    map(arena, MSEG_MAP_READ_WRITE, 0, 3);
    CHECK_STATUS(mseg_map_file(arena, path, MSEG_MAP_READ, 0, 4, &segment), MSEG_ERR_BOUNDS);
    CHECK_OK(mseg_arena_close(arena));
    CHECK_STATUS(mseg_map_file(arena, path, MSEG_MAP_READ, 0, 3, &segment), MSEG_ERR_CLOSED);
    CHECK_EQ(next_descriptor(), lowest);
}

TEST(bad_arguments_and_heap_segments_are_refused) {
    const mseg_arena arena = test_arena(NULL);
    mseg_segment segment;
    CHECK_STATUS(mseg_map_file(arena, NULL, MSEG_MAP_READ, 0, 0, &segment), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_map_file(arena, ".", (mseg_map_mode)3, 0, 0, &segment), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_map_file(arena, ".", MSEG_MAP_READ, 0, 0, NULL), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_flush(test_heap(arena, 8, 8)), MSEG_ERR_UNSUPPORTED);
    CHECK_OK(mseg_flush(test_native(arena, 8)));
}

TEST(a_page_of_a_file_of_5_gib_can_be_mapped_even_with_32_bit_pointers) {
    const uint64_t high = UINT64_C(5) << 30;
    make_file(high, "abcdef");
    const mseg_arena arena = test_arena(NULL);
    CHECK_BYTES(map(arena, MSEG_MAP_READ, 0, 4096), (char[4096]){0}, 4096);
    CHECK_OK(mseg_fill(map(arena, MSEG_MAP_READ_WRITE, high + 1, 2), 'X'));
    check_file(high, "aXXdef");
}
