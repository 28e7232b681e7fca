/* Text in a segment, in seven encodings. A *string* ends with a terminator, one zero code unit;
 * *text* has a size instead. On the caller's side both are UTF-8 with a length, so U+0000 may
 * occur.
 *
 * Malformed input, on either side, becomes U+FFFD: in UTF-8, one for each maximal subpart. A code
 * point that the encoding lacks is written as '?'. No byte order mark is added or removed, and no
 * offset needs alignment.
 *
 * Each call fails as a bulk operation does (bulk.h), and then changes nothing. The caller's bytes
 * may not overlap the segment's: MSEG_ERR_ARGUMENT. */
#ifndef MEMSEG_TEXT_H
#define MEMSEG_TEXT_H

#include <memseg/arena.h>

typedef enum mseg_encoding {
    MSEG_UTF8 = 0,
    MSEG_LATIN1 = 1, /* ISO 8859-1 */
    MSEG_ASCII = 2,
    MSEG_UTF16LE = 3,
    MSEG_UTF16BE = 4,
    MSEG_UTF32LE = 5,
    MSEG_UTF32BE = 6
} mseg_encoding;

/* As a `length`: the text is a C string. */
#define MSEG_STRLEN SIZE_MAX

/* ---- Reading ----
 *
 * The UTF-8 goes to `buffer`, followed by a NUL that *length does not count; MSEG_ERR_BOUNDS if
 * that takes more than `capacity`. With NULL and 0 for the two, the call only finds the length. */

/* The search for the terminator goes by code units from `offset`, and stays inside the segment:
 * MSEG_ERR_UNTERMINATED if it finds none. */
MSEG_API MSEG_CHECKED mseg_status mseg_get_string(mseg_segment segment, size_t offset,
                                                  mseg_encoding encoding, char *buffer,
                                                  size_t capacity, size_t *length);

/* Exactly the `size` bytes at `offset`. */
MSEG_API MSEG_CHECKED mseg_status mseg_get_text(mseg_segment segment, size_t offset, size_t size,
                                                mseg_encoding encoding, char *buffer,
                                                size_t capacity, size_t *length);

/* The bytes of the string at `offset`, without its terminator. */
MSEG_API MSEG_CHECKED mseg_status mseg_string_size(mseg_segment segment, size_t offset,
                                                   mseg_encoding encoding, size_t *size);

/* ---- Writing ---- */

MSEG_API MSEG_CHECKED mseg_status mseg_set_string(mseg_segment segment, size_t offset,
                                                  mseg_encoding encoding, const char *text,
                                                  size_t length);

/* Writes no terminator, and gives the number of bytes written. */
MSEG_API MSEG_CHECKED mseg_status mseg_set_text(mseg_segment segment, size_t offset,
                                                mseg_encoding encoding, const char *text,
                                                size_t length, size_t *size);

/* A new segment of just the string and its terminator, aligned to its code unit. */
MSEG_API MSEG_CHECKED mseg_status mseg_allocate_string(mseg_arena arena, mseg_encoding encoding,
                                                       const char *text, size_t length,
                                                       mseg_segment *segment);

/* The bytes that mseg_set_text would write. */
MSEG_API MSEG_CHECKED mseg_status mseg_text_size(mseg_encoding encoding, const char *text,
                                                 size_t length, size_t *size);

#endif
