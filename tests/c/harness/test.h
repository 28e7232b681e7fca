/* The C test harness. Tests register themselves, and each runs in a process or a Wasm instance of
 * its own, so a failed check simply ends it. A test that leaves an arena open fails. */
#ifndef MEMSEG_TEST_H
#define MEMSEG_TEST_H

#include <memseg/memseg.h>

/* ---- Defining tests ---- */

/* One of the ways in which a SEGMENT_TEST or a BORROW_TEST is run. */
typedef struct test_way {
    mseg_arena arena; /* confined or shared; the test may close it */
    bool shared;
    bool heap;       /* the kind of segment that test_segment makes */
    unsigned demand; /* 0 or MSEG_COPY: add it to the flags of every borrow */
    bool copies;     /* whether such a borrow turns out to be a copy */
} test_way;

/* TEST(a_sentence_about_behaviour) { ... } */
#define TEST(name)                                                       \
    static void name(void);                                              \
    __attribute__((constructor)) static void register_##name(void) {     \
        static test_case entry = {__FILE__, #name, name, NULL, 0, NULL}; \
        test_register(&entry);                                           \
    }                                                                    \
    static void name(void)

/* The body sees `way`, and runs over native and heap segments of confined and shared arenas. */
#define SEGMENT_TEST(name) TEST_WAYS(name, 4)
/* The same, each both direct, where the memory allows, and by forced copy. */
#define BORROW_TEST(name) TEST_WAYS(name, 8)

/* ---- Checks. Any thread may make them, and each argument is evaluated once. ---- */

#define CHECK(condition) ((condition) ? (void)0 : test_fail(__FILE__, __LINE__, "%s", #condition))
/* For integers. */
#define CHECK_EQ(actual, expected) \
    test_equal(__FILE__, __LINE__, #actual, (int64_t)(actual), (int64_t)(expected))
#define CHECK_STATUS(call, expected) test_status(__FILE__, __LINE__, #call, call, expected)
#define CHECK_OK(call) test_status(__FILE__, __LINE__, #call, call, MSEG_OK)
#define CHECK_STRING(actual, expected) test_string(__FILE__, __LINE__, #actual, actual, expected)
/* That a segment holds exactly these `size` bytes. */
#define CHECK_BYTES(segment, bytes, size) \
    test_bytes(__FILE__, __LINE__, #segment, segment, bytes, size)

/* Says which turn of a loop this thread is in, for the message of a failed check. */
MSEG__PRINTF(1, 2) void test_note(const char *format, ...);

/* ---- Fixtures. What they make lasts until the test ends. ---- */

/* An arena that is closed for the test if it is still open. `options` may be NULL. */
mseg_arena test_arena(const mseg_arena_options *options);
/* Zeroed, and aligned to 16. */
mseg_segment test_native(mseg_arena arena, size_t size);
/* Zeroed. Natively its storage keeps moving (moving_heap.h); in Wasm it is an ArrayBuffer. */
mseg_segment test_heap(mseg_arena arena, size_t size, size_t max_alignment);
/* Take the storage of a test_heap segment, or its end, away: MSEG_ERR_DETACHED from then on. */
void test_heap_detach(mseg_segment segment);
void test_heap_shrink(mseg_segment segment, size_t size);
/* Zeroed, of the way's kind and arena, and aligned to at least 8. */
mseg_segment test_segment(test_way way, size_t size);
/* Calls `cleanup(context)` when the test ends, last first. */
void test_at_end(mseg_cleanup *cleanup, void *context);

/* Runs `body`, and returns whether test_throw cut it short: by longjmp natively, and by a
 * JavaScript exception in Wasm. The borrows that it had taken are then released. */
bool test_catch(void (*body)(void *context), void *context);
__attribute__((noreturn)) void test_throw(void);

/* ---- What the macros are made of ---- */

typedef struct test_case {
    const char *file, *name;
    void (*run)(void);
    void (*run_way)(test_way way);
    unsigned ways;
    struct test_case *next;
} test_case;

#define TEST_WAYS(name, ways)                                               \
    static void name(test_way way);                                         \
    __attribute__((constructor)) static void register_##name(void) {        \
        static test_case entry = {__FILE__, #name, NULL, name, ways, NULL}; \
        test_register(&entry);                                              \
    }                                                                       \
    static void name(test_way way)

void test_register(test_case *entry);
__attribute__((noreturn)) MSEG__PRINTF(3, 4) void test_fail(const char *file, int line,
                                                            const char *format, ...);
void test_string(const char *file, int line, const char *text, const char *actual,
                 const char *expected);
void test_bytes(const char *file, int line, const char *text, mseg_segment segment,
                const void *bytes, size_t size);

/* Inline, so that static analysis sees that a failed check does not return. */
static inline void test_equal(const char *file, int line, const char *text, int64_t actual,
                              int64_t expected) {
    if (actual == expected) return;
    test_fail(file, line, "%s is %lld, not %lld", text, (long long)actual, (long long)expected);
}

static inline void test_status(const char *file, int line, const char *text, mseg_status actual,
                               mseg_status expected) {
    if (actual == expected) return;
    test_fail(file, line, "%s gave %s, not %s", text, mseg_status_name(actual),
              mseg_status_name(expected));
}

#endif
