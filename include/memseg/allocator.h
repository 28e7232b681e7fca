/* Allocators that hand out slices of one segment, native or heap.
 *
 * An allocator is a small struct of the caller's, for one thread at a time. It owns nothing and
 * needs no ending; make it again to start over. An all-zero one is MSEG_ERR_CLOSED. */
#ifndef MEMSEG_ALLOCATOR_H
#define MEMSEG_ALLOCATOR_H

#include <memseg/segment.h>

/* Made by one of the two functions below, and used through mseg_take. */
typedef struct mseg_allocator {
    mseg_segment rest_;
    bool advances_;
} mseg_allocator;

/* Each slice starts at the first aligned address after the one before. MSEG_ERR_READONLY for a
 * read-only segment, and MSEG_ERR_CLOSED if its lifetime has ended. */
MSEG_API MSEG_CHECKED mseg_status mseg_slicing_allocator(mseg_segment segment,
                                                         mseg_allocator *allocator);

/* The same, but each slice starts at offset 0, and so reuses the bytes of the one before. */
MSEG_API MSEG_CHECKED mseg_status mseg_prefix_allocator(mseg_segment segment,
                                                        mseg_allocator *allocator);

/* The next slice, not zeroed. MSEG_ERR_EXHAUSTED if it does not fit, MSEG_ERR_ALIGNMENT if it
 * cannot have that power-of-two alignment, and MSEG_ERR_CLOSED once the lifetime has ended. */
MSEG_API MSEG_CHECKED mseg_status mseg_take(mseg_allocator *allocator, size_t size,
                                            size_t alignment, mseg_segment *segment);

#endif
