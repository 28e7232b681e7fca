/* Three ways to fill, copy and compare a few bytes. bulk.c times them behind memseg's own checks,
 * and forms.c gives each a symbol, whose size is reported. The form that memseg uses is its own. */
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
    mseg__copy_few(to, from, size);
}

MSEG__INLINE size_t mismatch_ladder(const byte *a, const byte *b, size_t size) {
    return mseg__mismatch_few(a, b, size);
}

/* ---- Branchless: always move 4, 2 and 1 bytes, and send the unwanted moves elsewhere. ---- */

MSEG__INLINE void fill_branchless(byte *to, uint8_t value, size_t size) {
    mseg__fill_few(to, value, size);
}

/* Where the piece of `width` bytes lies, after the wider ones. */
MSEG__INLINE size_t piece_at(size_t size, size_t width) {
    return size & (FEW - 2 * width);
}

MSEG__INLINE byte *piece(const byte *bytes, size_t size, size_t width, void *elsewhere) {
    return mseg__pick(size, width, (uintptr_t)bytes + piece_at(size, width), elsewhere);
}

/* What the unwanted loads read. */
static uint32_t nothing;

MSEG__INLINE void copy_branchless(byte *to, const byte *from, size_t size) {
    uint32_t unwanted;
    uint32_t four;
    uint16_t two;
    memcpy(&four, piece(from, size, 4, &nothing), 4);
    memcpy(&two, piece(from, size, 2, &nothing), 2);
    const byte one = *piece(from, size, 1, &nothing);
    memcpy(piece(to, size, 4, &unwanted), &four, 4);
    memcpy(piece(to, size, 2, &unwanted), &two, 2);
    *piece(to, size, 1, &unwanted) = one;
}

MSEG__INLINE uint64_t piece_difference(const byte *a, const byte *b, size_t size, size_t width) {
    return mseg__difference(piece(a, size, width, &nothing), piece(b, size, width, &nothing), width)
           << piece_at(size, width) * 8;
}

MSEG__INLINE size_t mismatch_branchless(const byte *a, const byte *b, size_t size) {
    const uint64_t bits = piece_difference(a, b, size, 4) | piece_difference(a, b, size, 2) |
                          piece_difference(a, b, size, 1);
    return (size_t)__builtin_ctzll(bits | UINT64_C(1) << size * 8) / 8;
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
