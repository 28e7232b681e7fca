/* Compiled with -masm=intel, where operands in the wrong order would still assemble. */
#include "test.h"

SEGMENT_TEST(the_inline_paths_work_in_intel_syntax) {
    static volatile size_t size = 7;
    const mseg_segment a = test_segment(way, size);
    const mseg_segment b = test_segment(way, size);
    size_t offset;
    uint8_t value;
    CHECK_OK(mseg_fill(a, 1));
    CHECK_OK(mseg_fill(b, 1));
    CHECK_OK(mseg_set_u8(b, 5, 2));
    CHECK_OK(mseg_get_u8(b, 5, &value));
    CHECK_OK(mseg_mismatch(a, b, &offset));
    CHECK(value == 2 && offset == 5);
    CHECK_OK(mseg_arena_close(way.arena));
    CHECK_STATUS(mseg_get_u8(b, 5, &value), MSEG_ERR_CLOSED);
}
