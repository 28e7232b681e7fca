/* The copy that readers share; see ahead_inline.h. Only a module that uses a reader links this. */
#include "../system.h"

#include <memseg/internal/ahead_inline.h>

#if !MSEG__THREADS
/* A copy starts this small, and doubles while its reader goes straight on. So a reader that seeks,
 * or whose copies are often emptied, wastes little. */
enum { SMALLEST_COPY = 64 };

mseg__copy_ahead mseg__ahead;
_Static_assert(offsetof(mseg__copy_ahead, size) == 4096 &&
                   offsetof(mseg__copy_ahead, wanted) == 4100,
               "JavaScript reads and writes these");

static const struct mseg_host *granting_host;

/* JavaScript calls this if it will grant copies of its host's bytes. */
__attribute__((export_name("mseg_js_read_ahead"), used)) mseg__copy_ahead *
mseg_js_read_ahead(const struct mseg_host *host);

mseg__copy_ahead *mseg_js_read_ahead(const struct mseg_host *host) {
    granting_host = host;
    return &mseg__ahead;
}

static size_t size_to_want(uint64_t ticket, size_t position, size_t remaining) {
    const bool goes_on =
        ticket == mseg__ahead.ticket && position - mseg__ahead.start <= mseg__ahead.size;
    size_t size = goes_on ? 2 * mseg__ahead.size + SMALLEST_COPY : SMALLEST_COPY;
    if (size > sizeof mseg__ahead.bytes) size = sizeof mseg__ahead.bytes;
    return size < remaining ? size : remaining;
}

mseg_status mseg__read_afresh(mseg__request request, size_t position, mseg__miss *miss) {
    const mseg_segment segment = mseg__segment_in(request);
    const size_t size = mseg__size_in(request);
    if (segment.host_ != granting_host || (segment.key_ & MSEG__DEBUG)) {
        return mseg__access_slow(&segment, position, &miss->bits, size, false);
    }
    mseg__ahead.wanted = size_to_want(miss->ticket, position, segment.size_ - position);
    mseg__ahead.size = 0;
    mseg__ahead.start = position;
    miss->ticket = ++mseg__ahead.ticket;
    /* JavaScript recognises this address, and may copy more than it is asked for. */
    MSEG_TRY(mseg__access_slow(&segment, position, mseg__ahead.bytes, size, false));
    memcpy(&miss->bits, mseg__ahead.bytes, sizeof miss->bits);
    return MSEG_OK;
}
#endif
