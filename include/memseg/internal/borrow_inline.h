/* The bodies of borrow.h. */
#ifndef MEMSEG_INTERNAL_BORROW_INLINE_H
#define MEMSEG_INTERNAL_BORROW_INLINE_H

#include <memseg/borrow.h>

MSEG__BEGIN_INLINE_CODE

/* The low byte of a borrow's key. */
#define MSEG__LOAN_SLOW UINT64_C(1) /* src/borrow.c made it, and must release it */
#define MSEG__LOAN_COPY UINT64_C(2)
#define MSEG__LOAN_SHARED UINT64_C(4)
#define MSEG__LOAN_STEP UINT64_C(0x100)

MSEG_API mseg_status mseg__borrow_slow(const mseg_segment *segment, size_t offset, size_t size,
                                       size_t alignment, unsigned flags, mseg_borrow *borrow,
                                       void **data);
MSEG_API mseg_status mseg__release_slow(mseg_borrow borrow);
/* Frees an arena whose lifetime has ended and which nothing holds. */
MSEG_API mseg_status mseg__finish(mseg__arena_head *head);
MSEG_API MSEG__COLD __attribute__((noreturn)) void mseg__fault(size_t index, size_t count);

MSEG__INLINE size_t mseg__checked_index(size_t index, size_t count) {
    if (MSEG__UNLIKELY(index >= count)) mseg__fault(index, count);
    return index;
}

/* An aligned group's last index cannot wrap, so it takes one test, which a compiler can match with
 * the bound of a loop that is unrolled by `length`. */
MSEG__INLINE size_t mseg__checked_range(size_t first, size_t length, size_t count) {
    const bool is_group =
        __builtin_constant_p(length) && mseg__is_power_of_two(length) && first % length == 0;
    const bool outside =
        is_group ? first + (length - 1) >= count : !mseg__fits(first, length, count);
    if (MSEG__UNLIKELY(outside)) mseg__fault(first > count ? first : count, count);
    return first;
}

MSEG__INLINE mseg_status mseg__unhold_confined(mseg__arena_head *head) {
    return MSEG__UNLIKELY(--head->holds == MSEG__RETIRED) ? mseg__finish(head) : MSEG_OK;
}

MSEG__INLINE mseg_status mseg__no_borrow(mseg_status status, mseg_borrow *borrow) {
    const mseg_borrow none = {0, NULL};
    if (borrow) *borrow = none;
    return status;
}

MSEG__INLINE mseg_status mseg_borrow_region(mseg_segment segment, size_t offset, size_t size,
                                            size_t alignment, unsigned flags, mseg_borrow *borrow,
                                            void **data) {
    const uint64_t key = mseg__key_for(segment, (flags & MSEG_WRITE) != 0);
    const unsigned mode = flags & ~MSEG_NO_COPY;
    mseg__thread *const thread = MSEG__HERE.thread;
    if (MSEG__UNLIKELY(!borrow || !data)) {
        if (data) *data = NULL;
        return mseg__no_borrow(MSEG_ERR_ARGUMENT, borrow);
    }
    if (MSEG__LIKELY(mode >= MSEG_READ && mode <= MSEG_READ_WRITE && segment.cell_ &&
                     mseg__is_direct(segment.cell_, key) && thread && thread->free_loans &&
                     mseg__fits(offset, size, segment.size_) && mseg__is_power_of_two(alignment) &&
                     ((segment.address_ + offset) & (alignment - 1)) == 0)) {
        mseg__loan *const loan = thread->free_loans;
        thread->free_loans = loan->next_free;
        borrow->loan_ = loan;
        borrow->key_ = thread->serial += MSEG__LOAN_STEP;
        MSEG__POKE(loan->stamp, borrow->key_);
        loan->held = segment.cell_->arena;
        if (loan->held) loan->held->holds++;
        *data = mseg__bytes(segment, offset);
        if (key == MSEG__FOREVER) mseg__reach(*data, size);
        return MSEG_OK;
    }
    const mseg_segment spilled = mseg__spill(segment);
    mseg_borrow made = {0, NULL};
    void *region = NULL;
    const mseg_status status =
        mseg__borrow_slow(&spilled, offset, size, alignment, flags, &made, &region);
    borrow->key_ = made.key_;
    borrow->loan_ = made.loan_;
    *data = region;
    return status;
}

MSEG__INLINE mseg_status mseg_release(mseg_borrow borrow) {
    mseg__loan *const loan = borrow.loan_;
    if (MSEG__LIKELY(loan && !(borrow.key_ & MSEG__LOAN_SLOW) && loan->home == MSEG__HERE.thread &&
                     MSEG__PEEK(loan->stamp) == borrow.key_)) {
        MSEG__POKE(loan->stamp, 0);
        loan->next_free = loan->home->free_loans;
        loan->home->free_loans = loan;
        return loan->held ? mseg__unhold_confined(loan->held) : MSEG_OK;
    }
    return mseg__release_slow(borrow);
}

MSEG__INLINE bool mseg_borrow_is_copy(mseg_borrow borrow) {
    return (borrow.key_ & MSEG__LOAN_COPY) != 0;
}

/* The test of `status` has no branch hint, here or in MSEG_TRY. With one, gcc learns too late that
 * the span's count is the loop's, and peels a turn off the loop, which misaligns its vectors. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `type` and `span_type` are types. */
#define MSEG__DEFINE_SPAN(function, span_type, type, writes)                               \
    typedef struct span_type {                                                             \
        type *data;                                                                        \
        size_t count;                                                                      \
    } span_type;                                                                           \
    MSEG__INLINE MSEG_CHECKED mseg_status function(mseg_segment segment, size_t offset,    \
                                                   size_t count, unsigned flags,           \
                                                   mseg_borrow *borrow, span_type *span) { \
        void *data = NULL;                                                                 \
        if (MSEG__UNLIKELY(!span)) return mseg__no_borrow(MSEG_ERR_ARGUMENT, borrow);      \
        const mseg_status status =                                                         \
            (flags & MSEG_WRITE) != (writes)                                               \
                ? mseg__no_borrow(MSEG_ERR_ARGUMENT, borrow)                               \
                : mseg_borrow_region(segment, offset, mseg__product(count, sizeof(type)),  \
                                     sizeof(type), flags, borrow, &data);                  \
        span->data = (type *)data;                                                         \
        span->count = 0;                                                                   \
        if (status != MSEG_OK) return status;                                              \
        span->count = count;                                                               \
        return MSEG_OK;                                                                    \
    }
#define MSEG__SPANS(name, type)                                               \
    MSEG__DEFINE_SPAN(mseg_borrow_##name, mseg_span_##name, type, MSEG_WRITE) \
    MSEG__DEFINE_SPAN(mseg_borrow_const_##name, mseg_const_span_##name, const type, 0)
/* NOLINTEND(bugprone-macro-parentheses) */
MSEG__TYPES(MSEG__SPANS)

MSEG__END_INLINE_CODE

#endif
