/* What the default fault handler and the default reporter do to a real process. */
#define MSEG_DEBUG
#include "child.h"
#include "test.h"

#include <signal.h>
#include <stdio.h>

static child_result result;

static int read_out_of_range(void *index) {
    static uint8_t bytes[8];
    const mseg_span_u8 span = {bytes, 4};
    return MSEG_AT(span, *(size_t *)index);
}

TEST(a_span_fault_prints_the_index_and_aborts) {
    child_run(read_out_of_range, &(size_t){6}, &result);
    CHECK_SAYS(result, "memseg: bounds: index 6 is outside a span of 4 elements\n");
    CHECK_EQ(result.signal, SIGABRT);
}

static void return_from_fault(size_t index, size_t count) {
    fprintf(stderr, "handled %zu of %zu\n", index, count);
}

TEST(a_fault_handler_that_returns_does_not_let_the_access_happen) {
    CHECK(!mseg_set_fault_handler(return_from_fault));
    child_run(read_out_of_range, &(size_t){4}, &result);
    CHECK(mseg_set_fault_handler(NULL) == return_from_fault);
    CHECK_SAYS(result, "handled 4 of 4\nmemseg: bounds");
    CHECK_EQ(result.signal, SIGABRT);
}

static int overrun_and_reuse(void *name) {
    mseg_arena arena;
    CHECK_OK(mseg_arena_open(&(mseg_arena_options){.name = name}, &arena));
    const mseg_segment segment = test_native(arena, 12);
    ((char *)mseg_address(segment))[12] = 1;
    CHECK_STATUS(mseg_arena_close(arena), MSEG_ERR_CORRUPT);
    CHECK_STATUS(mseg_fill(segment, 0), MSEG_ERR_CLOSED);
    return 0;
}

TEST(the_default_reporter_prints_what_and_where_and_the_program_goes_on) {
    child_run(overrun_and_reuse, "100%s frame", &result);
    CHECK_SAYS(result, "memseg: corrupt: write past the end\n    12 bytes at 0");
    CHECK_SAYS(result, "memseg: closed: use after the lifetime ended\n    arena 100%s frame\n");
    CHECK_SAYS(result, "    opened at " __FILE__ ":");
    CHECK_SAYS(result, "    ended at " __FILE__ ":");
    CHECK_EQ(result.exit_code, 0);
}
