/* AddressSanitizer must see misuse of arena memory as it sees misuse of malloc's. */
#include "child.h"
#include "test.h"

#include <stdio.h>

/* Naming the frames of each report would take most of the time. */
const char *__asan_default_options(void) {
    return "symbolize=0";
}

static const size_t sizes[] = {1, 24, 700, 100000};

typedef struct victim {
    mseg_arena arena;
    mseg_borrow borrow;
    volatile uint8_t *bytes;
    size_t size;
} victim;

/* A span's raw pointer to an allocation with a neighbour on either side. */
static victim borrow_bytes(const void *variant, unsigned demand) {
    const size_t number = *(const size_t *)variant;
    const mseg_arena_options options[] = {{.name = "named"}, {.shared = true}};
    victim made = {.size = sizes[number % 4]};
    mseg_span_u8 span;
    CHECK_OK(mseg_arena_close(test_arena(NULL)));
    made.arena = test_arena(number < 4 ? NULL : &options[number / 4 - 1]);
    (void)test_native(made.arena, 16);
    const mseg_segment segment = test_native(made.arena, made.size);
    (void)test_native(made.arena, 16);
    CHECK_OK(mseg_borrow_u8(segment, 0, made.size, MSEG_WRITE | demand, &made.borrow, &span));
    made.bytes = span.data;
    return made;
}

/* Runs the misuse on each size of the first `kinds` kinds of arena. */
static void check_reported(int (*misuse)(void *variant), size_t kinds, const char *report) {
    static child_result result;
    for (size_t variant = 0; variant < 4 * kinds; variant++) {
        test_note("variant %zu", variant);
        child_run(misuse, &variant, &result);
        CHECK_SAYS(result, report);
        CHECK_EQ(result.exit_code == 0, !*report);
    }
}

static int stay_inside(void *variant) {
    const victim made = borrow_bytes(variant, 0);
    made.bytes[0] = made.bytes[made.size - 1] = 1;
    CHECK_OK(mseg_release(made.borrow));
    CHECK_OK(mseg_arena_close(made.arena));
    return 0;
}

TEST(a_correct_program_is_not_reported) {
    check_reported(stay_inside, 3, "");
}

static int overrun(void *variant) {
    const victim made = borrow_bytes(variant, 0);
    made.bytes[made.size] = 1;
    return 0;
}

TEST(an_overrun_through_a_spans_pointer_is_reported) {
    check_reported(overrun, 3, "AddressSanitizer: heap-buffer-overflow");
}

static int underrun(void *variant) {
    return borrow_bytes(variant, 0).bytes[-1] * 0;
}

TEST(a_read_before_the_start_is_reported) {
    check_reported(underrun, 1, "AddressSanitizer: heap-buffer-overflow");
}

static int use_after(void *variant, mseg_status (*end)(mseg_arena)) {
    const victim made = borrow_bytes(variant, 0);
    CHECK_OK(mseg_release(made.borrow));
    CHECK_OK(end(made.arena));
    /* A new owner of the same chunk would hide the fault. */
    (void)test_native(mseg_arena_is_alive(made.arena) ? made.arena : test_arena(NULL), 600);
    made.bytes[0] = 1;
    return 0;
}

static int use_after_close(void *variant) {
    return use_after(variant, mseg_arena_close);
}

TEST(a_use_after_close_is_reported) {
    check_reported(use_after_close, 3, "AddressSanitizer: heap-use-after-free");
}

static int use_after_reset(void *variant) {
    return use_after(variant, mseg_arena_reset);
}

TEST(a_use_after_reset_is_reported) {
    check_reported(use_after_reset, 2, "AddressSanitizer: heap-use-after-free");
}

static int use_after_release(void *variant) {
    const victim made = borrow_bytes(variant, MSEG_COPY);
    CHECK_OK(mseg_release(made.borrow));
    made.bytes[0] = 1;
    return 0;
}

TEST(a_use_of_a_copy_after_its_release_is_reported) {
    check_reported(use_after_release, 1, "AddressSanitizer: heap-use-after-free");
}

/* The second growth is in place, in the spare room of the first. */
static int overrun_grown(void *variant) {
    const size_t size = 10 + sizes[*(size_t *)variant];
    const mseg_arena arena = test_arena(NULL);
    mseg_segment grown;
    CHECK_OK(mseg_grow(arena, test_native(arena, 1), size, &grown));
    CHECK_OK(mseg_grow(arena, grown, size + 2, &grown));
    CHECK_OK(mseg_fill(grown, 1));
    fputs("filled\n", stderr);
    ((volatile char *)mseg_address(grown))[size + 2] = 1;
    return 0;
}

TEST(an_overrun_into_the_spare_room_of_a_grown_segment_is_reported) {
    check_reported(overrun_grown, 1, "filled\n====");
}

static int use_after_free(void *variant) {
    const mseg_arena arena = test_arena(NULL);
    char *const block = mseg_calloc(arena, 1, sizes[*(size_t *)variant]);
    CHECK_OK(mseg_free(arena, block));
    return *(volatile char *)block;
}

TEST(a_use_of_a_hooks_block_after_its_free_is_reported) {
    check_reported(use_after_free, 1, "AddressSanitizer: heap-use-after-free");
}
