#include "moving_heap.h"

#include "test.h"

#include <pthread.h>
#include <stdlib.h>

enum { ALWAYS_MOVED_SIZE = 64 * 1024, SCRIBBLE = 0xa5 };

struct moving_heap {
    pthread_mutex_t lock;
    unsigned char *bytes, *spare;
    void *blocks[2];
    size_t size, acquired;
    bool detached;
};

static unsigned char *new_space(size_t size, size_t alignment, void **block) {
    *block = calloc(1, size + 2 * alignment);
    CHECK(*block);
    return (unsigned char *)*block + ((alignment - (uintptr_t)*block) & (2 * alignment - 1));
}

moving_heap *moving_heap_new(size_t size, size_t alignment) {
    moving_heap *const heap = calloc(1, sizeof *heap);
    CHECK(heap);
    CHECK_EQ(pthread_mutex_init(&heap->lock, NULL), 0);
    heap->bytes = new_space(size, alignment, &heap->blocks[0]);
    heap->spare = new_space(size, alignment, &heap->blocks[1]);
    heap->size = size;
    return heap;
}

void moving_heap_free(void *storage) {
    moving_heap *const heap = storage;
    CHECK_EQ(heap->acquired, 0);
    pthread_mutex_destroy(&heap->lock);
    free(heap->blocks[0]);
    free(heap->blocks[1]);
    free(heap);
}

void moving_heap_detach(moving_heap *heap) {
    pthread_mutex_lock(&heap->lock);
    heap->detached = true;
    pthread_mutex_unlock(&heap->lock);
}

void moving_heap_shrink(moving_heap *heap, size_t size) {
    pthread_mutex_lock(&heap->lock);
    CHECK(size <= heap->size);
    heap->size = size;
    pthread_mutex_unlock(&heap->lock);
}

static void move_unless_acquired(moving_heap *heap) {
    if (heap->acquired > 0) return;
    unsigned char *const old = heap->bytes;
    heap->bytes = memcpy(heap->spare, old, heap->size);
    heap->spare = memset(old, SCRIBBLE, heap->size);
}

/* Locks the heap, and gives the range's present address, or NULL if it has gone. */
static unsigned char *enter(moving_heap *heap, size_t offset, size_t size) {
    pthread_mutex_lock(&heap->lock);
    if (heap->detached || size > heap->size || offset > heap->size - size) return NULL;
    if (heap->size <= ALWAYS_MOVED_SIZE) move_unless_acquired(heap);
    return heap->bytes + offset;
}

static mseg_status leave(moving_heap *heap, const unsigned char *place) {
    pthread_mutex_unlock(&heap->lock);
    return place ? MSEG_OK : MSEG_ERR_DETACHED;
}

static mseg_status read_bytes(void *storage, size_t offset, void *to, size_t size) {
    const unsigned char *const place = enter(storage, offset, size);
    if (place) memmove(to, place, size);
    return leave(storage, place);
}

static mseg_status write_bytes(void *storage, size_t offset, const void *from, size_t size) {
    unsigned char *const place = enter(storage, offset, size);
    if (place) memmove(place, from, size);
    return leave(storage, place);
}

static void *acquire(void *storage, size_t offset, size_t size) {
    moving_heap *const heap = storage;
    unsigned char *const place = enter(heap, offset, size);
    if (place) heap->acquired++;
    (void)leave(heap, place);
    return place;
}

static void release(void *storage, size_t offset, size_t size) {
    moving_heap *const heap = storage;
    (void)offset;
    (void)size;
    pthread_mutex_lock(&heap->lock);
    CHECK(heap->acquired > 0);
    heap->acquired--;
    move_unless_acquired(heap);
    pthread_mutex_unlock(&heap->lock);
}

static void *low_bytes(uint64_t *word, size_t size) {
    return (unsigned char *)word + (MSEG__IS_BIG_ENDIAN ? sizeof *word - size : 0);
}

static mseg_status compare_exchange(void *storage, size_t offset, size_t size, uint64_t expected,
                                    uint64_t desired, uint64_t *found) {
    unsigned char *const place = enter(storage, offset, size);
    if (place) {
        *found = 0;
        memcpy(low_bytes(found, size), place, size);
        if (memcmp(place, low_bytes(&expected, size), size) == 0) {
            memcpy(place, low_bytes(&desired, size), size);
        }
    }
    return leave(storage, place);
}

const mseg_host moving_host = {read_bytes, write_bytes, acquire, release, compare_exchange};
const mseg_host moving_copying_host = {read_bytes, write_bytes, NULL, NULL, compare_exchange};
