/* Memory from the C library, wherever that can align it. */
#include "../system.h"

#include "../platform.h"

#ifndef _WIN32
#include <stdlib.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

void *mseg__os_allocate(size_t size, size_t alignment, bool zeroed) {
    /* No object may be this large, and sanitizers abort on the request instead of refusing it. */
    if (size > PTRDIFF_MAX || alignment > PTRDIFF_MAX - size) return NULL;
    if (size == 0) size = 1;
    /* Some allocators align a small block only to its size. */
    if (alignment <= _Alignof(max_align_t) && alignment <= size) {
        return zeroed ? calloc(1, size) : malloc(size);
    }
    void *block;
    if (posix_memalign(&block, alignment < sizeof block ? sizeof block : alignment, size) != 0) {
        return NULL;
    }
    return zeroed ? memset(block, 0, size) : block;
}

void mseg__os_free(void *block) {
    free(block);
}

void mseg__os_trim(void) {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}
#endif
