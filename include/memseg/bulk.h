/* Operations on many bytes at once, between any two kinds of segment.
 *
 * Each fails as a single access does (segment.h), even for no bytes, and then changes nothing.
 * The exception is a host that fails halfway through. */
#ifndef MEMSEG_BULK_H
#define MEMSEG_BULK_H

#include <memseg/arena.h>

/* Sets every byte. */
MSEG__INLINE MSEG_CHECKED mseg_status mseg_fill(mseg_segment segment, uint8_t value);

/* Copies as memmove does: the destination comes first, and the ranges may overlap. */
MSEG__INLINE MSEG_CHECKED mseg_status mseg_copy(mseg_segment to, size_t to_offset,
                                                mseg_segment from, size_t from_offset, size_t size);

/* Copies from a C array into the segment at `offset`. */
MSEG__INLINE MSEG_CHECKED mseg_status mseg_copy_from(mseg_segment segment, size_t offset,
                                                     const void *from, size_t size);

/* Copies out: from the segment at `offset` to a C array. */
MSEG__INLINE MSEG_CHECKED mseg_status mseg_copy_to(mseg_segment segment, size_t offset, void *to,
                                                   size_t size);

/* Copies in: a new native segment of `arena`, aligned to 16, with the bytes of `source`. */
MSEG_API MSEG_CHECKED mseg_status mseg_copy_in(mseg_arena arena, mseg_segment source,
                                               mseg_segment *copy);

/* The offset that mseg_mismatch gives for equal segments. */
#define MSEG_NO_MISMATCH SIZE_MAX

/* Finds the first byte that differs. That is the shorter size if one segment is a proper prefix
 * of the other, and MSEG_NO_MISMATCH if they are equal. Slice first to compare ranges. */
MSEG__INLINE MSEG_CHECKED mseg_status mseg_mismatch(mseg_segment a, mseg_segment b, size_t *offset);

#include <memseg/internal/bulk_inline.h>

#endif
