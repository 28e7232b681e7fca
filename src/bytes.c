/* Finding the first difference between two runs of bytes, with the widest vectors at hand. */
#include <memseg/internal/bytes.h>

#if defined(__i386__) && !defined(__clang__)
#pragma GCC diagnostic ignored "-Wpsabi" /* the functions that return a vector are all static */
#endif

#if defined(__x86_64__)
#include <immintrin.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#elif defined(__aarch64__) && defined(__AARCH64EL__)
#include <arm_neon.h>
#define MSEG__NEON
#endif

/* For each width of vector, first_set gives the first byte that is not zero, or else the width. */

typedef uint64_t lanes_16 __attribute__((vector_size(16)));

MSEG__INLINE size_t first_set_8(uint64_t bits) {
    return bits ? (size_t)__builtin_ctzll(bits) / 8 : 8;
}

MSEG__INLINE size_t first_set_16(lanes_16 lanes) {
#if defined(__x86_64__)
    const int zero = _mm_movemask_epi8(_mm_cmpeq_epi8((__m128i)lanes, _mm_setzero_si128()));
    return zero == 0xffff ? 16 : (size_t)__builtin_ctz(~(unsigned)zero);
#elif defined(__wasm_simd128__)
    if (!wasm_v128_any_true((v128_t)lanes)) return 16;
    return (size_t)__builtin_ctz(~wasm_i8x16_bitmask(wasm_i8x16_eq((v128_t)lanes, (v128_t){0})));
#elif defined(MSEG__NEON)
    /* Narrowing leaves four bits for each byte. */
    const uint16x8_t set = (uint16x8_t)vtstq_u8((uint8x16_t)lanes, (uint8x16_t)lanes);
    const uint64_t nibbles = vget_lane_u64((uint64x1_t)vshrn_n_u16(set, 4), 0);
    return nibbles ? (size_t)__builtin_ctzll(nibbles) / 4 : 16;
#else
    const unsigned char *const bytes = (const unsigned char *)&lanes;
    size_t i = lanes[0] | lanes[1] ? 0 : 16;
    while (i < 16 && bytes[i] == 0) i++;
    return i;
#endif
}

/* Defines mismatch_by_WIDTH, for at least WIDTH bytes. After the first vector it aligns its loads
 * from `a`, goes four vectors at a step, and ends with one that may overlap those before it. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `target` is an attribute. */
#define MSEG__MISMATCH_BY(width, target)                                                          \
    target MSEG__INLINE lanes_##width xor_##width(const unsigned char *a, const unsigned char *b, \
                                                  size_t at) {                                    \
        lanes_##width left;                                                                       \
        lanes_##width right;                                                                      \
        memcpy(&left, a + at, width);                                                             \
        memcpy(&right, b + at, width);                                                            \
        return left ^ right;                                                                      \
    }                                                                                             \
    target static size_t mismatch_by_##width(const unsigned char *a, const unsigned char *b,      \
                                             size_t size) {                                       \
        const size_t step = (width);                                                              \
        const size_t last = size - step;                                                          \
        size_t found = first_set_##width(xor_##width(a, b, 0));                                   \
        if (found < step) return found;                                                           \
        size_t at = step - (uintptr_t)a % step;                                                   \
        for (; at + 3 * step < last; at += 4 * step) {                                            \
            const lanes_##width any = xor_##width(a, b, at) | xor_##width(a, b, at + step) |      \
                                      xor_##width(a, b, at + 2 * step) |                          \
                                      xor_##width(a, b, at + 3 * step);                           \
            if (first_set_##width(any) < step) break;                                             \
        }                                                                                         \
        for (; at < last; at += step) {                                                           \
            found = first_set_##width(xor_##width(a, b, at));                                     \
            if (found < step) return at + found;                                                  \
        }                                                                                         \
        return last + first_set_##width(xor_##width(a, b, last));                                 \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

MSEG__MISMATCH_BY(16, )

#ifdef __x86_64__
#define MSEG__AVX2 __attribute__((target("avx2")))
/* Clang 18 to 21 take 64-byte vectors for a feature of their own, which some targets turn off. */
#if defined(__clang__) && !defined(__apple_build_version__) && __clang_major__ >= 18 && \
    __clang_major__ <= 21
#define MSEG__AVX512 __attribute__((target("avx512f,avx512bw,evex512")))
#else
#define MSEG__AVX512 __attribute__((target("avx512f,avx512bw")))
#endif

typedef uint64_t lanes_32 __attribute__((vector_size(32)));
typedef uint64_t lanes_64 __attribute__((vector_size(64)));

MSEG__AVX2 MSEG__INLINE size_t first_set_32(lanes_32 lanes) {
    const int zero =
        _mm256_movemask_epi8(_mm256_cmpeq_epi8((__m256i)lanes, _mm256_setzero_si256()));
    return zero == -1 ? 32 : (size_t)__builtin_ctz(~(unsigned)zero);
}

MSEG__AVX512 MSEG__INLINE size_t first_set_64(lanes_64 lanes) {
    const uint64_t set = _mm512_test_epi8_mask((__m512i)lanes, (__m512i)lanes);
    return set ? (size_t)__builtin_ctzll(set) : 64;
}

/* Beyond the caches, 32-byte loads stream faster than 64-byte ones (bench: mismatch/large). */
enum { FROM_MEMORY = 4 << 20 };

MSEG__MISMATCH_BY(32, MSEG__AVX2)
MSEG__MISMATCH_BY(64, MSEG__AVX512)
#endif

size_t mseg__mismatch_long(const unsigned char *a, const unsigned char *b, size_t size) {
    if (size < 8) return mseg__mismatch_few(a, b, size);
    if (size <= 16) {
        const size_t found = first_set_8(mseg__difference(a, b, 8));
        const size_t last = size - 8;
        return found < 8 ? found : last + first_set_8(mseg__difference(a + last, b + last, 8));
    }
#ifdef __x86_64__
    if (size >= 64 && size < FROM_MEMORY && MSEG__PEEK(mseg__vector_level) >= MSEG__HAS_AVX512) {
        return mismatch_by_64(a, b, size);
    }
    if (size >= 32 && MSEG__PEEK(mseg__vector_level) >= MSEG__HAS_AVX2)
        return mismatch_by_32(a, b, size);
#endif
    return mismatch_by_16(a, b, size);
}
