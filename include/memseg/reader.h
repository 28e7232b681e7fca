/* A reader takes one value after another from a segment, and keeps its first error. So a parser
 * reads a whole record, and then asks once whether all of it was there.
 *
 *     mseg_reader reader = mseg_reader_of(packet);
 *     const uint16_t kind = mseg_read_u16_be(&reader);
 *     const mseg_segment body = mseg_read_slice(&reader, mseg_read_u32_be(&reader));
 *     MSEG_TRY(mseg_reader_status(&reader));
 *
 * Each read fails as an access does (segment.h). From then on the reader stays where it is and has
 * nothing remaining, and every read gives zeros.
 *
 * A read of a heap segment sees every earlier change to its bytes. A JavaScript buffer is copied
 * ahead in runs where that cannot show; the C guide says when.
 *
 * A reader is a small struct of the caller's, for one thread at a time. It owns nothing, and a copy
 * of it reads on by itself. An all-zero one is MSEG_ERR_CLOSED. */
#ifndef MEMSEG_READER_H
#define MEMSEG_READER_H

#include <memseg/bulk.h>

typedef struct mseg_reader {
    mseg_segment segment_; /* after an error, it ends at the position */
    size_t position_;
    mseg_status status_;
    uint64_t ticket_; /* in Wasm, of the bytes that were last copied ahead for it, or 0 */
} mseg_reader;

/* Reads from the start of the segment. */
MSEG__INLINE mseg_reader mseg_reader_of(mseg_segment segment);

/* The first error, or MSEG_OK. */
MSEG__INLINE MSEG_CHECKED mseg_status mseg_reader_status(const mseg_reader *reader);
/* The offset of the next read, or of the one that failed. */
MSEG__INLINE size_t mseg_reader_position(const mseg_reader *reader);
MSEG__INLINE size_t mseg_reader_remaining(const mseg_reader *reader);

/* ---- These return the reader's status. ---- */

/* Gives the reader an error of the caller's, unless it has one already or `status` is MSEG_OK. */
MSEG__INLINE mseg_status mseg_reader_fail(mseg_reader *reader, mseg_status status);
/* Moves to an offset, which may be the end; MSEG_ERR_BOUNDS beyond it. */
MSEG__INLINE mseg_status mseg_reader_seek(mseg_reader *reader, size_t position);
MSEG__INLINE mseg_status mseg_reader_skip(mseg_reader *reader, size_t size);
/* Copies the next `size` bytes to a C array. */
MSEG__INLINE mseg_status mseg_read_bytes(mseg_reader *reader, void *to, size_t size);

/* ---- These return what they read. ---- */

/* A view of the next `size` bytes; after an error, the all-zero segment. */
MSEG__INLINE mseg_segment mseg_read_slice(mseg_reader *reader, size_t size);

/* A view of the bytes before the next `delimiter`. The reader moves past the delimiter too. If
 * there is none, the view has all the remaining bytes, as the last line of a file may have no
 * newline. The search may ask a heap segment's host for up to 255 bytes beyond the delimiter, and
 * keeps none of them. */
MSEG__INLINE mseg_segment mseg_read_until(mseg_reader *reader, uint8_t delimiter);

/* For each NAME and TYPE of the table in segment.h, and with _le and _be for those above a byte:
 *
 *   TYPE mseg_read_NAME(mseg_reader *reader);
 *
 * C leaves open the order of a call's arguments and of a struct's initialisers, so give each read a
 * statement of its own. */

#include <memseg/internal/reader_inline.h>

#endif
