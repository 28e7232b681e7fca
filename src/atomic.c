/* Atomic operations that need a fence, a hold or a host. */
#include "core.h"

typedef struct atomic_request {
    size_t offset;
    size_t size;
    mseg__operation operation;
    uint64_t expected;
    uint64_t operand;
} atomic_request;

static uint64_t operate_on(void *place, const atomic_request *request) {
    return mseg__operate(place, request->size, request->operation, request->expected,
                         request->operand);
}

/* What the operation leaves in a word that held `old`. */
static uint64_t outcome_of(const atomic_request *request, uint64_t old) {
    uint32_t narrow = (uint32_t)old;
    (void)operate_on(request->size == sizeof narrow ? (void *)&narrow : (void *)&old, request);
    return request->size == sizeof narrow ? narrow : old;
}

/* Starts from a guess. A wrong one changes nothing and reveals the value, which is all that a load
 * or a comparison needs. */
static mseg_status operate_by_exchange(const mseg_segment *segment, const atomic_request *request,
                                       uint64_t *old) {
    const bool one_step = request->operation == MSEG__LOAD || request->operation == MSEG__COMPARE;
    for (uint64_t guess = request->expected;; guess = *old) {
        MSEG_TRY(segment->host_->compare_exchange(
            segment->storage_, segment->address_ + request->offset, request->size, guess,
            outcome_of(request, guess), old));
        if (one_step || *old == guess) return MSEG_OK;
    }
}

static mseg_status operate_held(const mseg_segment *segment, const atomic_request *request,
                                uint64_t *old) {
    const mseg_host *const host = segment->host_;
    const size_t at = segment->address_ + request->offset;
    if (mseg_is_native(*segment)) {
        *old = operate_on(mseg__bytes(*segment, request->offset), request);
        return MSEG_OK;
    }
    if (host->compare_exchange) return operate_by_exchange(segment, request, old);
    MSEG_TRY(mseg__probe(segment, request->offset + request->size));
    void *const place = host->acquire ? host->acquire(segment->storage_, at, request->size) : NULL;
    if (!place) return MSEG_ERR_UNSUPPORTED;
    *old = operate_on(place, request);
    host->release(segment->storage_, at, request->size);
    return MSEG_OK;
}

mseg_status mseg__atomic_slow(const mseg_segment *segment, size_t offset, size_t size,
                              mseg__operation operation, uint64_t expected, uint64_t operand,
                              uint64_t *old) {
    const atomic_request request = {offset, size, operation, expected, operand};
    MSEG_TRY(mseg__check_range(segment, offset, size, operation != MSEG__LOAD));
    if (!mseg__is_aligned(*segment, offset, size)) return MSEG_ERR_ALIGNMENT;
    if ((segment->key_ & (MSEG__SHARED | MSEG__HEAP)) == MSEG__SHARED) {
        MSEG_TRY(mseg__begin_access(segment));
        *old = operate_on(mseg__bytes(*segment, offset), &request);
        mseg__end_access();
        return MSEG_OK;
    }
    MSEG_TRY(mseg__hold(segment->cell_, segment->key_));
    return mseg__unhold_range(segment, operate_held(segment, &request, old));
}
