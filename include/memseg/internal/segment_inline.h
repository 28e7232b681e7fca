/* The bodies of segment.h. */
#ifndef MEMSEG_INTERNAL_SEGMENT_INLINE_H
#define MEMSEG_INTERNAL_SEGMENT_INLINE_H

#include <memseg/internal/order.h>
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

/* Moves up to 8 bytes between the segment and `bytes`, or says why not. It is not marked cold,
 * since gcc would then take some loops of accesses for cold too. */
MSEG_API mseg_status mseg__access_slow(const mseg_segment *segment, size_t offset, void *bytes,
                                       size_t size, bool writing);

MSEG__INLINE void mseg__move(unsigned char *place, void *value, size_t size, bool writing) {
    if (writing) {
        memcpy(place, value, size);
    } else {
        memcpy(value, place, size);
    }
}

/* Whether `key` is of a live shared arena in a build without threads, where no close can race. */
MSEG__INLINE bool mseg__is_shared_with_none(const mseg__cell *cell, uint64_t key) {
    return !MSEG__THREADS && (uint32_t)key == MSEG__SHARED && mseg__is_current(cell->stamp, key);
}

/* Why a key with no flag but the read-only one has failed its check. It is never MSEG_OK. */
MSEG_API __attribute__((pure)) mseg_status mseg__refusal(const mseg__cell *cell, uint64_t key);

/* As mseg__spill. In a loop, GCC loads every member of a segment that is a parameter on each turn,
 * even those that only this copy needs. So those two travel together, in a vector register, and the
 * empty asm keeps the others out of one. */
MSEG__INLINE void mseg__spill_from_loop(mseg_segment *to, mseg_segment from) {
#if defined(__x86_64__) && defined(__SSE2__) && defined(__LP64__) && !defined(__clang__)
    typedef uintptr_t pair __attribute__((vector_size(16), aligned(8), may_alias));
    __asm__("" : "+r"(from.size_), "+r"(from.cell_));
    to->address_ = from.address_;
    to->size_ = from.size_;
    to->key_ = from.key_;
    to->cell_ = from.cell_;
    *(pair *)(void *)&to->host_ = *(pair *)(void *)&from.host_;
#else
    *to = mseg__spill(from);
#endif
}

/* An access to a shared arena, to a heap segment or in debug mode. */
MSEG__INLINE mseg_status mseg__access_flagged(mseg_segment segment, bool is_inside, size_t offset,
                                              void *value, size_t size, bool writing) {
#if MSEG__THREADS
    const uint64_t key = mseg__key_for(segment, writing);
    mseg__cell **const announcement = mseg__here.announcement;
    if (MSEG__LIKELY(is_inside && mseg__may_announce(key) && announcement)) {
        if (MSEG__UNLIKELY(!mseg__announce(announcement, segment.cell_, key)))
            return MSEG_ERR_CLOSED;
        mseg__move(mseg__bytes(segment, offset), value, size, writing);
        mseg__withdraw(announcement);
        return MSEG_OK;
    }
#endif
    mseg_segment spilled;
    mseg__spill_from_loop(&spilled, segment);
    unsigned char bytes[8];
    if (writing) memcpy(bytes, value, size);
    MSEG_TRY(mseg__access_slow(&spilled, is_inside ? offset : SIZE_MAX, bytes, size, writing));
    if (!writing) memcpy(value, bytes, size);
    return MSEG_OK;
}

/* Whether `size` bytes at `position * scale` lie within `total`. An offset that is known to be a
 * whole number of elements has a simpler test, from which Clang can work out a loop's last turn. */
MSEG__INLINE bool mseg__is_inside(size_t total, size_t position, size_t scale, size_t size) {
    if (scale == size) return position < total / size;
    if (__builtin_constant_p(position % size) && position % size == 0) {
#ifdef __clang__
        return position / size < total / size;
#else
        return position < total - total % size;
#endif
    }
    return position < (total < size ? 0 : total - size + 1);
}

/* One get or set of `size` bytes at `position * scale`, where `scale` is 1 or `size`.
 *
 * Its shape lets compilers hoist the checks out of a loop (the `loop` rows of the benchmark). The
 * lifetime is checked before the bounds, so on every turn. And the flags alone, which are in a
 * register, say whether a call can follow that lets the loop go on. So the loop can be split into a
 * form with such calls, and one in which nothing can change the stamp. */
MSEG__INLINE mseg_status mseg__access(mseg_segment segment, size_t position, size_t scale,
                                      void *value, size_t size, bool writing) {
    const bool is_inside = mseg__is_inside(segment.size_, position, scale, size);
    const uint64_t key = mseg__key_for(segment, false);
    if (MSEG__UNLIKELY(!value)) return MSEG_ERR_ARGUMENT;
    if (MSEG__UNLIKELY(!segment.cell_)) return MSEG_ERR_CLOSED;
    if (MSEG__UNLIKELY(!mseg__owns(segment.cell_, key))) {
        if (!(key & MSEG__FLAGS)) {
            const mseg_status refusal = mseg__refusal(segment.cell_, key);
            if (refusal == MSEG_OK) __builtin_unreachable();
            return refusal;
        }
        if (key != MSEG__FOREVER && !mseg__is_shared_with_none(segment.cell_, key)) {
            return mseg__access_flagged(segment, is_inside, position * scale, value, size, writing);
        }
    }
    /* A read-only view has no room for a write, so one compare makes both checks. */
    const bool is_refused = writing && mseg_is_readonly(segment);
    if (MSEG__UNLIKELY(!mseg__is_inside(is_refused ? 0 : segment.size_, position, scale, size))) {
        return is_refused ? MSEG_ERR_READONLY : MSEG_ERR_BOUNDS;
    }
    mseg__move(mseg__bytes(segment, position * scale), value, size, writing);
    return MSEG_OK;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): `type` is a type. */
#define MSEG__ACCESSORS(name, type)                                                                \
    MSEG__INLINE                                                                                   \
    MSEG_CHECKED mseg_status mseg_get_##name(mseg_segment segment, size_t offset, type *value) {   \
        return mseg__access(segment, offset, 1, value, sizeof(type), false);                       \
    }                                                                                              \
    MSEG__INLINE                                                                                   \
    MSEG_CHECKED mseg_status mseg_set_##name(mseg_segment segment, size_t offset, type value) {    \
        return mseg__access(segment, offset, 1, &value, sizeof(type), true);                       \
    }                                                                                              \
    MSEG__INLINE MSEG_CHECKED mseg_status mseg_get_##name##_at(mseg_segment segment, size_t index, \
                                                               type *value) {                      \
        return mseg__access(segment, index, sizeof(type), value, sizeof(type), false);             \
    }                                                                                              \
    MSEG__INLINE MSEG_CHECKED mseg_status mseg_set_##name##_at(mseg_segment segment, size_t index, \
                                                               type value) {                       \
        return mseg__access(segment, index, sizeof(type), &value, sizeof(type), true);             \
    }

/* Reversed bytes never pass through a variable of the type: the x87 would alter some of them. */
#define MSEG__ORDERED_ACCESSORS(name, type, swapped)                                             \
    MSEG__INLINE                                                                                 \
    MSEG_CHECKED mseg_status mseg_get_##name(mseg_segment segment, size_t offset, type *value) { \
        unsigned char bytes[sizeof(type)];                                                       \
        if (MSEG__UNLIKELY(!value)) return MSEG_ERR_ARGUMENT;                                    \
        MSEG_TRY(mseg__access(segment, offset, 1, bytes, sizeof bytes, false));                  \
        mseg__copy_in_order(value, bytes, sizeof bytes, swapped);                                \
        return MSEG_OK;                                                                          \
    }                                                                                            \
    MSEG__INLINE                                                                                 \
    MSEG_CHECKED mseg_status mseg_set_##name(mseg_segment segment, size_t offset, type value) {  \
        unsigned char bytes[sizeof(type)];                                                       \
        mseg__copy_in_order(bytes, &value, sizeof bytes, swapped);                               \
        return mseg__access(segment, offset, 1, bytes, sizeof bytes, true);                      \
    }
/* NOLINTEND(bugprone-macro-parentheses) */
MSEG__TYPES(MSEG__ACCESSORS)
MSEG__ORDERED_TYPES(MSEG__ORDERED_ACCESSORS)

MSEG__END_INLINE_CODE

#endif
