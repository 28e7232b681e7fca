/* The byte functions that libraries spend most time in. wasi-libc is built for engines without SIMD
 * or bulk memory, so its versions work a word or a byte at a time. These are weak, so that a
 * library can define its own. */
#include <stddef.h>
#include <stdint.h>
#include <wasm_simd128.h>

#ifndef __wasm_bulk_memory__
#error "Without bulk memory, these functions would call themselves."
#endif

/* Otherwise the compiler would turn parts of these functions into calls of them. */
#define REPLACEMENT __attribute__((weak, no_builtin))

enum { LANES = 16 };

/* The engine leaves Wasm to run memory.copy and memory.fill, which is worthwhile only above this
 * size. */
enum { LONG = 4 * LANES };

/* Moves the first and the last `type` of a range, which covers any range of up to twice that
 * size. */
#define MOVE_ENDS(type, to, from, size)                                      \
    do {                                                                     \
        type first, last;                                                    \
        __builtin_memcpy(&first, from, sizeof first);                        \
        __builtin_memcpy(&last, (from) + (size) - sizeof last, sizeof last); \
        __builtin_memcpy(to, &first, sizeof first);                          \
        __builtin_memcpy((to) + (size) - sizeof last, &last, sizeof last);   \
    } while (0)

static inline void *move(unsigned char *to, const unsigned char *from, size_t size) {
    if (size > LONG) return __builtin_memmove(to, from, size);
    if (size > 2 * LANES) {
        const v128_t second = wasm_v128_load(from + LANES);
        const v128_t third = wasm_v128_load(from + size - 2 * LANES);
        MOVE_ENDS(v128_t, to, from, size);
        wasm_v128_store(to + LANES, second);
        wasm_v128_store(to + size - 2 * LANES, third);
    } else if (size >= LANES)
        MOVE_ENDS(v128_t, to, from, size);
    else if (size >= 8)
        MOVE_ENDS(uint64_t, to, from, size);
    else if (size >= 4)
        MOVE_ENDS(uint32_t, to, from, size);
    else if (size >= 2)
        MOVE_ENDS(uint16_t, to, from, size);
    else if (size == 1)
        *to = *from;
    return to;
}

REPLACEMENT void *memcpy(void *to, const void *from, size_t size) {
    return move(to, from, size);
}

REPLACEMENT void *memmove(void *to, const void *from, size_t size) {
    return move(to, from, size);
}

REPLACEMENT void *memset(void *to, int byte, size_t size) {
    if (size > LONG) return __builtin_memset(to, byte, size);
    unsigned char *const bytes = to;
    const v128_t lanes = wasm_u8x16_splat((uint8_t)byte);
    if (size >= LANES) {
        for (size_t at = 0; at + LANES < size; at += LANES) wasm_v128_store(bytes + at, lanes);
        wasm_v128_store(bytes + size - LANES, lanes);
    } else if (size >= 8) {
        wasm_v128_store64_lane(bytes, lanes, 0);
        wasm_v128_store64_lane(bytes + size - 8, lanes, 0);
    } else if (size >= 4) {
        wasm_v128_store32_lane(bytes, lanes, 0);
        wasm_v128_store32_lane(bytes + size - 4, lanes, 0);
    } else if (size > 0) {
        bytes[0] = bytes[size / 2] = bytes[size - 1] = (unsigned char)byte;
    }
    return to;
}

REPLACEMENT int memcmp(const void *a, const void *b, size_t size) {
    const unsigned char *const left = a, *const right = b;
    size_t at = 0;
    while (size - at >= LANES && !wasm_v128_any_true(wasm_v128_xor(wasm_v128_load(left + at),
                                                                   wasm_v128_load(right + at)))) {
        at += LANES;
    }
#pragma clang loop unroll(disable)
    for (; at < size; at++) {
        if (left[at] != right[at]) return left[at] - right[at];
    }
    return 0;
}

/* The index of a byte, or at least `size` if it is not there. An aligned load never crosses the end
 * of memory, so it may cover bytes outside the range. */
static inline size_t search(const void *bytes, int byte, size_t size) {
    const v128_t wanted = wasm_u8x16_splat((uint8_t)byte);
    const uintptr_t start = (uintptr_t)bytes;
    uintptr_t at = start - start % LANES;
    uint32_t found = wasm_i8x16_bitmask(wasm_i8x16_eq(*(const volatile v128_t *)at, wanted));
    found &= UINT32_MAX << start % LANES;
    while (!found) {
        at += LANES;
        if (at - start >= size) return size;
        found = wasm_i8x16_bitmask(wasm_i8x16_eq(*(const volatile v128_t *)at, wanted));
    }
    return at + (size_t)__builtin_ctz(found) - start;
}

REPLACEMENT void *memchr(const void *bytes, int byte, size_t size) {
    const size_t index = size > 0 ? search(bytes, byte, size) : 0;
    return index < size ? (unsigned char *)bytes + index : NULL;
}

REPLACEMENT size_t strlen(const char *text) {
    return search(text, 0, SIZE_MAX);
}
