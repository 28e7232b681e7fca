/* The bodies of segment.h, but for its accessors. */
#ifndef MEMSEG_INTERNAL_SEGMENT_INLINE_H
#define MEMSEG_INTERNAL_SEGMENT_INLINE_H

#include <memseg/segment.h>

MSEG__BEGIN_INLINE_CODE

MSEG__INLINE mseg_segment mseg__native(uintptr_t address, size_t size, mseg__cell *cell,
                                       uint64_t key) {
    const mseg_segment segment = {address, size, key, cell, NULL, NULL};
    return segment;
}

/* Zeroes a failed call's result, if it has a place for one. */
MSEG__INLINE mseg_status mseg__no_segment(mseg_status status, mseg_segment *result) {
    if (result) *result = mseg__native(0, 0, NULL, 0);
    return status;
}

/* A copy for a slow path to point at. Made member by member, it is built only where it is
 * needed, and the fast path keeps the original in registers. */
MSEG__INLINE mseg_segment mseg__spill(mseg_segment from) {
    const mseg_segment to = {from.address_, from.size_, from.key_,
                             from.cell_,    from.host_, from.storage_};
    return to;
}

MSEG__INLINE unsigned char *mseg__bytes(mseg_segment segment, size_t offset) {
    return (unsigned char *)segment.address_ + offset; /* NOLINT(performance-no-int-to-ptr) */
}

/* The key to check: to a reader, the read-only flag is no reason to take the slow path. */
MSEG__INLINE uint64_t mseg__key_for(mseg_segment segment, bool writing) {
    return writing ? segment.key_ : segment.key_ & ~MSEG__READONLY;
}

MSEG__INLINE size_t mseg_size(mseg_segment segment) {
    return segment.size_;
}

MSEG__INLINE bool mseg_is_native(mseg_segment segment) {
    return !(segment.key_ & MSEG__HEAP);
}

MSEG__INLINE void *mseg_address(mseg_segment segment) {
    /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
    return MSEG__LIKELY(mseg_is_native(segment)) ? (void *)segment.address_ : NULL;
}

MSEG__INLINE bool mseg_is_readonly(mseg_segment segment) {
    return (segment.key_ & MSEG__READONLY) != 0;
}

MSEG__INLINE bool mseg_is_alive(mseg_segment segment) {
    if (!segment.cell_) return false;
    mseg__reach(segment.cell_, sizeof *segment.cell_);
    return mseg__is_current(__atomic_load_n(&segment.cell_->stamp, __ATOMIC_ACQUIRE), segment.key_);
}

/* The address with a bit set for the alignment that a heap segment cannot go beyond. */
MSEG__INLINE size_t mseg__alignment_bits(mseg_segment segment, size_t offset) {
    const size_t address = segment.address_ + offset;
    if (mseg_is_native(segment)) return address;
    return address | (size_t)1 << (segment.key_ >> MSEG__FIELD_SHIFT & 63);
}

/* `alignment` is a power of two. */
MSEG__INLINE bool mseg__is_aligned(mseg_segment segment, size_t offset, size_t alignment) {
    return (mseg__alignment_bits(segment, offset) & (alignment - 1)) == 0;
}

MSEG__INLINE size_t mseg_max_alignment(mseg_segment segment) {
    const size_t bits = mseg__alignment_bits(segment, 0);
    return bits & (0 - bits);
}

MSEG__INLINE mseg_status mseg_slice_aligned(mseg_segment segment, size_t offset, size_t size,
                                            size_t alignment, mseg_segment *slice) {
    if (MSEG__UNLIKELY(!slice || !mseg__is_power_of_two(alignment))) {
        return mseg__no_segment(MSEG_ERR_ARGUMENT, slice);
    }
    if (MSEG__UNLIKELY(!segment.cell_)) return mseg__no_segment(MSEG_ERR_CLOSED, slice);
    if (MSEG__UNLIKELY(!mseg__fits(offset, size, segment.size_))) {
        return mseg__no_segment(MSEG_ERR_BOUNDS, slice);
    }
    if (MSEG__UNLIKELY(!mseg__is_aligned(segment, offset, alignment))) {
        return mseg__no_segment(MSEG_ERR_ALIGNMENT, slice);
    }
    segment.address_ += offset;
    segment.size_ = size;
    *slice = mseg__spill(segment);
    return MSEG_OK;
}

MSEG__INLINE mseg_status mseg_slice(mseg_segment segment, size_t offset, size_t size,
                                    mseg_segment *slice) {
    return mseg_slice_aligned(segment, offset, size, 1, slice);
}

MSEG__INLINE mseg_status mseg_slice_from(mseg_segment segment, size_t offset, mseg_segment *slice) {
    return mseg_slice(segment, offset, segment.size_ - offset, slice);
}

MSEG__INLINE mseg_segment mseg_as_readonly(mseg_segment segment) {
    if (segment.cell_) segment.key_ |= MSEG__READONLY;
    return segment;
}

MSEG__END_INLINE_CODE

#endif
