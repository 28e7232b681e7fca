/* The list of tests, the checks, and the fixtures that are the same on every target. */
#include "target.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { TEXT_SIZE = 256 };

typedef struct ending {
    struct ending *next;
    mseg_cleanup *cleanup;
    void *context;
} ending;

static test_case *cases;
static ending *endings;
static char way_text[TEXT_SIZE];
static MSEG__THREAD_LOCAL char note[TEXT_SIZE];

static bool sorts_before(const test_case *a, const test_case *b) {
    const int order = strcmp(a->file, b->file);
    return (order ? order : strcmp(a->name, b->name)) < 0;
}

void test_register(test_case *entry) {
    test_case **link = &cases;
    while (*link && sorts_before(*link, entry)) link = &(*link)->next;
    entry->next = *link;
    *link = entry;
}

size_t test_count(void) {
    size_t count = 0;
    for (const test_case *entry = cases; entry; entry = entry->next) count++;
    return count;
}

static const test_case *case_at(size_t index) {
    const test_case *entry = cases;
    for (; entry && index > 0; index--) entry = entry->next;
    CHECK(entry);
    return entry;
}

const char *test_name(size_t index) {
    static char name[TEXT_SIZE];
    const test_case *const entry = case_at(index);
    const char *const slash = strrchr(entry->file, '/');
    const char *const file = slash ? slash + 1 : entry->file;
    const char *const suffix = strstr(file, "_test.c");
    const size_t length = suffix ? (size_t)(suffix - file) : strlen(file);
    snprintf(name, sizeof name, "%.*s/%s", (int)length, file, entry->name);
    return name;
}

void test_note(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(note, sizeof note, format, arguments);
    va_end(arguments);
}

void test_fail(const char *file, int line, const char *format, ...) {
    char problem[4 * TEXT_SIZE];
    char message[8 * TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problem, sizeof problem, format, arguments);
    va_end(arguments);
    snprintf(message, sizeof message, "%s:%d: %s%s%s%s", file, line, problem, way_text,
             *note ? "\n    at " : "", note);
    test_abort(message);
}

void test_string(const char *file, int line, const char *text, const char *actual,
                 const char *expected) {
    if (actual && strcmp(actual, expected) == 0) return;
    test_fail(file, line, "%s is \"%s\", not \"%s\"", text, actual ? actual : "(null)", expected);
}

void test_bytes(const char *file, int line, const char *text, mseg_segment segment,
                const void *bytes, size_t size) {
    if (mseg_size(segment) != size) {
        test_fail(file, line, "%s has %zu bytes, not %zu", text, mseg_size(segment), size);
    }
    const unsigned char *const expected = bytes;
    unsigned char *const actual = calloc(1, size + 1);
    CHECK(actual);
    test_status(file, line, text, mseg_copy_to(segment, 0, actual, size), MSEG_OK);
    for (size_t i = 0; i < size; i++) {
        if (actual[i] == expected[i]) continue;
        test_fail(file, line, "byte %zu of %s is %u, not %u", i, text, actual[i], expected[i]);
    }
    free(actual);
}

void test_at_end(mseg_cleanup *cleanup, void *context) {
    ending *const entry = malloc(sizeof *entry);
    CHECK(entry);
    entry->cleanup = cleanup;
    entry->context = context;
    entry->next = __atomic_exchange_n(&endings, entry, __ATOMIC_ACQ_REL);
}

static void close_if_open(void *context) {
    const mseg_arena arena = *(mseg_arena *)context;
    free(context);
    if (mseg_arena_is_alive(arena)) CHECK_OK(mseg_arena_close(arena));
}

mseg_arena test_arena(const mseg_arena_options *options) {
    mseg_arena *const kept = malloc(sizeof *kept);
    CHECK(kept);
    CHECK_OK(mseg_arena_open(options, kept));
    const mseg_arena arena = *kept;
    test_at_end(close_if_open, kept);
    return arena;
}

mseg_segment test_native(mseg_arena arena, size_t size) {
    mseg_segment segment;
    CHECK_OK(mseg_allocate(arena, size, 16, &segment));
    return segment;
}

mseg_segment test_segment(test_way way, size_t size) {
    return way.heap ? test_heap(way.arena, size, 8) : test_native(way.arena, size);
}

static void end_test(void) {
    test_note("the end of the test");
    while (endings) {
        const ending entry = *endings;
        free(endings);
        endings = entry.next;
        entry.cleanup(entry.context);
    }
    CHECK_EQ(mseg_stats().open_arenas, 0);
    CHECK_EQ(mseg_stats().live_bytes, 0);
    *note = *way_text = '\0';
}

static test_way begin_way(unsigned number) {
    test_way way = {.heap = number & 1, .shared = number & 2, .demand = number & 4 ? MSEG_COPY : 0};
    way.copies = way.demand || (way.heap && !test_heap_is_lent);
    way.arena = test_arena(way.shared ? &(mseg_arena_options){.shared = true} : NULL);
    snprintf(way_text, sizeof way_text, "\n    on a %s segment of a %s arena%s",
             way.heap ? "heap" : "native", way.shared ? "shared" : "confined",
             way.demand ? ", by forced copy" : "");
    return way;
}

void test_run(size_t index) {
    const test_case *const entry = case_at(index);
    if (entry->run) {
        entry->run();
        end_test();
    }
    for (unsigned number = 0; number < entry->ways; number++) {
        entry->run_way(begin_way(number));
        end_test();
    }
}
