/* Which vectors an x86-64 processor has. The compiler's own test needs a run-time library that not
 * every linker supplies. */
#ifndef MEMSEG_INTERNAL_PROCESSOR_H
#define MEMSEG_INTERNAL_PROCESSOR_H

#include <memseg/internal/base.h>

#ifdef __x86_64__
/* Each level has all that the one before has. */
enum {
    MSEG__HAS_SSE2,
    MSEG__HAS_SSSE3,
    MSEG__HAS_AVX2,
    /* With VBMI2, which came with the first processors that keep their clock speed under it. */
    MSEG__HAS_AVX512
};

/* It is the lowest until the library's constructor has run. */
MSEG_API uint64_t mseg__vector_level;
#endif

#endif
