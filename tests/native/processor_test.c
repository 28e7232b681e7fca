#include "../../src/platform/processor.h"
#include "test.h"

/* A level too low would pass every other test, and only be slow. */
#ifdef __x86_64__
TEST(the_vector_level_is_the_one_that_the_compilers_own_test_finds) {
    const bool has_wide =
        __builtin_cpu_supports("avx512vbmi2") && __builtin_cpu_supports("avx512bw");
    const int expected = has_wide                          ? MSEG__HAS_AVX512
                         : __builtin_cpu_supports("avx2")  ? MSEG__HAS_AVX2
                         : __builtin_cpu_supports("ssse3") ? MSEG__HAS_SSSE3
                                                           : MSEG__HAS_SSE2;
    CHECK_EQ(mseg__vectors(), expected);
    CHECK_EQ(mseg__known_vector_level, expected);
}
#endif
