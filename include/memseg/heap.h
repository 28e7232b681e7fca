/* A heap segment's bytes belong to a host that may move them: a garbage collector or, in Wasm, a
 * JavaScript ArrayBuffer. It is an ordinary mseg_segment, and only the region that an operation
 * touches crosses. This header has a host for tests, and what an embedder needs to write one. */
#ifndef MEMSEG_HEAP_H
#define MEMSEG_HEAP_H

#include <memseg/arena.h>

/* A zeroed heap segment over memory of `arena`, with a host that behaves as JavaScript's buffers
 * do: the segment has no address, it accepts alignments up to 8, and every borrow of it is a copy.
 * So a native test can take the paths that the same code takes in Wasm. Fails as mseg_allocate
 * does. */
MSEG_API MSEG_CHECKED mseg_status mseg_allocate_heap(mseg_arena arena, size_t size,
                                                     mseg_segment *segment);

/* memseg checks every range before it calls these, and holds the arena open meanwhile. Under a
 * shared or the global arena, many threads may call them at once. A status that they return
 * reaches the caller; the usual one is MSEG_ERR_DETACHED. */
typedef struct mseg_host {
    /* Required. A read of 0 bytes asks whether the storage still reaches `offset`: memseg does so
     * before an operation of several steps, so that a failure changes nothing. */
    mseg_status (*read)(void *storage, size_t offset, void *to, size_t size);
    /* Required. */
    mseg_status (*write)(void *storage, size_t offset, const void *from, size_t size);

    /* Optional, as a pair. `acquire` returns the region's address and keeps it from moving until
     * `release`, or returns NULL to have it copied. Regions may overlap and nest. */
    void *(*acquire)(void *storage, size_t offset, size_t size);
    void (*release)(void *storage, size_t offset, size_t size);

    /* Optional; every atomic operation is built on it. In one sequentially consistent step, on the
     * aligned integer of `size` bytes (4 or 8): stores `desired` if it equals `expected`, and puts
     * the value that it had in *found. */
    mseg_status (*compare_exchange)(void *storage, size_t offset, size_t size, uint64_t expected,
                                    uint64_t desired, uint64_t *found);
} mseg_host;

/* A segment of `arena` over the first `size` bytes of `storage`; slice it for a part.
 *
 * `storage` is passed to the host, and is the identity of the bytes: two wraps of one buffer must
 * give the same host and storage, and then they overlap correctly. Both must outlive the arena;
 * mseg_defer can free them. Wherever the host puts the storage, its first byte is aligned to
 * `max_alignment`, a power of two; the segment refuses anything greater. */
MSEG_API MSEG_CHECKED mseg_status mseg_wrap_heap(mseg_arena arena, const mseg_host *host,
                                                 void *storage, size_t size, size_t max_alignment,
                                                 mseg_segment *segment);

#endif
