/* The atomic accesses of the inline paths, in a form that leaves the caller's loop to be optimised.
 *
 * A compiler moves no load across an atomic builtin, not even one of a local struct, and never
 * hoists the builtin itself. So on the usual processors each access is written as the very
 * instruction that the builtin would give, which tells the compiler just what it reads and writes.
 * ThreadSanitizer cannot see into those, so it gets the builtins, as other processors do. */
#ifndef MEMSEG_INTERNAL_WORDS_H
#define MEMSEG_INTERNAL_WORDS_H

#include <memseg/internal/base.h>

#if !defined(MSEG__UNDER_TSAN) && __SIZEOF_POINTER__ == 8
#if defined(__x86_64__)
#define MSEG__LOAD_WORD "mov {%1, %0|%0, %1}"
#define MSEG__RELEASE_WORD MSEG__LOAD_WORD
#define MSEG__WORD_IN_MEMORY "m"
#elif defined(__aarch64__)
#define MSEG__LOAD_WORD "ldr %0, %1"
#define MSEG__RELEASE_WORD "stlr %1, %0"
#define MSEG__WORD_IN_MEMORY "Q"
#endif
#endif

MSEG__BEGIN_INLINE_CODE

struct mseg__cell;

/* Compares by a relaxed load. The compiler may reuse an earlier answer unless this thread can have
 * written the word since, so it serves only where no other thread can change the answer. */
MSEG__INLINE bool mseg__word_equals(const uint64_t *word, uint64_t expected) {
#if defined(MSEG__LOAD_WORD) && defined(__x86_64__) && defined(__GCC_ASM_FLAG_OUTPUTS__)
    bool is_equal;
    __asm__("cmp {%2, %1|%1, %2}" : "=@cce"(is_equal) : "m"(*word), "r"(expected));
    return is_equal;
#elif defined(MSEG__LOAD_WORD)
    uint64_t value;
    __asm__(MSEG__LOAD_WORD : "=r"(value) : MSEG__WORD_IN_MEMORY(*word));
    return value == expected;
#else
    return MSEG__PEEK(*word) == expected;
#endif
}

/* A relaxed load that the compiler keeps after all that comes before it. */
MSEG__INLINE uint64_t mseg__load_afresh(const uint64_t *word) {
#ifdef MSEG__LOAD_WORD
    uint64_t value;
    __asm__ volatile(MSEG__LOAD_WORD : "=r"(value) : MSEG__WORD_IN_MEMORY(*word) : "memory");
    return value;
#else
    __atomic_signal_fence(__ATOMIC_SEQ_CST);
    return __atomic_load_n(word, __ATOMIC_RELAXED);
#endif
}

MSEG__INLINE void mseg__store_release(struct mseg__cell **place, struct mseg__cell *value) {
#ifdef MSEG__RELEASE_WORD
    __asm__ volatile(MSEG__RELEASE_WORD : "=" MSEG__WORD_IN_MEMORY(*place) : "r"(value) : "memory");
#else
    __atomic_store_n(place, value, __ATOMIC_RELEASE);
#endif
}

MSEG__END_INLINE_CODE

#endif
