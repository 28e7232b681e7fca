/* A host that behaves as a compacting collector at its worst. Unless a region is acquired, each
 * call moves the storage and scribbles over where it was. Storage of more than 64 KiB moves only
 * around an acquire, so that single accesses stay cheap. Any thread may call any of this. */
#ifndef MEMSEG_TEST_MOVING_HEAP_H
#define MEMSEG_TEST_MOVING_HEAP_H

#include <memseg/heap.h>

/* The `storage` of mseg_wrap_heap, for either host below. */
typedef struct moving_heap moving_heap;

extern const mseg_host moving_host;         /* lends its storage, and has compare_exchange */
extern const mseg_host moving_copying_host; /* the same without acquire: every borrow is a copy */

/* Zeroed, and aligned to `alignment` but never to twice that. */
moving_heap *moving_heap_new(size_t size, size_t alignment);
/* Fails the test if a region is still acquired. It has the shape of an mseg_cleanup. */
void moving_heap_free(void *storage);

void moving_heap_detach(moving_heap *heap);
void moving_heap_shrink(moving_heap *heap, size_t size);

#endif
