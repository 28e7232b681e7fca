/* Slicing and prefix allocators. */
#include <memseg/allocator.h>

static mseg_status make_allocator(mseg_segment segment, bool advances, mseg_allocator *allocator) {
    if (!allocator) return MSEG_ERR_ARGUMENT;
    *allocator = (mseg_allocator){0};
    if (!mseg_is_alive(segment)) return MSEG_ERR_CLOSED;
    if (mseg_is_readonly(segment)) return MSEG_ERR_READONLY;
    *allocator = (mseg_allocator){segment, advances};
    return MSEG_OK;
}

mseg_status mseg_slicing_allocator(mseg_segment segment, mseg_allocator *allocator) {
    return make_allocator(segment, true, allocator);
}

mseg_status mseg_prefix_allocator(mseg_segment segment, mseg_allocator *allocator) {
    return make_allocator(segment, false, allocator);
}

mseg_status mseg_take(mseg_allocator *allocator, size_t size, size_t alignment,
                      mseg_segment *segment) {
    if (!allocator) return mseg__no_segment(MSEG_ERR_ARGUMENT, segment);
    mseg_segment *const rest = &allocator->rest_;
    if (!mseg_is_alive(*rest)) return mseg__no_segment(MSEG_ERR_CLOSED, segment);
    const size_t padding = allocator->advances_ ? (0 - rest->address_) & (alignment - 1) : 0;
    const mseg_status status = mseg_slice_aligned(*rest, padding, size, alignment, segment);
    if (status != MSEG_OK) return status == MSEG_ERR_BOUNDS ? MSEG_ERR_EXHAUSTED : status;
    return allocator->advances_ ? mseg_slice_from(*rest, padding + size, rest) : MSEG_OK;
}
