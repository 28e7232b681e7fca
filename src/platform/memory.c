/* The C library's allocator, on every target. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */
#endif
#include "platform.h"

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

void mseg__os_trim(void) {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

#if defined(__ELF__) && !defined(__wasm__)
/* NOLINTNEXTLINE(bugprone-reserved-identifier): it is ASan's. */
extern int __asan_address_is_poisoned(const volatile void *address) __attribute__((weak));

bool mseg__os_has_asan(void) {
    return __asan_address_is_poisoned != NULL;
}
#else
bool mseg__os_has_asan(void) {
#ifdef __has_feature
    return __has_feature(address_sanitizer);
#else
    return false;
#endif
}
#endif
