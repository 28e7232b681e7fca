/* Searching for a reader's delimiter. Nothing is kept from one search to the next, since a host may
 * change its bytes at any time. */
#include "core.h"

enum { SEARCH_STEP = 256 };

/* Moves `position` to the delimiter, or to the end. */
static mseg_status search_held(const mseg_segment *segment, uint8_t delimiter, size_t *position) {
    unsigned char buffer[SEARCH_STEP];
    while (*position < segment->size_) {
        size_t step = segment->size_ - *position;
        const unsigned char *bytes = buffer;
        if (mseg_is_native(*segment)) {
            bytes = mseg__bytes(*segment, *position);
        } else {
            if (step > SEARCH_STEP) step = SEARCH_STEP;
            MSEG_TRY(mseg__read(segment, *position, buffer, step));
        }
        const unsigned char *const found = memchr(bytes, delimiter, step);
        *position += found ? (size_t)(found - bytes) : step;
        if (found) break;
    }
    return MSEG_OK;
}

mseg_status mseg__find_delimiter(const mseg_segment *segment, size_t start, uint8_t delimiter,
                                 size_t *size) {
    size_t position = start;
    mseg__os_probe_stack(MSEG__STACK_FOR_OPERATION);
    MSEG_TRY(mseg__hold_range(segment, start, 0, false));
    MSEG_TRY(mseg__unhold_range(segment, search_held(segment, delimiter, &position)));
    *size = position - start;
    return MSEG_OK;
}
