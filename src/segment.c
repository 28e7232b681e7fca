/* Segments over arrays, and the slow path of a single access. */
#include "core.h"

mseg_status mseg_segment_of(void *data, size_t size, mseg_segment *segment) {
    if (!segment || (!data && size > 0) || size > UINTPTR_MAX - (uintptr_t)data) {
        return mseg__no_segment(MSEG_ERR_ARGUMENT, segment);
    }
    *segment = mseg__array(data, size);
    return MSEG_OK;
}

mseg_status mseg_segment_of_const(const void *data, size_t size, mseg_segment *segment) {
    MSEG_TRY(mseg_segment_of((void *)data, size, segment));
    *segment = mseg_as_readonly(*segment);
    return MSEG_OK;
}

mseg_status mseg__access_slow(const mseg_segment *segment, size_t offset, void *bytes, size_t size,
                              bool writing) {
    MSEG_TRY(mseg__check_range(segment, offset, size, writing));
    if ((segment->key_ & (MSEG__SHARED | MSEG__HEAP)) == MSEG__SHARED) {
        MSEG_TRY(mseg__begin_access(segment));
        mseg__move(mseg__bytes(*segment, offset), bytes, size, writing);
        mseg__end_access();
        return MSEG_OK;
    }
    MSEG_TRY(mseg__hold(segment->cell_, segment->key_));
    return mseg__unhold_range(segment, writing ? mseg__write(segment, offset, bytes, size)
                                               : mseg__read(segment, offset, bytes, size));
}
