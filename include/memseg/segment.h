/* A segment is a bounded window on memory: a value to copy freely, which owns nothing.
 *
 * Every access checks, in release builds too, and can fail with:
 *   MSEG_ERR_CLOSED    its arena was closed, retired or reset
 *   MSEG_ERR_THREAD    its arena is confined to another thread
 *   MSEG_ERR_READONLY  a write to a read-only view
 *   MSEG_ERR_BOUNDS    the bytes are not all inside
 * and, on a heap segment, with whatever its host answers. Views and properties touch no memory,
 * work on any thread, and work after a close. */
#ifndef MEMSEG_SEGMENT_H
#define MEMSEG_SEGMENT_H

#include <memseg/internal/state.h>

typedef struct mseg_segment {
    uintptr_t address_; /* of a heap segment, the offset in its storage */
    size_t size_;
    uint64_t key_;
    mseg__cell *cell_;
    const struct mseg_host *host_;
    void *storage_;
} mseg_segment;

/* A segment over an existing array, for any thread. It never closes, so the array must outlive
 * every use; mseg_wrap ties one to an arena instead. MSEG_ERR_ARGUMENT if `data` is NULL and
 * `size` is not 0, or if the range runs off the end of the address space. */
MSEG_API MSEG_CHECKED mseg_status mseg_segment_of(void *data, size_t size, mseg_segment *segment);
/* The same, read-only. */
MSEG_API MSEG_CHECKED mseg_status mseg_segment_of_const(const void *data, size_t size,
                                                        mseg_segment *segment);

/* ---- Properties ---- */

MSEG__INLINE size_t mseg_size(mseg_segment segment);
/* The first byte of a native segment, unchecked from here on; NULL for a heap segment. A borrow
 * is the safe way to a pointer. */
MSEG__INLINE void *mseg_address(mseg_segment segment);
MSEG__INLINE bool mseg_is_native(mseg_segment segment);
MSEG__INLINE bool mseg_is_readonly(mseg_segment segment);
/* Whether its lifetime goes on. Of a shared arena, the answer may be stale at once. */
MSEG__INLINE bool mseg_is_alive(mseg_segment segment);
/* The greatest alignment that the segment accepts at offset 0. */
MSEG__INLINE size_t mseg_max_alignment(mseg_segment segment);

/* ---- Views: they keep the lifetime and the read-only flag ---- */

MSEG__INLINE MSEG_CHECKED mseg_status mseg_slice(mseg_segment segment, size_t offset, size_t size,
                                                 mseg_segment *slice);
/* From `offset` to the end. */
MSEG__INLINE MSEG_CHECKED mseg_status mseg_slice_from(mseg_segment segment, size_t offset,
                                                      mseg_segment *slice);
/* As mseg_slice, but MSEG_ERR_ALIGNMENT unless the slice starts at that alignment. */
MSEG__INLINE MSEG_CHECKED mseg_status mseg_slice_aligned(mseg_segment segment, size_t offset,
                                                         size_t size, size_t alignment,
                                                         mseg_segment *slice);
MSEG__INLINE mseg_segment mseg_as_readonly(mseg_segment segment);

/* ---- Single values, in the machine's byte order and at any alignment ----
 *
 * For each NAME and TYPE of the table:
 *
 *   mseg_status mseg_get_NAME(mseg_segment segment, size_t offset, TYPE *value);
 *   mseg_status mseg_set_NAME(mseg_segment segment, size_t offset, TYPE value);
 *   mseg_status mseg_get_NAME_at(mseg_segment segment, size_t index, TYPE *value);
 *   mseg_status mseg_set_NAME_at(mseg_segment segment, size_t index, TYPE value);
 *
 * An offset counts bytes, and an index counts TYPEs. A failed get leaves *value alone.
 * For a loop that writes, borrow a span instead: see borrow.h. */
#define MSEG__TYPES(X) \
    X(i8, int8_t)      \
    X(u8, uint8_t)     \
    X(i16, int16_t)    \
    X(u16, uint16_t)   \
    X(i32, int32_t)    \
    X(u32, uint32_t)   \
    X(i64, int64_t)    \
    X(u64, uint64_t)   \
    X(f32, float)      \
    X(f64, double)

/* ---- The same in a fixed byte order, for each type above a byte ----
 *
 *   mseg_status mseg_get_NAME_le(mseg_segment segment, size_t offset, TYPE *value);
 *   mseg_status mseg_set_NAME_le(mseg_segment segment, size_t offset, TYPE value);
 *
 * These are little-endian, and those that end in _be big-endian. */
#define MSEG__ORDERED_TYPES(X)             \
    MSEG__IN_BOTH_ORDERS(X, i16, int16_t)  \
    MSEG__IN_BOTH_ORDERS(X, u16, uint16_t) \
    MSEG__IN_BOTH_ORDERS(X, i32, int32_t)  \
    MSEG__IN_BOTH_ORDERS(X, u32, uint32_t) \
    MSEG__IN_BOTH_ORDERS(X, i64, int64_t)  \
    MSEG__IN_BOTH_ORDERS(X, u64, uint64_t) \
    MSEG__IN_BOTH_ORDERS(X, f32, float)    \
    MSEG__IN_BOTH_ORDERS(X, f64, double)

#include <memseg/internal/access_inline.h>

#endif
