/* The bodies of bulk.h. */
#ifndef MEMSEG_INTERNAL_BULK_INLINE_H
#define MEMSEG_INTERNAL_BULK_INLINE_H

#include <memseg/bulk.h>
#include <memseg/internal/bytes.h>

MSEG__BEGIN_INLINE_CODE

MSEG_API mseg_status mseg__fill_slow(const mseg_segment *segment, uint8_t value);
MSEG_API mseg_status mseg__copy_slow(const mseg_segment *to, size_t to_offset,
                                     const mseg_segment *from, size_t from_offset, size_t size);
/* Gives the first difference in the common length, or that length. */
MSEG_API mseg_status mseg__mismatch_slow(const mseg_segment *a, const mseg_segment *b,
                                         size_t *offset);

MSEG__INLINE bool mseg__may_touch(mseg_segment segment, bool writing) {
    return MSEG__LIKELY(segment.cell_) &&
           mseg__is_direct(segment.cell_, mseg__key_for(segment, writing));
}

MSEG__INLINE mseg_status mseg_fill(mseg_segment segment, uint8_t value) {
    if (MSEG__LIKELY(mseg__may_touch(segment, true))) {
        mseg__fill_bytes(mseg__bytes(segment, 0), value, segment.size_);
        return MSEG_OK;
    }
    const mseg_segment spilled = mseg__spill(segment);
    return mseg__fill_slow(&spilled, value);
}

MSEG__INLINE mseg_status mseg_copy(mseg_segment to, size_t to_offset, mseg_segment from,
                                   size_t from_offset, size_t size) {
    if (MSEG__LIKELY(mseg__fits(to_offset, size, to.size_) &&
                     mseg__fits(from_offset, size, from.size_) && mseg__may_touch(to, true) &&
                     mseg__may_touch(from, false))) {
        mseg__copy_bytes(mseg__bytes(to, to_offset), mseg__bytes(from, from_offset), size);
        return MSEG_OK;
    }
    const mseg_segment spilled_to = mseg__spill(to);
    const mseg_segment spilled_from = mseg__spill(from);
    return mseg__copy_slow(&spilled_to, to_offset, &spilled_from, from_offset, size);
}

/* A C array as a segment. An empty one may be NULL, and is then given some other address. */
MSEG__INLINE mseg_segment mseg__array(const void *data, size_t size) {
    const void *address = data ? data : &mseg__forever;
#ifndef __clang__
    /* If GCC can see a small array but not the size, it warns of the code for every larger size. */
    if (!__builtin_constant_p(size)) __asm__("" : "+r"(address));
#endif
    return mseg__native((uintptr_t)address, size, &mseg__forever, MSEG__FOREVER);
}

MSEG__INLINE mseg_status mseg_copy_from(mseg_segment segment, size_t offset, const void *from,
                                        size_t size) {
    if (MSEG__UNLIKELY(!from && size > 0)) return MSEG_ERR_ARGUMENT;
    return mseg_copy(segment, offset, mseg__array(from, size), 0, size);
}

MSEG__INLINE mseg_status mseg_copy_to(mseg_segment segment, size_t offset, void *to, size_t size) {
    if (MSEG__UNLIKELY(!to && size > 0)) return MSEG_ERR_ARGUMENT;
    return mseg_copy(mseg__array(to, size), 0, segment, offset, size);
}

MSEG__INLINE mseg_status mseg_mismatch(mseg_segment a, mseg_segment b, size_t *offset) {
    const size_t common = a.size_ < b.size_ ? a.size_ : b.size_;
    size_t same;
    if (MSEG__UNLIKELY(!offset)) return MSEG_ERR_ARGUMENT;
    if (MSEG__LIKELY(mseg__may_touch(a, false) && mseg__may_touch(b, false))) {
        same = mseg__mismatch_bytes(mseg__bytes(a, 0), mseg__bytes(b, 0), common);
    } else {
        const mseg_segment spilled_a = mseg__spill(a);
        const mseg_segment spilled_b = mseg__spill(b);
        size_t found;
        MSEG_TRY(mseg__mismatch_slow(&spilled_a, &spilled_b, &found));
        same = found;
    }
    *offset = same == a.size_ && same == b.size_ ? MSEG_NO_MISMATCH : same;
    return MSEG_OK;
}

MSEG__END_INLINE_CODE

#endif
