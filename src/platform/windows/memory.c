/* Memory from the process heap. That aligns to two words at most, so each block is aligned by hand,
 * and the address that the heap gave is kept just before it. */
#include "../system.h"

#include "../platform.h"

#ifdef _WIN32
enum { LEAST_ALIGNMENT = _Alignof(max_align_t) };

static unsigned char **heap_address_of(void *block) {
    return (unsigned char **)block - 1;
}

static unsigned char *aligned_after(unsigned char *base, size_t alignment) {
    return base + (alignment - (uintptr_t)base % alignment);
}

void *mseg__os_allocate(size_t size, size_t alignment, bool zeroed) {
    if (alignment < LEAST_ALIGNMENT) alignment = LEAST_ALIGNMENT;
    if (size > PTRDIFF_MAX || alignment > PTRDIFF_MAX - size) return NULL;
    unsigned char *const base =
        HeapAlloc(GetProcessHeap(), zeroed ? HEAP_ZERO_MEMORY : 0, size + alignment);
    if (!base) return NULL;
    unsigned char *const block = aligned_after(base, alignment);
    *heap_address_of(block) = base;
    return block;
}

void *mseg__os_reallocate(void *block, size_t size) {
    if (size > PTRDIFF_MAX - LEAST_ALIGNMENT) return NULL;
    const size_t old_lead = (size_t)((unsigned char *)block - *heap_address_of(block));
    unsigned char *const base =
        HeapReAlloc(GetProcessHeap(), 0, *heap_address_of(block), size + LEAST_ALIGNMENT);
    if (!base) return NULL;
    unsigned char *const moved = aligned_after(base, LEAST_ALIGNMENT);
    if (moved != base + old_lead) memmove(moved, base + old_lead, size);
    *heap_address_of(moved) = base;
    return moved;
}

void mseg__os_free(void *block) {
    if (block) HeapFree(GetProcessHeap(), 0, *heap_address_of(block));
}

void mseg__os_trim(void) {
    HeapCompact(GetProcessHeap(), 0);
}
#endif
