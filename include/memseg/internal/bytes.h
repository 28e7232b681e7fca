/* Fill, copy and compare on raw bytes, inline where a call would cost more than the work. */
#ifndef MEMSEG_INTERNAL_BYTES_H
#define MEMSEG_INTERNAL_BYTES_H

#include <memseg/internal/state.h>

/* The index of the first byte that differs, or `size`. */
MSEG_API size_t mseg__mismatch_long(const unsigned char *a, const unsigned char *b, size_t size);

MSEG__INLINE void mseg__fill_bytes(unsigned char *to, uint8_t value, size_t size) {
    const uint64_t word = value * UINT64_C(0x0101010101010101);
    if (size > 16) {
        memset(to, value, size);
    } else if (size >= 8) {
        memcpy(to, &word, 8);
        memcpy(to + size - 8, &word, 8);
    } else if (size >= 4) {
        memcpy(to, &word, 4);
        memcpy(to + size - 4, &word, 4);
    } else if (size > 0) {
        to[0] = to[size / 2] = to[size - 1] = value;
    }
}

/* Copies the first and the last `width` bytes, loading both before either is stored. */
MSEG__INLINE void mseg__copy_ends(unsigned char *to, const unsigned char *from, size_t size,
                                  size_t width) {
    uint64_t head;
    uint64_t tail;
    memcpy(&head, from, width);
    memcpy(&tail, from + size - width, width);
    memcpy(to, &head, width);
    memcpy(to + size - width, &tail, width);
}

/* As memmove. */
MSEG__INLINE void mseg__copy_bytes(unsigned char *to, const unsigned char *from, size_t size) {
    if (size > 16) {
        memmove(to, from, size);
    } else if (size >= 8) {
        mseg__copy_ends(to, from, size, 8);
    } else if (size >= 4) {
        mseg__copy_ends(to, from, size, 4);
    } else if (size >= 2) {
        mseg__copy_ends(to, from, size, 2);
    } else if (size == 1) {
        *to = *from;
    }
}

/* The index of the first byte that differs, or `size`. */
MSEG__INLINE size_t mseg__mismatch_bytes(const unsigned char *a, const unsigned char *b,
                                         size_t size) {
    if (size >= 8) return mseg__mismatch_long(a, b, size);
    size_t i = 0;
    while (i < size && a[i] == b[i]) i++;
    return i;
}

#endif
