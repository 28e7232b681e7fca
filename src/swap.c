/* Each kernel does as many whole vectors as fit, and returns the bytes done. Byte i of a result is
 * byte i ^ (width - 1) of its source. */
#include "swap.h"

#include <memseg/internal/order.h>
#include <memseg/internal/processor.h>

#define MSEG__SWAP_ORDER(width)                                                                    \
    0 ^ ((width) - 1), 1 ^ ((width) - 1), 2 ^ ((width) - 1), 3 ^ ((width) - 1), 4 ^ ((width) - 1), \
        5 ^ ((width) - 1), 6 ^ ((width) - 1), 7 ^ ((width) - 1), 8 ^ ((width) - 1),                \
        9 ^ ((width) - 1), 10 ^ ((width) - 1), 11 ^ ((width) - 1), 12 ^ ((width) - 1),             \
        13 ^ ((width) - 1), 14 ^ ((width) - 1), 15 ^ ((width) - 1)

#if defined(__x86_64__)
#include <immintrin.h>

static __m128i swap_order(size_t width) {
    return _mm_xor_si128(_mm_setr_epi8(MSEG__SWAP_ORDER(1)), _mm_set1_epi8((char)(width - 1)));
}

__attribute__((target("avx2"))) static size_t
swap_avx2(unsigned char *to, const unsigned char *from, size_t size, size_t width) {
    const __m256i order = _mm256_broadcastsi128_si256(swap_order(width));
    size_t done = 0;
    for (; size - done >= 64; done += 64) {
        const __m256i low = _mm256_loadu_si256((const void *)(from + done));
        const __m256i high = _mm256_loadu_si256((const void *)(from + done + 32));
        _mm256_storeu_si256((void *)(to + done), _mm256_shuffle_epi8(low, order));
        _mm256_storeu_si256((void *)(to + done + 32), _mm256_shuffle_epi8(high, order));
    }
    return done;
}

__attribute__((target("ssse3"))) static size_t
swap_ssse3(unsigned char *to, const unsigned char *from, size_t size, size_t width) {
    const __m128i order = swap_order(width);
    size_t done = 0;
    for (; size - done >= 16; done += 16) {
        const __m128i bytes = _mm_loadu_si128((const void *)(from + done));
        _mm_storeu_si128((void *)(to + done), _mm_shuffle_epi8(bytes, order));
    }
    return done;
}

static size_t swap_vectors(unsigned char *to, const unsigned char *from, size_t size,
                           size_t width) {
    const size_t done =
        MSEG__PEEK(mseg__vector_level) >= MSEG__HAS_AVX2 ? swap_avx2(to, from, size, width) : 0;
    if (MSEG__PEEK(mseg__vector_level) < MSEG__HAS_SSSE3) return done;
    return done + swap_ssse3(to + done, from + done, size - done, width);
}

#elif defined(__aarch64__) && defined(__ARM_NEON)
#include <arm_neon.h>

static size_t swap_vectors(unsigned char *to, const unsigned char *from, size_t size,
                           size_t width) {
    static const uint8_t identity[] = {MSEG__SWAP_ORDER(1)};
    const uint8x16_t order = veorq_u8(vld1q_u8(identity), vdupq_n_u8((uint8_t)(width - 1)));
    size_t done = 0;
    for (; size - done >= 32; done += 32) {
        const uint8x16_t low = vld1q_u8(from + done);
        const uint8x16_t high = vld1q_u8(from + done + 16);
        vst1q_u8(to + done, vqtbl1q_u8(low, order));
        vst1q_u8(to + done + 16, vqtbl1q_u8(high, order));
    }
    return done;
}

#elif defined(__wasm_simd128__)

typedef uint8_t swap_lanes __attribute__((vector_size(16), aligned(1), may_alias));

/* Engines do best with a shuffle that is a constant, so each width has a loop of its own. */
MSEG__INLINE size_t swap_simd128(unsigned char *to, const unsigned char *from, size_t size,
                                 size_t width) {
    enum { GROUP = 8 };
    size_t done = 0;
    for (; size - done >= GROUP * sizeof(swap_lanes); done += GROUP * sizeof(swap_lanes)) {
        const swap_lanes *const in = (const swap_lanes *)(from + done);
        swap_lanes *const out = (swap_lanes *)(to + done);
#pragma clang loop unroll(full)
        for (size_t i = 0; i < GROUP; i++) {
            const swap_lanes bytes = in[i];
            out[i] = width == 2   ? __builtin_shufflevector(bytes, bytes, MSEG__SWAP_ORDER(2))
                     : width == 4 ? __builtin_shufflevector(bytes, bytes, MSEG__SWAP_ORDER(4))
                                  : __builtin_shufflevector(bytes, bytes, MSEG__SWAP_ORDER(8));
        }
    }
    return done;
}

static size_t swap_vectors(unsigned char *to, const unsigned char *from, size_t size,
                           size_t width) {
    if (width == 2) return swap_simd128(to, from, size, 2);
    return width == 4 ? swap_simd128(to, from, size, 4) : swap_simd128(to, from, size, 8);
}

#else
#define swap_vectors(to, from, size, width) 0
#endif

void mseg__swap_bytes(unsigned char *to, const unsigned char *from, size_t size, size_t width) {
    for (size_t done = swap_vectors(to, from, size, width); done < size; done += width) {
        if (width == 2) {
            mseg__copy_reversed(to + done, from + done, 2);
        } else if (width == 4) {
            mseg__copy_reversed(to + done, from + done, 4);
        } else {
            mseg__copy_reversed(to + done, from + done, 8);
        }
    }
}
