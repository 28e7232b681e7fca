#include <memseg/internal/processor.h>

#ifdef __x86_64__
#include <cpuid.h>

/* The registers that the system must save for each level. */
enum { SAVES_YMM = 0x06, SAVES_ZMM = 0xe6 };

uint64_t mseg__vector_level;

static unsigned ask_processor(void) {
    unsigned a;
    unsigned b;
    unsigned c;
    unsigned d;
    unsigned saved;
    if (!__get_cpuid(1, &a, &b, &c, &d) || !(c & bit_SSSE3)) return MSEG__HAS_SSE2;
    if (!(c & bit_OSXSAVE) || !__get_cpuid_count(7, 0, &a, &b, &c, &d)) return MSEG__HAS_SSSE3;
    __asm__ volatile("xgetbv" : "=a"(saved), "=d"(d) : "c"(0));
    if ((saved & SAVES_YMM) != SAVES_YMM || !(b & bit_AVX2)) return MSEG__HAS_SSSE3;
    const bool has_wide = b & bit_AVX512F && b & bit_AVX512BW && b & bit_AVX512VL && b & bit_BMI2 &&
                          c & bit_AVX512VBMI2;
    return has_wide && (saved & SAVES_ZMM) == SAVES_ZMM ? MSEG__HAS_AVX512 : MSEG__HAS_AVX2;
}

__attribute__((constructor)) static void find_vector_level(void) {
    MSEG__POKE(mseg__vector_level, ask_processor());
}
#endif
