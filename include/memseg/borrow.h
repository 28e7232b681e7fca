/* A borrow is direct access to one region for a limited time. It is checked once, and holds the
 * arena open until it is released.
 *
 * It points at the memory itself where it can, and may always be a copy, of which release writes
 * back that region alone. A program gets the same bytes either way, provided that nothing else
 * touches a region borrowed for writing, and nothing writes one borrowed for reading.
 *
 *     mseg_borrow borrow;
 *     mseg_span_f64 values;
 *     MSEG_TRY(mseg_borrow_f64(segment, 0, count, MSEG_READ_WRITE, &borrow, &values));
 *     for (size_t i = 0; i < count; i++) MSEG_AT(values, i) *= 2;
 *     return mseg_release(borrow);
 *
 * Loop to the count that you borrowed with, and keep the span's address to yourself: the check in
 * MSEG_AT then folds into the loop's bound, and the loop vectorises as a raw one does. GCC can
 * lose sight of that count in a nest of loops; `i < a.count && i < b.count` always folds. */
#ifndef MEMSEG_BORROW_H
#define MEMSEG_BORROW_H

#include <memseg/segment.h>

/* A handle to one borrow, for its release. */
typedef struct mseg_borrow {
    uint64_t key_;
    mseg__loan *loan_;
} mseg_borrow;

/* The flags of a borrow: one mode, and at most one demand. */
#define MSEG_READ 1U       /* nothing is written back */
#define MSEG_WRITE 2U      /* promises to replace every byte; a copy starts zeroed */
#define MSEG_READ_WRITE 3U /* bytes left unwritten keep their value */
#define MSEG_COPY 4U       /* a copy, even where the memory could be lent */
#define MSEG_NO_COPY 8U    /* the memory itself, or MSEG_ERR_UNSUPPORTED */

/* Borrows `size` bytes at `offset`, which must have that alignment. In read mode, do not write
 * through *data. Fails as an access does (segment.h), or with MSEG_ERR_ALIGNMENT, or with
 * MSEG_ERR_MEMORY. */
MSEG__INLINE MSEG_CHECKED mseg_status mseg_borrow_region(mseg_segment segment, size_t offset,
                                                         size_t size, size_t alignment,
                                                         unsigned flags, mseg_borrow *borrow,
                                                         void **data);

/* Ends the borrow, whatever it returns, and writes a copy back: the status is the host's if that
 * fails. A second release is MSEG_ERR_CLOSED. Any thread may release a borrow of an arena opened
 * as shared; all others are MSEG_ERR_THREAD, and stay borrowed, off the thread that took them. */
MSEG__INLINE mseg_status mseg_release(mseg_borrow borrow);

/* Whether the borrowed bytes are a copy, and not the memory itself. */
MSEG__INLINE bool mseg_borrow_is_copy(mseg_borrow borrow);

/* ---- Typed spans ----
 *
 * For each NAME and TYPE of the table in segment.h:
 *
 *   typedef struct { TYPE *data; size_t count; } mseg_span_NAME;
 *   typedef struct { const TYPE *data; size_t count; } mseg_const_span_NAME;
 *
 *   mseg_status mseg_borrow_NAME(mseg_segment segment, size_t offset, size_t count,
 *                                unsigned flags, mseg_borrow *borrow, mseg_span_NAME *span);
 *   mseg_status mseg_borrow_const_NAME(mseg_segment segment, size_t offset, size_t count,
 *                                unsigned flags, mseg_borrow *borrow, mseg_const_span_NAME *span);
 *
 * They borrow `count` elements from the byte `offset`, aligned to the size of TYPE. The first takes
 * MSEG_WRITE or MSEG_READ_WRITE, and the second MSEG_READ. A failed borrow gives an empty span. A
 * span owns nothing, and nothing stops its use after the release. */

/* Element `index` of a span, or of any struct with `data` and `count`, as an lvalue. Out of range
 * is a fault. Both macros evaluate `span` twice. */
#define MSEG_AT(span, index) ((span).data[mseg__checked_index(index, (span).count)])

/* The `length` elements from `first`. In a loop unrolled by 4, go on while `i + 3 < count` and
 * take one for each group: the checks at its constant indices then fold away. */
#define MSEG_SUBSPAN(span, first, length)                                                        \
    __extension__({                                                                              \
        const size_t mseg__length = (length);                                                    \
        const __typeof__(span) mseg__part = {                                                    \
            (span).data + mseg__checked_range(first, mseg__length, (span).count), mseg__length}; \
        mseg__part;                                                                              \
    })

/* Called with the index that was out of range. It must not return; if it does, the default runs.
 * That prints the fault and aborts. Under JavaScript the fault is thrown as `bounds`. */
typedef void mseg_fault_handler(size_t index, size_t count);

/* Sets the handler of the whole process, NULL for the default, and returns the one before. */
MSEG_API mseg_fault_handler *mseg_set_fault_handler(mseg_fault_handler *handler);

#include <memseg/internal/borrow_inline.h>

#endif
