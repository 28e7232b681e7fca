/* Borrows that need more than the inline path: of shared arenas, of hosts, and by copy. */
#include "core.h"

enum { COPY_ALIGNMENT = 16 };

static mseg_fault_handler *fault_handler;

mseg_fault_handler *mseg_set_fault_handler(mseg_fault_handler *handler) {
    return __atomic_exchange_n(&fault_handler, handler, __ATOMIC_ACQ_REL);
}

void mseg__fault(size_t index, size_t count) {
    mseg_fault_handler *const handler = __atomic_load_n(&fault_handler, __ATOMIC_ACQUIRE);
    if (handler) handler(index, count);
    mseg__os_fault(index, count);
}

static bool is_debug(const mseg__loan_state *loan) {
    return (loan->region.key_ & MSEG__DEBUG) != 0;
}

static unsigned char *lend_directly(const mseg_segment *region) {
    if (mseg_is_native(*region)) return mseg__bytes(*region, 0);
    if (!region->host_->acquire) return NULL;
    return region->host_->acquire(region->storage_, region->address_, region->size_);
}

static mseg_status lend_copy(mseg__loan_state *loan, size_t alignment) {
    const size_t size = loan->region.size_;
    const bool reads = loan->mode & MSEG_READ;
    if (alignment < COPY_ALIGNMENT) alignment = COPY_ALIGNMENT;
    loan->lead = is_debug(loan) ? mseg__guard_lead(alignment) : 0;
    const size_t extra = loan->lead ? loan->lead + MSEG__GUARD_SIZE : 0;
    unsigned char *const block =
        size <= SIZE_MAX - extra ? mseg__os_allocate(size + extra, alignment, !reads) : NULL;
    if (!block) return MSEG_ERR_MEMORY;
    loan->data = block + loan->lead;
    const mseg_status status =
        reads ? mseg__read(&loan->region, 0, loan->data, size) : mseg__probe(&loan->region, size);
    if (status != MSEG_OK) mseg__os_free(block);
    return status;
}

/* Sets the loan's data, and adds MSEG__LOAN_COPY to *key if that is a copy. */
static mseg_status lend(mseg__loan_state *loan, size_t alignment, unsigned flags, uint64_t *key) {
    const bool try_direct = flags & MSEG_NO_COPY || !(flags & MSEG_COPY || is_debug(loan));
    loan->lead = 0;
    loan->data = try_direct ? lend_directly(&loan->region) : NULL;
    if (loan->data) return MSEG_OK;
    if (flags & MSEG_NO_COPY) {
        MSEG_TRY(mseg__probe(&loan->region, loan->region.size_));
        return MSEG_ERR_UNSUPPORTED;
    }
    *key |= MSEG__LOAN_COPY;
    return lend_copy(loan, alignment);
}

static mseg_status lend_in_debug_mode(mseg__loan_state *loan, size_t alignment, unsigned flags,
                                      uint64_t *key) {
    MSEG_TRY(mseg__track_loan(loan));
    const mseg_status status = lend(loan, alignment, flags, key);
    if (status == MSEG_OK) {
        mseg__seal_loan(loan);
    } else {
        mseg__untrack_loan(loan);
    }
    return status;
}

static bool are_borrow_flags(unsigned flags) {
    const unsigned demand = flags & ~MSEG_READ_WRITE;
    return flags & MSEG_READ_WRITE && (!demand || demand == MSEG_COPY || demand == MSEG_NO_COPY);
}

mseg_status mseg__borrow_slow(const mseg_segment *segment, size_t offset, size_t size,
                              size_t alignment, unsigned flags, mseg_borrow *borrow, void **data) {
    mseg__os_probe_stack(MSEG__STACK_FOR_OPERATION);
    if (!are_borrow_flags(flags) || !mseg__is_power_of_two(alignment)) return MSEG_ERR_ARGUMENT;
    MSEG_TRY(mseg__hold_range(segment, offset, size, flags & MSEG_WRITE));
    if (!mseg__is_aligned(*segment, offset, alignment)) {
        return mseg__unhold_range(segment, MSEG_ERR_ALIGNMENT);
    }
    mseg__loan_state *const loan = mseg__take_loan();
    if (!loan) return mseg__unhold_range(segment, MSEG_ERR_MEMORY);
    loan->region = *segment;
    loan->region.address_ += offset;
    loan->region.size_ = size;
    loan->mode = flags & MSEG_READ_WRITE;

    uint64_t key = MSEG__LOAN_SLOW | (segment->key_ & MSEG__SHARED ? MSEG__LOAN_SHARED : 0);
    const mseg_status status = is_debug(loan) ? lend_in_debug_mode(loan, alignment, flags, &key)
                                              : lend(loan, alignment, flags, &key);
    if (status != MSEG_OK) {
        mseg__give_loan(loan);
        return mseg__unhold_range(segment, status);
    }
    loan->last_serial = loan->head.home->serial += MSEG__LOAN_STEP;
    key |= loan->last_serial;
    *borrow = (mseg_borrow){key, &loan->head};
    *data = loan->data;
    __atomic_store_n(&loan->head.stamp, key, __ATOMIC_RELEASE);
    return MSEG_OK;
}

static mseg_status take_back(mseg__loan_state *loan, bool is_copy) {
    const mseg_segment *const region = &loan->region;
    const mseg_status inspected = is_debug(loan) ? mseg__inspect_loan(loan) : MSEG_OK;
    mseg_status status = MSEG_OK;
    if (is_copy) {
        if (loan->mode & MSEG_WRITE) status = mseg__write(region, 0, loan->data, region->size_);
        if (is_debug(loan)) mseg__poison(loan->data, region->size_);
        mseg__os_free(loan->data - loan->lead);
    } else if (!mseg_is_native(*region)) {
        region->host_->release(region->storage_, region->address_, region->size_);
    }
    if (is_debug(loan)) mseg__untrack_loan(loan);
    return status != MSEG_OK ? status : inspected;
}

mseg_status mseg__release_slow(mseg_borrow borrow) {
    mseg__os_probe_stack(MSEG__STACK_FOR_OPERATION);
    mseg__loan_state *const loan = (mseg__loan_state *)borrow.loan_;
    uint64_t key = borrow.key_;
    if (!loan || __atomic_load_n(&loan->head.stamp, __ATOMIC_RELAXED) != key) {
        return MSEG_ERR_CLOSED;
    }
    const mseg__thread_state *const home = (mseg__thread_state *)MSEG__PEEK(loan->head.home);
    const bool at_home = home == mseg__this_thread();
    if (!at_home && !mseg__is_of_this_copy(home->id)) return MSEG_ERR_UNSUPPORTED;
    if (!(key & MSEG__LOAN_SHARED)) {
        if (!at_home) return MSEG_ERR_THREAD;
        MSEG__POKE(loan->head.stamp, 0);
    } else if (!__atomic_compare_exchange_n(&loan->head.stamp, &key, 0, false, __ATOMIC_ACQUIRE,
                                            __ATOMIC_RELAXED)) {
        return MSEG_ERR_CLOSED;
    }
    const mseg_status status = take_back(loan, mseg_borrow_is_copy(borrow));
    mseg__cell *const cell = loan->region.cell_;
    const uint64_t life_key = loan->region.key_;
    mseg__give_loan(loan);
    const mseg_status freed = mseg__unhold(cell, life_key);
    return status != MSEG_OK ? status : freed;
}
