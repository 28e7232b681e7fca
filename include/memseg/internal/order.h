/* Byte order. */
#ifndef MEMSEG_INTERNAL_ORDER_H
#define MEMSEG_INTERNAL_ORDER_H

#include <memseg/internal/base.h>

MSEG__BEGIN_INLINE_CODE

#define MSEG__IS_BIG_ENDIAN (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__)

/* Calls X(name, type, whether its bytes are in the reverse of the machine's order) twice. */
#define MSEG__IN_BOTH_ORDERS(X, name, type) \
    X(name##_le, type, MSEG__IS_BIG_ENDIAN) X(name##_be, type, !MSEG__IS_BIG_ENDIAN)

/* Reverses an integer of `size` bytes: 1, 2, 4 or 8. */
MSEG__INLINE uint64_t mseg__reversed(uint64_t value, size_t size) {
    return __builtin_bswap64(value) >> (64 - 8 * size);
}

/* Copies a value of such a size with its bytes reversed. `to` may be `from`. */
MSEG__INLINE void mseg__copy_reversed(void *to, const void *from, size_t size) {
    uint64_t word = 0;
    memcpy(&word, from, size);
    word = __builtin_bswap64(word);
    memcpy(to, (unsigned char *)&word + (sizeof word - size), size);
}

MSEG__INLINE void mseg__copy_in_order(void *to, const void *from, size_t size, bool swapped) {
    if (swapped) {
        mseg__copy_reversed(to, from, size);
    } else {
        memcpy(to, from, size);
    }
}

MSEG__END_INLINE_CODE

#endif
