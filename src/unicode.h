/* One code point at a time, from and to the seven encodings. */
#ifndef MEMSEG_UNICODE_H
#define MEMSEG_UNICODE_H

#include <memseg/text.h>

/* No encoding takes more bytes than this for a code point. */
enum { MSEG__LONGEST_CODE = 4 };

static inline size_t mseg__code_unit(mseg_encoding encoding) {
    return encoding >= MSEG_UTF32LE ? 4 : encoding >= MSEG_UTF16LE ? 2 : 1;
}

/* Decodes the first code point of `size` bytes, at least one, and returns how many it took. The
 * result is always a scalar value. */
size_t mseg__decode(mseg_encoding encoding, const unsigned char *bytes, size_t size,
                    uint32_t *point);

/* Encodes a scalar value, and returns the number of bytes. */
size_t mseg__encode(mseg_encoding encoding, uint32_t point, unsigned char *bytes);

#endif
