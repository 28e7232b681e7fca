/* Shared Wasm memory that another thread has grown.
 *
 * V8 keeps the memory's size for each thread and updates it late. Until then memory.copy,
 * memory.fill and atomic instructions trap on the new pages, and memory.size is too small. So a
 * thread catches up wherever it may have just learnt an address from another. */
#ifndef MEMSEG_PLATFORM_GROWTH_H
#define MEMSEG_PLATFORM_GROWTH_H

#ifdef __wasm_atomics__
#include <stddef.h>

/* How many pages the allocator has given out addresses in, on any thread. */
size_t mseg__os_heap_pages(void);

static inline void mseg__os_catch_up(void) {
    /* Growing by nothing fetches the true size. */
    if (mseg__os_heap_pages() > __builtin_wasm_memory_size(0)) __builtin_wasm_memory_grow(0, 0);
}
#else
static inline void mseg__os_catch_up(void) {}
#endif

#endif
