#include "../../../src/platform/processor.h"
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
    CHECK_EQ(mseg__vector_level, expected);
}

TEST(a_level_needs_each_of_its_features_and_a_system_that_saves_its_registers) {
    static const struct {
        mseg__processor_facts lacking;
        unsigned level;
    } table[] = {
        {{0}, MSEG__HAS_AVX512},
        {{.saved = 1U << 7}, MSEG__HAS_AVX2},
        {{.leaf_7_ebx = 1U << 31}, MSEG__HAS_AVX2}, /* VL */
        {{.leaf_7_ecx = 1U << 6}, MSEG__HAS_AVX2},  /* VBMI2 */
        {{.saved = 1U << 2}, MSEG__HAS_SSSE3},
        {{.leaf_7_ebx = 1U << 5}, MSEG__HAS_SSSE3}, /* AVX2 */
        {{.leaf_1_ecx = 1U << 9}, MSEG__HAS_SSE2},  /* SSSE3 */
    };
    for (size_t i = 0; i < sizeof table / sizeof *table; i++) {
        const mseg__processor_facts no = table[i].lacking;
        const mseg__processor_facts facts = {~no.leaf_1_ecx, ~no.leaf_7_ebx, ~no.leaf_7_ecx,
                                             ~no.saved};
        test_note("row %zu", i);
        CHECK_EQ(mseg__vector_level_of(facts), table[i].level);
    }
}
#endif

#if defined(MSEG__MAY_HAVE_MASKS) && defined(__linux__)
#include <sys/mman.h>

enum { PAGE = 4096 };

/* Which form runs depends on the processor; the suite c-older-x86 has those without masks. */
TEST(a_short_mismatch_is_masked_under_avx_512_and_reads_no_byte_beyond_its_range) {
    unsigned char *const pages =
        mmap(NULL, 4 * PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    CHECK(pages != MAP_FAILED);
    CHECK_EQ(mprotect(pages + PAGE, PAGE, PROT_NONE) | mprotect(pages + 3 * PAGE, PAGE, PROT_NONE),
             0);
    CHECK_EQ(mseg__has_masks(), mseg__vector_level == MSEG__HAS_AVX512);
    for (size_t size = 0; size <= 16; size++) {
        unsigned char *const a = pages + PAGE - size;
        unsigned char *const b = pages + 3 * PAGE - size;
        for (size_t first = size + 1; first-- > 0;) {
            memset(b, 0, first);
            memset(b + first, 0x80, size - first);
            CHECK_EQ(mseg__mismatch_long(a, b, size), first);
            CHECK_EQ(mseg__mismatch_bytes(a, b, size), first);
            if (mseg__has_masks()) CHECK_EQ(mseg__mismatch_masked(a, b, size), first);
        }
    }
    CHECK_EQ(munmap(pages, 4 * PAGE), 0);
}
#endif
