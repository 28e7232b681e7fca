/* Reading ahead, in Wasm without threads. Asking JavaScript for a value costs as much as seventy
 * native reads, so a reader asks for a run of bytes, and takes its next values from that copy.
 *
 * The copy is never stale. JavaScript grants one only where it will know of anything that could
 * change the bytes or end their lifetime, and it empties the copy first. Its half of this contract
 * is host-js/src/backend/read-ahead.js. */
#ifndef MEMSEG_INTERNAL_AHEAD_INLINE_H
#define MEMSEG_INTERNAL_AHEAD_INLINE_H

#include <memseg/segment.h>

#if !MSEG__THREADS
MSEG__BEGIN_INLINE_CODE

/* There is one copy, for the reader that last asked. */
typedef struct mseg__copy_ahead {
    unsigned char bytes[4096];
    size_t size;     /* how many of them are valid, which JavaScript sets */
    size_t wanted;   /* the most that JavaScript may copy */
    size_t start;    /* their offset in the reader's segment */
    uint64_t ticket; /* counts the copies, from 1 */
} mseg__copy_ahead;

MSEG_API mseg__copy_ahead mseg__ahead;

/* What a read that missed the copy takes and gives. */
typedef struct mseg__miss {
    uint64_t ticket; /* the reader's */
    uint64_t bits;
} mseg__miss;

/* Reads a value as any slow access does, and asks for a new copy that starts with it. */
MSEG_API mseg_status mseg__read_afresh(mseg__request request, size_t position, mseg__miss *miss);

/* Reads a value of a segment that takes the slow path. */
MSEG__INLINE mseg_status mseg__read_ahead(mseg_segment segment, size_t position, uint64_t *ticket,
                                          void *value, size_t size) {
    /* Without volatile, a loop carries these from turn to turn, and V8 spills them on each. */
    const volatile mseg__copy_ahead *const ahead = &mseg__ahead;
    const size_t at = position - ahead->start;
    if (MSEG__LIKELY(*ticket == ahead->ticket && (uint64_t)at + size <= ahead->size)) {
        memcpy(value, mseg__ahead.bytes + at, size);
        return MSEG_OK;
    }
    mseg__miss miss;
    miss.ticket = *ticket;
    MSEG_TRY(mseg__read_afresh(mseg__request_for(segment, size, false), position, &miss));
    *ticket = miss.ticket;
    memcpy(value, &miss.bits, size);
    return MSEG_OK;
}

MSEG__END_INLINE_CODE
#endif

#endif
