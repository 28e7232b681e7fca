/* Fill, copy and compare on raw bytes, inline where a call would cost more than the work.
 *
 * Under 8 bytes there is a choice of forms. Fill has no branch, so sizes that vary at random cost
 * it nothing. Copy and mismatch branch on the size: their branchless forms win on random sizes, but
 * are larger, and slower where sizes repeat. A jump table is larger still, and slower than
 * branching. bench/c/forms.h keeps the forms side by side: the rows "mixed" and "random" of
 * `npm run bench` compare them, and the rows "small" set the limits. */
#ifndef MEMSEG_INTERNAL_BYTES_H
#define MEMSEG_INTERNAL_BYTES_H

#include <memseg/internal/processor.h>
#include <memseg/internal/state.h>

MSEG__BEGIN_INLINE_CODE

/* The index of the first byte that differs, or `size`. */
MSEG_API size_t mseg__mismatch_long(const unsigned char *a, const unsigned char *b, size_t size);

/* `size & bit ? place : elsewhere`, hidden from the compiler, which would make a branch of it. */
MSEG__INLINE unsigned char *mseg__pick(size_t size, size_t bit, uintptr_t place, void *elsewhere) {
#if defined(__x86_64__) && defined(__LP64__)
    __asm__("test {%3, %2|%2, %3}\n\tcmovz {%1, %0|%0, %1}"
            : "+r"(place)
            : "r"(elsewhere), "r"(size), "er"(bit)
            : "cc");
#else
    place = size & bit ? place : (uintptr_t)elsewhere;
    __asm__("" : "+r"(place));
#endif
    return (unsigned char *)place; /* NOLINT(performance-no-int-to-ptr) */
}

/* Under 8 bytes. It always stores 4, 2 and 1, so no run of sizes can be mispredicted. */
MSEG__INLINE void mseg__fill_few(unsigned char *to, uint8_t value, size_t size) {
    const uint32_t word = value * UINT32_C(0x01010101);
    uint32_t unwanted;
    memcpy(mseg__pick(size, 2, (uintptr_t)to + size - 2, &unwanted), &word, 2);
    memcpy(mseg__pick(size, 1, (uintptr_t)to + (size & 4), &unwanted), &word, 1);
    memcpy(mseg__pick(size, 4, (uintptr_t)to, &unwanted), &word, 4);
}

MSEG__INLINE void mseg__fill_ends(unsigned char *to, const void *pattern, size_t size,
                                  size_t width) {
    memcpy(to, pattern, width);
    memcpy(to + size - width, pattern, width);
}

MSEG__INLINE void mseg__fill_bytes(unsigned char *to, uint8_t value, size_t size) {
    const uint64_t word = value * UINT64_C(0x0101010101010101);
    if (size < 8) {
        mseg__fill_few(to, value, size);
    } else if (size > 32) {
        mseg__reach(to, size);
        memset(to, value, size);
    } else if (size > 16) {
        const uint64_t words __attribute__((vector_size(16))) = {word, word};
        mseg__fill_ends(to, &words, size, 16);
    } else {
        mseg__fill_ends(to, &word, size, 8);
    }
}

/* Copies the first and the last `width` bytes, loading both before either is stored. */
MSEG__INLINE void mseg__copy_ends(unsigned char *to, const unsigned char *from, size_t size,
                                  size_t width) {
    unsigned char head[16];
    unsigned char tail[16];
    memcpy(head, from, width);
    memcpy(tail, from + size - width, width);
    memcpy(to, head, width);
    memcpy(to + size - width, tail, width);
}

MSEG__INLINE void mseg__copy_few(unsigned char *to, const unsigned char *from, size_t size) {
    if (size >= 4) {
        mseg__copy_ends(to, from, size, 4);
    } else if (size > 0) {
        const unsigned char middle = from[size / 2];
        mseg__copy_ends(to, from, size, 1);
        to[size / 2] = middle;
    }
}

/* As memmove. */
MSEG__INLINE void mseg__copy_bytes(unsigned char *to, const unsigned char *from, size_t size) {
    if (size < 8) {
        mseg__copy_few(to, from, size);
    } else if (size > 32) {
        mseg__reach((uintptr_t)to > (uintptr_t)from ? to : from, size);
        memmove(to, from, size);
    } else if (size > 16) {
        mseg__copy_ends(to, from, size, 16);
    } else {
        mseg__copy_ends(to, from, size, 8);
    }
}

/* The bits that differ in up to 8 bytes, with the first byte's lowest. */
MSEG__INLINE uint64_t mseg__difference(const unsigned char *a, const unsigned char *b,
                                       size_t width) {
    uint64_t left = 0;
    uint64_t right = 0;
    memcpy(&left, a, width);
    memcpy(&right, b, width);
    return __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? __builtin_bswap64(left ^ right) : left ^ right;
}

MSEG__INLINE size_t mseg__mismatch_few(const unsigned char *a, const unsigned char *b,
                                       size_t size) {
    uint64_t bits = UINT64_C(1) << size * 8;
    if (size >= 4) {
        const size_t last = size - 4;
        bits |= mseg__difference(a, b, 4) | mseg__difference(a + last, b + last, 4) << last * 8;
    } else if (size > 0) {
        bits |= (uint64_t)(a[0] ^ b[0]) | (uint64_t)(a[size / 2] ^ b[size / 2]) << 8 |
                (uint64_t)(a[size - 1] ^ b[size - 1]) << 16;
    }
    return (size_t)__builtin_ctzll(bits) / 8;
}

#if defined(__x86_64__) && defined(__SSE2__) && defined(MSEG__LOAD_WORD) && \
    !defined(MSEG__UNDER_ASAN)
#define MSEG__MAY_HAVE_MASKS

MSEG__INLINE bool mseg__has_masks(void) {
    return mseg__word_equals(&mseg__vector_level, MSEG__HAS_AVX512);
}

/* Up to 16 bytes with no branch, by loads that touch only the bytes of a mask. The caller need not
 * be compiled for AVX-512, so the mask register cannot be declared as changed, and is put back. */
MSEG__INLINE size_t mseg__mismatch_masked(const unsigned char *a, const unsigned char *b,
                                          size_t size) {
    char left __attribute__((vector_size(16)));
    uint64_t saved;
    uint32_t same;
    __asm__("kmovq {%%k1, %[saved]|%[saved], k1}\n\t"
            "bzhi {%k[size], %[all], %[same]|%[same], %[all], %k[size]}\n\t"
            "kmovd {%[same], %%k1|k1, %[same]}\n\t"
            "vmovdqu8 {(%[a]), %[left]%{%%k1%}%{z%}|%[left]%{k1%}%{z%}, [%[a]]}\n\t"
            "vpcmpeqb {(%[b]), %[left], %%k1%{%%k1%}|k1%{k1%}, %[left], [%[b]]}\n\t"
            "kmovd {%%k1, %[same]|%[same], k1}\n\t"
            "kmovq {%[saved], %%k1|k1, %[saved]}"
            : [saved] "=&r"(saved), [same] "=&r"(same), [left] "=&x"(left)
            : [size] "r"(size), [all] "r"(UINT32_MAX), [a] "r"(a), [b] "r"(b)
            : "cc", "memory");
    return (size_t)__builtin_ctz(~same);
}
#endif

/* The index of the first byte that differs, or `size`. */
MSEG__INLINE size_t mseg__mismatch_bytes(const unsigned char *a, const unsigned char *b,
                                         size_t size) {
#ifdef MSEG__MAY_HAVE_MASKS
    if (MSEG__LIKELY(!__builtin_constant_p(size) && size <= 16 && mseg__has_masks())) {
        return mseg__mismatch_masked(a, b, size);
    }
#endif
    return size < 8 ? mseg__mismatch_few(a, b, size) : mseg__mismatch_long(a, b, size);
}

MSEG__END_INLINE_CODE

#endif
