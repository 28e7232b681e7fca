#include "processor.h"

#ifdef __x86_64__
#include <cpuid.h>

/* The registers that the system must save for each level. */
enum { SAVES_YMM = 0x06, SAVES_ZMM = 0xe6 };

uint64_t mseg__vector_level;

static bool has_all(unsigned bits, unsigned wanted) {
    return (bits & wanted) == wanted;
}

unsigned mseg__vector_level_of(mseg__processor_facts facts) {
    if (!has_all(facts.leaf_1_ecx, bit_SSSE3)) return MSEG__HAS_SSE2;
    if (!has_all(facts.leaf_7_ebx, bit_AVX2) || !has_all(facts.saved, SAVES_YMM))
        return MSEG__HAS_SSSE3;
    const bool has_wide =
        has_all(facts.leaf_7_ebx, bit_AVX512F | bit_AVX512BW | bit_AVX512VL | bit_BMI2) &&
        has_all(facts.leaf_7_ecx, bit_AVX512VBMI2) && has_all(facts.saved, SAVES_ZMM);
    return has_wide ? MSEG__HAS_AVX512 : MSEG__HAS_AVX2;
}

/* A leaf that the processor lacks leaves its facts at zero. */
__attribute__((constructor)) static void find_vector_level(void) {
    mseg__processor_facts facts = {0};
    unsigned a;
    unsigned b;
    unsigned d;
    (void)__get_cpuid(1, &a, &b, &facts.leaf_1_ecx, &d);
    (void)__get_cpuid_count(7, 0, &a, &facts.leaf_7_ebx, &facts.leaf_7_ecx, &d);
    if (has_all(facts.leaf_1_ecx, bit_OSXSAVE)) {
        __asm__ volatile("xgetbv" : "=a"(facts.saved), "=d"(d) : "c"(0));
    }
    MSEG__POKE(mseg__vector_level, mseg__vector_level_of(facts));
}
#endif
