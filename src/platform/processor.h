/* Which vectors an x86-64 processor has. The compiler's own test needs a run-time library that not
 * every linker supplies. */
#ifndef MEMSEG_PLATFORM_PROCESSOR_H
#define MEMSEG_PLATFORM_PROCESSOR_H

#include <memseg/internal/base.h>

#ifdef __x86_64__
/* Each level has all that the one before has. */
typedef enum mseg__vector_level {
    MSEG__HAS_SSE2 = 1,
    MSEG__HAS_SSSE3,
    MSEG__HAS_AVX2,
    /* With VBMI2, which came with the first processors that keep their clock speed under it. */
    MSEG__HAS_AVX512,
} mseg__vector_level;

extern mseg__vector_level mseg__known_vector_level; /* 0 until it is first asked for */
mseg__vector_level mseg__find_vector_level(void);

static inline mseg__vector_level mseg__vectors(void) {
    const mseg__vector_level known = MSEG__PEEK(mseg__known_vector_level);
    return MSEG__LIKELY(known) ? known : mseg__find_vector_level();
}
#endif

#endif
