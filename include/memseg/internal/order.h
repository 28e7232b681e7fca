/* Byte order. */
#ifndef MEMSEG_INTERNAL_ORDER_H
#define MEMSEG_INTERNAL_ORDER_H

#include <memseg/internal/base.h>

MSEG__BEGIN_INLINE_CODE

#define MSEG__IS_BIG_ENDIAN (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__)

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

MSEG__END_INLINE_CODE

#endif
