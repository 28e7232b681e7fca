/* A writer puts one value after another into a segment, or into a buffer that grows in an arena.
 * It keeps its first error, so a whole message needs one check, at the end.
 *
 *     mseg_writer writer = mseg_growing_writer(arena);
 *     mseg_write_u32_be(&writer, id);
 *     mseg_write_format(&writer, "%s: %d\n", name, score);
 *     MSEG_TRY(mseg_written(&writer, &message));
 *
 * Each write fails as an access does (segment.h), or as an allocation does if the writer grows, and
 * returns the writer's status. After an error nothing more is written.
 *
 * A writer is a struct of the caller's, for one thread at a time, and needs no ending. Pass it by
 * address: once a growing writer has grown again, an older copy of it is MSEG_ERR_CLOSED. So is an
 * all-zero one. */
#ifndef MEMSEG_WRITER_H
#define MEMSEG_WRITER_H

#include <memseg/bulk.h>

#include <stdarg.h>

typedef struct mseg_writer {
    mseg_segment room_; /* after an error, it ends at the position */
    size_t position_;
    uint64_t *growths_;      /* how often the buffer has grown, and perhaps moved */
    uint64_t known_growths_; /* the same, when `room_` was made */
    mseg_arena arena_;       /* all zero unless it grows */
    mseg_status status_;
} mseg_writer;

/* Writes from the start of the segment; MSEG_ERR_BOUNDS once that is full. */
MSEG__INLINE mseg_writer mseg_writer_of(mseg_segment segment);

/* Writes to a buffer that doubles as needed, and lasts until the arena's lifetime ends. Its spare
 * room counts in the arena's budget, and is less where the budget or the memory is short. */
MSEG__INLINE mseg_writer mseg_growing_writer(mseg_arena arena);

/* The first error, or MSEG_OK. */
MSEG__INLINE MSEG_CHECKED mseg_status mseg_writer_status(const mseg_writer *writer);
/* The number of bytes written. */
MSEG__INLINE size_t mseg_writer_position(const mseg_writer *writer);

/* A view of all that has been written, or the first error. The writer can go on, and the view stays
 * good. But a buffer that then grows leaves the view's bytes behind as a copy, so patch a length or
 * a checksum through the last view. */
MSEG__INLINE MSEG_CHECKED mseg_status mseg_written(mseg_writer *writer, mseg_segment *segment);

/* ---- Writing ----
 *
 * For each NAME and TYPE of the table in segment.h, and with _le and _be for those above a byte:
 *
 *   mseg_status mseg_write_NAME(mseg_writer *writer, TYPE value); */

/* The bytes of a C array. */
MSEG__INLINE mseg_status mseg_write_bytes(mseg_writer *writer, const void *from, size_t size);
/* The bytes of a segment. */
MSEG_API mseg_status mseg_write_segment(mseg_writer *writer, mseg_segment source);

/* What printf would print, with no terminator. MSEG_ERR_ARGUMENT if printf would fail. */
MSEG_API MSEG__PRINTF(2, 3) mseg_status
    mseg_write_format(mseg_writer *writer, const char *format, ...);
MSEG_API MSEG__PRINTF(2, 0) mseg_status
    mseg_write_vformat(mseg_writer *writer, const char *format, va_list arguments);

#include <memseg/internal/writer_inline.h>

#endif
