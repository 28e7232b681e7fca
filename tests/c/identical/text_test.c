#include "spy.h"
#include "test.h"

#define SIZED(literal) literal, sizeof(literal) - 1
#define BAD "\xef\xbf\xbd"
/* A, e with an acute accent, the euro sign and a smiling face. */
#define MIXED "A\xc3\xa9\xe2\x82\xac\xf0\x9f\x98\x80"

typedef struct coded {
    mseg_encoding encoding;
    const char *bytes;
    size_t size;
    const char *text;
} coded;

static mseg_segment segment_with(test_way way, const char *bytes, size_t size) {
    const mseg_segment segment = test_segment(way, size);
    CHECK_OK(mseg_copy_from(segment, 0, bytes, size));
    return segment;
}

SEGMENT_TEST(each_encoding_writes_its_bytes_and_one_zero_unit) {
    const coded rows[] = {
        {MSEG_UTF8, SIZED(MIXED "\0"), MIXED},
        {MSEG_LATIN1, SIZED("A\xe9??\0"), "A\xc3\xa9??"},
        {MSEG_ASCII, SIZED("A???\0"), "A???"},
        {MSEG_UTF16LE, SIZED("A\0\xe9\0\xac\x20\x3d\xd8\0\xde\0\0"), MIXED},
        {MSEG_UTF16BE, SIZED("\0A\0\xe9\x20\xac\xd8\x3d\xde\0\0\0"), MIXED},
        {MSEG_UTF32LE, SIZED("A\0\0\0\xe9\0\0\0\xac\x20\0\0\0\xf6\1\0\0\0\0\0"), MIXED},
        {MSEG_UTF32BE, SIZED("\0\0\0A\0\0\0\xe9\0\0\x20\xac\0\1\xf6\0\0\0\0\0"), MIXED},
    };
    for (const coded *row = rows; row < rows + 7; row++) {
        mseg_segment segment = test_segment(way, row->size);
        char text[16];
        size_t length;
        test_note("encoding %d", row->encoding);
        CHECK_OK(mseg_fill(segment, 0xff));
        CHECK_OK(mseg_set_string(segment, 0, row->encoding, SIZED(MIXED)));
        CHECK_BYTES(segment, row->bytes, row->size);
        CHECK_OK(mseg_get_string(segment, 0, row->encoding, text, sizeof text, &length));
        CHECK_STRING(text, row->text);
        CHECK_EQ(length, strlen(row->text));
        CHECK_OK(mseg_allocate_string(way.arena, row->encoding, MIXED, MSEG_STRLEN, &segment));
        CHECK_BYTES(segment, row->bytes, row->size);
    }
}

SEGMENT_TEST(malformed_input_becomes_one_replacement_for_each_maximal_subpart) {
    const coded rows[] = {
        {MSEG_UTF8, SIZED("\xed\xa0\x80"), BAD BAD BAD},
        {MSEG_UTF8, SIZED("\xc0\x80\xf5"), BAD BAD BAD},
        {MSEG_UTF8, SIZED("\xe0\x9f\xf0\x8f\xf4\x90"), BAD BAD BAD BAD BAD BAD},
        {MSEG_UTF8, SIZED("\xf0\x9f\x98z\xe2\x82"), BAD "z" BAD},
        {MSEG_ASCII, SIZED("\x80z"), BAD "z"},
        {MSEG_UTF16BE, SIZED("\xd8\x3d\0z"), BAD "z"},
        {MSEG_UTF16BE, SIZED("\xd8\x3d\xff\xfd\xdc\0"), BAD BAD BAD},
        {MSEG_UTF16BE, SIZED("\0z\xd8\x3d\xde"), "z" BAD},
        {MSEG_UTF16LE, SIZED("z\0z"), "z" BAD},
        {MSEG_UTF32BE, SIZED("\0\0\xd8\0\0\x11\0\0\0\0"), BAD BAD BAD},
        {MSEG_UTF32BE, SIZED("\0\0\xfe\xff"), "\xef\xbb\xbf"},
    };
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        const mseg_segment segment = segment_with(way, rows[i].bytes, rows[i].size);
        char text[32];
        size_t length;
        test_note("row %zu", i);
        CHECK_OK(
            mseg_get_text(segment, 0, rows[i].size, rows[i].encoding, text, sizeof text, &length));
        CHECK_STRING(text, rows[i].text);
    }
    mseg_segment string;
    CHECK_OK(mseg_allocate_string(way.arena, MSEG_UTF16BE, SIZED("\xe2\x82z"), &string));
    CHECK_BYTES(string, "\xff\xfd\0z\0\0", 6);
}

SEGMENT_TEST(text_with_a_size_keeps_a_nul_and_has_no_terminator) {
    const mseg_segment segment = segment_with(way, SIZED("........"));
    char text[4];
    size_t size;
    CHECK_OK(mseg_text_size(MSEG_UTF16LE, SIZED("a\0b"), &size));
    CHECK_EQ(size, 6);
    CHECK_OK(mseg_set_text(segment, 1, MSEG_UTF16LE, SIZED("a\0b"), &size));
    CHECK_BYTES(segment, ".a\0\0\0b\0.", 8);
    CHECK_OK(mseg_get_text(segment, 1, size, MSEG_UTF16LE, text, sizeof text, &size));
    CHECK(size == 3 && memcmp(text, "a\0b", 4) == 0);
    CHECK_OK(mseg_string_size(segment, 1, MSEG_UTF16LE, &size));
    CHECK_EQ(size, 2);
    CHECK_OK(mseg_set_text(segment, 8, MSEG_UTF8, NULL, 0, &size));
    CHECK_EQ(size, 0);
}

SEGMENT_TEST(long_text_survives_wherever_its_code_points_fall) {
    enum { ASCII = 2500, REPEATS = 300, LENGTH = ASCII + REPEATS * (sizeof MIXED - 1) };
    static const mseg_encoding encodings[] = {MSEG_UTF8, MSEG_UTF16LE, MSEG_UTF32BE};
    static char original[LENGTH + 1];
    static char text[LENGTH + 1];
    const mseg_segment segment = test_segment(way, 4 * LENGTH);
    memset(original, 'x', ASCII);
    for (size_t i = ASCII; i < LENGTH; i++) original[i] = MIXED[(i - ASCII) % (sizeof MIXED - 1)];
    for (size_t turn = 0; turn < 3 * 11; turn++) {
        const mseg_encoding encoding = encodings[turn % 3];
        size_t length;
        CHECK_OK(mseg_set_string(segment, 1, encoding, original + turn / 3, MSEG_STRLEN));
        CHECK_OK(mseg_get_string(segment, 1, encoding, text, sizeof text, &length));
        CHECK(length == LENGTH - turn / 3 && strcmp(text, original + turn / 3) == 0);
    }
}

SEGMENT_TEST(the_search_for_a_terminator_stays_inside_the_segment) {
    mseg_segment part;
    size_t size = 9;
    CHECK_OK(mseg_slice(segment_with(way, SIZED("xabc\0\0\0\0\0\0\0\0")), 0, 8, &part));
    CHECK_STATUS(mseg_string_size(part, 1, MSEG_UTF32LE, &size), MSEG_ERR_UNTERMINATED);
    CHECK_STATUS(mseg_string_size(part, 7, MSEG_UTF16LE, &size), MSEG_ERR_UNTERMINATED);
    CHECK_STATUS(mseg_string_size(part, 9, MSEG_UTF8, &size), MSEG_ERR_BOUNDS);
    CHECK_OK(mseg_slice(part, 0, 4, &part));
    CHECK_STATUS(mseg_get_string(part, 0, MSEG_UTF8, NULL, 0, &size), MSEG_ERR_UNTERMINATED);
    CHECK_STATUS(mseg_get_text(part, 1, 4, MSEG_UTF8, NULL, 0, &size), MSEG_ERR_BOUNDS);
    CHECK_EQ(size, 9);
}

SEGMENT_TEST(what_does_not_fit_changes_nothing) {
    const mseg_segment segment = segment_with(way, SIZED("\xe9\xe9\xe9\0"));
    char text[] = "......";
    size_t size;
    CHECK_STATUS(mseg_set_string(segment, 0, MSEG_UTF8, SIZED("abcd")), MSEG_ERR_BOUNDS);
    CHECK_STATUS(mseg_set_text(segment, 1, MSEG_UTF8, SIZED("abcd"), &size), MSEG_ERR_BOUNDS);
    CHECK_STATUS(mseg_set_string(segment, SIZE_MAX, MSEG_UTF8, SIZED("")), MSEG_ERR_BOUNDS);
    CHECK_BYTES(segment, "\xe9\xe9\xe9\0", 4);
    CHECK_OK(mseg_get_string(segment, 0, MSEG_LATIN1, NULL, 0, &size));
    CHECK_EQ(size, 6);
    CHECK_STATUS(mseg_get_string(segment, 0, MSEG_LATIN1, text, 6, &size), MSEG_ERR_BOUNDS);
    CHECK_STRING(text, "......");
}

SEGMENT_TEST(text_needs_permission_and_a_lifetime) {
    mseg_segment segment = test_segment(way, 4);
    size_t size;
    CHECK_STATUS(mseg_set_text(mseg_as_readonly(segment), 0, MSEG_UTF8, "", 0, &size),
                 MSEG_ERR_READONLY);
    CHECK_OK(mseg_arena_close(way.arena));
    CHECK_STATUS(mseg_get_text(segment, 0, 0, MSEG_UTF8, NULL, 0, &size), MSEG_ERR_CLOSED);
    CHECK_STATUS(mseg_allocate_string(way.arena, MSEG_UTF8, "", 0, &segment), MSEG_ERR_CLOSED);
}

TEST(a_buffer_that_has_shrunk_is_not_half_written) {
    static char text[3000];
    const mseg_segment segment = test_heap(test_arena(NULL), 4000, 1);
    uint8_t first;
    size_t size;
    memset(text, 'x', sizeof text);
    test_heap_shrink(segment, 2000);
    CHECK_STATUS(mseg_set_string(segment, 0, MSEG_UTF8, text, sizeof text), MSEG_ERR_DETACHED);
    CHECK_OK(mseg_get_u8(segment, 0, &first));
    CHECK_EQ(first, 0);
    CHECK_STATUS(mseg_get_text(segment, 0, 4000, MSEG_UTF8, NULL, 0, &size), MSEG_ERR_DETACHED);
    CHECK_STATUS(mseg_string_size(segment, 2000, MSEG_UTF8, &size), MSEG_ERR_DETACHED);
}

static void lengthen_after_measuring(void *context) {
    const spy_host *const spy = context;
    if (spy->bytes_read >= 4) CHECK_OK(mseg_fill(spy->inner, 0xe9));
}

TEST(text_that_grows_while_it_is_read_cannot_overrun_the_buffer) {
    static spy_host spy;
    const mseg_segment segment = spy_heap(&spy, test_arena(NULL), 4);
    char text[] = ".........";
    size_t length;
    spy.during = lengthen_after_measuring;
    spy.context = &spy;
    CHECK_STATUS(mseg_get_text(segment, 0, 4, MSEG_LATIN1, text, 5, &length), MSEG_ERR_BOUNDS);
    CHECK_STRING(text + 5, "....");
}

TEST(the_callers_bytes_may_lie_beside_the_text_but_not_over_it) {
    char bytes[8] = "abc";
    mseg_segment segment;
    size_t length;
    CHECK_OK(mseg_segment_of(bytes, sizeof bytes, &segment));
    CHECK_STATUS(mseg_set_string(segment, 2, MSEG_UTF8, bytes, 3), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_get_string(segment, 1, MSEG_UTF8, bytes, 8, &length), MSEG_ERR_ARGUMENT);
    CHECK_OK(mseg_set_string(segment, 3, MSEG_UTF8, bytes, 3));
    CHECK_STRING(bytes, "abcabc");
}

TEST(null_arguments_and_unknown_encodings_are_refused) {
    const mseg_arena arena = test_arena(NULL);
    const mseg_encoding unknown = (mseg_encoding)7;
    mseg_segment segment = test_native(arena, 8);
    size_t size;
    CHECK_STATUS(mseg_get_string(segment, 0, unknown, NULL, 0, &size), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_get_string(segment, 0, MSEG_UTF8, NULL, 1, &size), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_get_string(segment, 0, MSEG_UTF8, NULL, 0, NULL), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_string_size(segment, 0, unknown, &size), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_string_size(segment, 0, MSEG_UTF8, NULL), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_set_string(segment, 0, unknown, "", 0), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_set_string(segment, 0, MSEG_UTF8, NULL, MSEG_STRLEN), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_set_text(segment, 0, MSEG_UTF8, "", 0, NULL), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_text_size(MSEG_UTF8, "", 0, NULL), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_text_size(MSEG_UTF8, NULL, 1, &size), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_allocate_string(arena, MSEG_UTF8, "", 0, NULL), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_allocate_string(arena, unknown, "", 0, &segment), MSEG_ERR_ARGUMENT);
    CHECK(!mseg_is_alive(segment));
}
