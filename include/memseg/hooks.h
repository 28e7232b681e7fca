/* malloc, realloc and free within an arena, for the allocation hooks of other libraries.
 *
 * Each block comes from the arena's backing, counts in its budget and live bytes until it is freed,
 * and is aligned as malloc's are. It takes about 25 bytes more than its size from the backing.
 * Whatever is left is freed when the lifetime ends, after the cleanups. A block is a raw pointer:
 * nothing stops its use after that, or after its free.
 *
 *     static void *take(void *arena, unsigned count, unsigned size) {
 *         return mseg_calloc(*(mseg_arena *)arena, count, size);
 *     }
 *     static void give(void *arena, void *block) { mseg_free(*(mseg_arena *)arena, block); }
 *
 * The calls that give a block return NULL wherever mseg_allocate would fail, and only then: even
 * 0 bytes have an address. */
#ifndef MEMSEG_HOOKS_H
#define MEMSEG_HOOKS_H

#include <memseg/arena.h>

/* Not zeroed. */
MSEG_API MSEG_CHECKED void *mseg_malloc(mseg_arena arena, size_t size);

/* Zeroed. NULL if the product overflows. */
MSEG_API MSEG_CHECKED void *mseg_calloc(mseg_arena arena, size_t count, size_t size);

/* A NULL `block` is allocated. After a failure the block is as it was. Shrinking never fails for
 * lack of memory, and a size of 0 does not free. */
MSEG_API MSEG_CHECKED void *mseg_realloc(mseg_arena arena, void *block, size_t size);

/* `block` may be NULL. MSEG_ERR_ARGUMENT if it is another arena's. In one of the arena's cleanups
 * the call is refused as any other is, which does no harm: the block is about to be freed. */
MSEG_API mseg_status mseg_free(mseg_arena arena, void *block);

#endif
