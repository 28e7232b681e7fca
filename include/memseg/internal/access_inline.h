/* The accessors of segment.h.
 *
 * mseg__access_if makes one get or set of `size` bytes at `position * scale`. Its caller has worked
 * out whether they are inside. Its shape lets a compiler hoist the checks out of a loop (the
 * benchmark's `loop` rows):
 *
 * - The lifetime is checked before the bounds, and so on every turn.
 * - The key's flags alone, which are in a register, say whether a call may follow and let the loop
 *   go on. So the loop can be split into a form with such calls, and one in which no stamp can
 *   change.
 * - Each failure leaves by a way of its own. Clang would merge two that share one into a test that
 *   it can no longer split.
 *
 * A call of the caller's own in the loop might close the arena, so the check then stays inside. So
 * might a store, as far as a compiler knows, except where hoisting.h tells it otherwise. */
#ifndef MEMSEG_INTERNAL_ACCESS_INLINE_H
#define MEMSEG_INTERNAL_ACCESS_INLINE_H

#include <memseg/internal/hoisting.h>
#include <memseg/internal/order.h>
#include <memseg/internal/segment_inline.h>

MSEG__BEGIN_INLINE_CODE

/* Moves up to 8 bytes between the segment and `bytes`, or says why not. It is not marked cold,
 * since gcc would then take some loops of accesses for cold too. */
MSEG_API mseg_status mseg__access_slow(const mseg_segment *segment, size_t offset, void *bytes,
                                       size_t size, bool writing);

/* This uses memcpy, because typed or packed stores miscompile code that puns types. */
MSEG__INLINE void mseg__move(unsigned char *place, void *value, size_t size, bool writing) {
    if (writing) {
        memcpy(place, value, size);
    } else {
        memcpy(value, place, size);
    }
}

#if MSEG__THREADS

/* Why a key with no flags has failed its check. It is never MSEG_OK. */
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

/* An access to a shared arena, to a heap segment or in debug mode, or a write that is refused. */
MSEG__INLINE mseg_status mseg__access_flagged(mseg_segment segment, bool is_inside, size_t position,
                                              size_t scale, void *value, size_t size,
                                              bool writing) {
    const uint64_t key = mseg__key_for(segment, writing);
    if (MSEG__LIKELY(is_inside) && MSEG__LIKELY(mseg__may_announce(key))) {
        mseg__cell **const announcement = MSEG__HERE.announcement;
        if (MSEG__UNLIKELY(!mseg__announce(announcement, segment.cell_, key))) {
            return MSEG_ERR_CLOSED;
        }
        mseg__move(mseg__bytes(segment, position * scale), value, size, writing);
        mseg__withdraw(announcement);
        return MSEG_OK;
    }
    mseg_segment spilled;
    unsigned char bytes[8];
    mseg__spill_from_loop(&spilled, segment);
    if (writing) memcpy(bytes, value, size);
    MSEG_TRY(
        mseg__access_slow(&spilled, is_inside ? position * scale : SIZE_MAX, bytes, size, writing));
    if (!writing) memcpy(value, bytes, size);
    return MSEG_OK;
}

MSEG__INLINE mseg_status mseg__access_if(mseg_segment segment, bool is_inside, size_t position,
                                         size_t scale, void *value, size_t size, bool writing) {
    const uint64_t key = mseg__key_for(segment, writing);
    if (MSEG__UNLIKELY(!segment.cell_)) return MSEG_ERR_CLOSED;
    if (MSEG__UNLIKELY(!mseg__owns(segment.cell_, key))) {
        if (!(key & MSEG__FLAGS)) {
            const mseg_status refusal = mseg__refusal(segment.cell_, key);
            if (refusal == MSEG_OK) __builtin_unreachable();
            return refusal;
        }
        if (key != MSEG__FOREVER) {
            return mseg__access_flagged(segment, is_inside, position, scale, value, size, writing);
        }
#ifdef __clang__
    } else if (key & MSEG__FLAGS) {
        __builtin_unreachable(); /* so a loop over a key with flags need not branch on the stamp */
#endif
    }
    if (MSEG__UNLIKELY(!is_inside)) return MSEG_ERR_BOUNDS;
    mseg__move(mseg__bytes(segment, position * scale), value, size, writing);
    return MSEG_OK;
}

#else

/* A segment's seven words, and then an access's size and direction. Clang splits only a loop
 * that is small, and this makes the slow path one argument in place of a dozen stores. */
typedef uint32_t mseg__request __attribute__((vector_size(32)));

/* An all-zero segment needs one too, so that the inline path always has a cell. */
MSEG__INLINE bool mseg__needs_request(mseg_segment segment) {
    return ((segment.key_ & (MSEG__HEAP | MSEG__DEBUG)) != 0) | !segment.cell_;
}

MSEG__INLINE mseg__request mseg__request_for(mseg_segment segment, size_t size, bool writing) {
    const mseg__request request = {segment.address_,
                                   segment.size_,
                                   (uint32_t)segment.key_,
                                   (uint32_t)(segment.key_ >> 32),
                                   (uintptr_t)segment.cell_,
                                   (uintptr_t)segment.host_,
                                   (uintptr_t)segment.storage_,
                                   size | (uint32_t)writing << 8};
    return request;
}

MSEG__INLINE mseg_segment mseg__segment_in(mseg__request request) {
    const mseg_segment segment = {request[0],
                                  request[1],
                                  (uint64_t)request[3] << 32 | request[2],
                                  (mseg__cell *)request[4],
                                  (const struct mseg_host *)request[5],
                                  (void *)request[6]};
    return segment;
}

MSEG__INLINE size_t mseg__size_in(mseg__request request) {
    return request[7] & 0xff;
}

static __attribute__((noinline, unused)) mseg_status mseg__access_by_request(mseg__request request,
                                                                             size_t offset,
                                                                             uint64_t *bits) {
    const mseg_segment segment = mseg__segment_in(request);
    return mseg__access_slow(&segment, offset, bits, mseg__size_in(request), request[7] >> 8);
}

/* A failure that leaves a loop by a way of its own. If two shared one, the loop would work out on
 * each turn which of them it was. */
MSEG__INLINE mseg_status mseg__fail_apart(mseg_status status) {
    __asm__ volatile("");
    return status;
}

/* With one thread, the generation is all that there is to check, even of a shared arena. Memory
 * that lives for ever has generation 0 in its key and in its cell. */
MSEG__INLINE mseg_status mseg__access_if(mseg_segment segment, bool is_inside, size_t position,
                                         size_t scale, void *value, size_t size, bool writing) {
    if (MSEG__UNLIKELY(mseg__needs_request(segment))) {
        const mseg__request request = mseg__request_for(segment, size, writing);
        uint64_t bits;
        if (writing) memcpy(&bits, value, size);
        MSEG_TRY(mseg__access_by_request(request, is_inside ? position * scale : SIZE_MAX, &bits));
        if (!writing) memcpy(value, &bits, size);
        return MSEG_OK;
    }
    unsigned char *const base = mseg__bytes(segment, 0);
    if (MSEG__UNLIKELY(mseg__generation_in(segment.cell_) != (uint32_t)(segment.key_ >> 32))) {
        return mseg__fail_apart(MSEG_ERR_CLOSED);
    }
    if (MSEG__UNLIKELY(writing && mseg_is_readonly(segment))) {
        return mseg__fail_apart(MSEG_ERR_READONLY);
    }
    if (MSEG__UNLIKELY(!is_inside)) return MSEG_ERR_BOUNDS;
    mseg__before_access(segment.cell_, base, position);
    mseg__move(base + position * scale, value, size, writing);
    return MSEG_OK;
}

#endif

/* An offset that is known to be a whole number of elements has a simpler test, from which Clang can
 * work out a loop's last turn. */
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

/* One get or set at `position * scale`, where `scale` is 1 or `size`. */
MSEG__INLINE mseg_status mseg__access(mseg_segment segment, size_t position, size_t scale,
                                      void *value, size_t size, bool writing) {
    const bool is_inside = mseg__is_inside(segment.size_, position, scale, size);
    if (MSEG__UNLIKELY(!value)) return MSEG_ERR_ARGUMENT;
    return mseg__access_if(segment, is_inside, position, scale, value, size, writing);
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
