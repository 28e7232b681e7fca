/* The bodies of arena.h. */
#ifndef MEMSEG_INTERNAL_ARENA_INLINE_H
#define MEMSEG_INTERNAL_ARENA_INLINE_H

#include <memseg/arena.h>

MSEG__BEGIN_INLINE_CODE

MSEG_API mseg_status mseg__allocate_slow(mseg_arena arena, size_t size, size_t alignment,
                                         bool zeroed, mseg_segment *segment);

/* Takes bytes from the current chunk. It never takes the last one, so that an allocation of no
 * bytes has an address inside a chunk. */
MSEG__INLINE bool mseg__bump(mseg__arena_head *head, size_t size, size_t alignment,
                             unsigned char **data) {
    /* With both under 2^31, sums in 64 bits cannot wrap. */
    const uint64_t cursor = (uintptr_t)head->cursor;
    const uint64_t start = (cursor + alignment - 1) & (0 - (uint64_t)alignment);
    if (MSEG__UNLIKELY((size | alignment) > INT32_MAX)) return false;
    if (MSEG__UNLIKELY(start + size >= (uintptr_t)head->limit)) return false;
    *data = (unsigned char *)(uintptr_t)start; /* NOLINT(performance-no-int-to-ptr) */
    head->cursor = *data + size;
    return true;
}

MSEG__INLINE mseg_status mseg__allocate(mseg_arena arena, size_t size, size_t alignment,
                                        bool zeroed, mseg_segment *segment) {
    if (MSEG__UNLIKELY(!segment)) return MSEG_ERR_ARGUMENT;
    if (MSEG__LIKELY(arena.cell_ && mseg__owns(arena.cell_, arena.key_) &&
                     mseg__is_power_of_two(alignment))) {
        mseg__arena_head *const head = (mseg__arena_head *)arena.cell_;
        const size_t used = head->used;
        unsigned char *data = NULL;
        if (MSEG__LIKELY(size <= head->budget - used && mseg__bump(head, size, alignment, &data))) {
            MSEG__POKE(head->used, used + size);
            *segment = mseg__native((uintptr_t)data, size, head->life, head->key);
            if (zeroed) memset(data, 0, size);
            return MSEG_OK;
        }
    }
    mseg_segment made;
    const mseg_status status = mseg__allocate_slow(arena, size, alignment, zeroed, &made);
    if (MSEG__UNLIKELY(status != MSEG_OK)) return mseg__no_segment(status, segment);
    *segment = mseg__native(made.address_, size, made.cell_, made.key_);
    return MSEG_OK;
}

MSEG__INLINE mseg_status mseg_allocate(mseg_arena arena, size_t size, size_t alignment,
                                       mseg_segment *segment) {
    return mseg__allocate(arena, size, alignment, true, segment);
}

MSEG__INLINE mseg_status mseg_allocate_unzeroed(mseg_arena arena, size_t size, size_t alignment,
                                                mseg_segment *segment) {
    return mseg__allocate(arena, size, alignment, false, segment);
}

MSEG__INLINE mseg_status mseg_allocate_array(mseg_arena arena, size_t count, size_t size,
                                             size_t alignment, mseg_segment *segment) {
    return mseg_allocate(arena, mseg__product(count, size), alignment, segment);
}

MSEG__END_INLINE_CODE

#endif
