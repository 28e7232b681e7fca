/* Three ways to fill, copy and compare a few bytes. bulk.c times them behind memseg's own checks,
 * and forms.c gives each a symbol, whose size is reported. From 8 bytes up they are all memseg's. */
#ifndef BENCH_FORMS_H
#define BENCH_FORMS_H

#include <memseg/memseg.h>

typedef unsigned char byte;

enum { FEW = 8 };

/* ---- A ladder: branch on the size, then cover it with overlapping moves. ---- */

MSEG__INLINE void fill_ladder(byte *to, uint8_t value, size_t size) {
    const uint32_t word = value * UINT32_C(0x01010101);
    if (size >= 4) {
        memcpy(to, &word, 4);
        memcpy(to + size - 4, &word, 4);
    } else if (size > 0) {
        to[0] = to[size / 2] = to[size - 1] = value;
    }
}

MSEG__INLINE void copy_ladder(byte *to, const byte *from, size_t size) {
    if (size >= 4) {
        uint32_t ends[2];
        memcpy(&ends[0], from, 4);
        memcpy(&ends[1], from + size - 4, 4);
        memcpy(to, &ends[0], 4);
        memcpy(to + size - 4, &ends[1], 4);
    } else if (size > 0) {
        const byte first = from[0];
        const byte middle = from[size / 2];
        const byte last = from[size - 1];
        to[0] = first;
        to[size / 2] = middle;
        to[size - 1] = last;
    }
}

/* The forms of mismatch take the machine to be little-endian. */
MSEG__INLINE uint64_t difference(const byte *a, const byte *b, size_t width) {
    uint32_t left = 0;
    uint32_t right = 0;
    memcpy(&left, a, width);
    memcpy(&right, b, width);
    return left ^ right;
}

MSEG__INLINE size_t first_difference(uint64_t bits, size_t size) {
    return (size_t)__builtin_ctzll(bits | UINT64_C(1) << size * 8) / 8;
}

MSEG__INLINE size_t mismatch_ladder(const byte *a, const byte *b, size_t size) {
    if (size >= 4) {
        const size_t last = size - 4;
        return first_difference(difference(a, b, 4) | difference(a + last, b + last, 4) << last * 8,
                                size);
    }
    if (size > 0 && a[0] != b[0]) return 0;
    if (size > 1 && a[1] != b[1]) return 1;
    return size > 2 && a[2] != b[2] ? 2 : size;
}

/* ---- Branchless: always move 4, 2 and 1 bytes, and send the unwanted moves elsewhere. ---- */

MSEG__INLINE byte *pick(size_t wanted, const byte *place, const void *elsewhere) {
    __asm__("" : "+r"(place));
    place = wanted ? place : elsewhere;
    __asm__("" : "+r"(place));
    return (byte *)place;
}

MSEG__INLINE void fill_branchless(byte *to, uint8_t value, size_t size) {
    const uint32_t word = value * UINT32_C(0x01010101);
    memcpy(pick(size & 4, to, &mseg__here.sink), &word, 4);
    memcpy(pick(size & 2, to + (size & 4), &mseg__here.sink), &word, 2);
    memcpy(pick(size & 1, to + (size & 6), &mseg__here.sink), &word, 1);
}

static const byte nothing[4];

MSEG__INLINE void copy_branchless(byte *to, const byte *from, size_t size) {
    uint32_t four;
    uint16_t two;
    memcpy(&four, pick(size & 4, from, nothing), 4);
    memcpy(&two, pick(size & 2, from + (size & 4), nothing), 2);
    const byte one = *pick(size & 1, from + (size & 6), nothing);
    memcpy(pick(size & 4, to, &mseg__here.sink), &four, 4);
    memcpy(pick(size & 2, to + (size & 4), &mseg__here.sink), &two, 2);
    *pick(size & 1, to + (size & 6), &mseg__here.sink) = one;
}

MSEG__INLINE uint64_t difference_if(size_t wanted, const byte *a, const byte *b, size_t at,
                                    size_t width) {
    return difference(pick(wanted, a + at, nothing), pick(wanted, b + at, nothing), width) << at * 8;
}

MSEG__INLINE size_t mismatch_branchless(const byte *a, const byte *b, size_t size) {
    return first_difference(difference_if(size & 4, a, b, 0, 4) |
                                difference_if(size & 2, a, b, size & 4, 2) |
                                difference_if(size & 1, a, b, size & 6, 1),
                            size);
}

/* ---- A table with a function for each size ---- */

extern void (*const fill_table_entries[FEW])(byte *to, uint8_t value);
extern void (*const copy_table_entries[FEW])(byte *to, const byte *from);
extern size_t (*const mismatch_table_entries[FEW])(const byte *a, const byte *b);

MSEG__INLINE void fill_table(byte *to, uint8_t value, size_t size) {
    fill_table_entries[size](to, value);
}

MSEG__INLINE void copy_table(byte *to, const byte *from, size_t size) {
    copy_table_entries[size](to, from);
}

MSEG__INLINE size_t mismatch_table(const byte *a, const byte *b, size_t size) {
    return mismatch_table_entries[size](a, b);
}

#endif
