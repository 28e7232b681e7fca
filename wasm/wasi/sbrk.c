/* Growing the memory by a share of its size. wasi-libc's sbrk grows it by only what malloc lacks,
 * and an engine takes longer over each growth the larger the memory is: so filling it took
 * quadratic time. The linker sends every call of sbrk here (cmake/module.cmake). */
#include <errno.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { PAGE_SIZE = 65536, SPARE_DIVISOR = 8 };

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's names. */
void *__real_sbrk(intptr_t size);
void *__wrap_sbrk(intptr_t size);
/* NOLINTEND(bugprone-reserved-identifier) */

static void *const refused = (void *)-1; /* NOLINT(performance-no-int-to-ptr) */

/* Pages that the memory has grown by and that no caller has been given. */
static unsigned char *spare;
static size_t spare_size;

/* Whether `start` follows the spare pages. It does not if something else has grown the memory. */
static bool follows_spare(const void *start) {
    return (uintptr_t)start == (uintptr_t)spare + spare_size;
}

static bool grow(size_t size) {
    unsigned char *const start = size <= INTPTR_MAX ? __real_sbrk((intptr_t)size) : refused;
    if (start == refused) return false;
    if (!follows_spare(start)) {
        spare = start;
        spare_size = 0;
    }
    spare_size += size;
    return true;
}

/* Near the memory's limit it settles for less, and at last for none. */
static bool grow_with_extra(size_t size) {
    const int old_errno = errno;
    size_t extra_pages = __builtin_wasm_memory_size(0) / SPARE_DIVISOR;
    while (!grow(size + extra_pages * PAGE_SIZE)) {
        if (extra_pages == 0) return false;
        extra_pages /= 2;
    }
    errno = old_errno;
    return true;
}

void *__wrap_sbrk(intptr_t size) { /* NOLINT(bugprone-reserved-identifier) */
    if (size < 0 || size % PAGE_SIZE != 0 || (size == 0 && spare_size == 0)) {
        return __real_sbrk(size);
    }
    while (spare_size < (size_t)size) {
        const size_t usable = follows_spare(__real_sbrk(0)) ? spare_size : 0;
        if (!grow_with_extra((size_t)size - usable)) return refused;
    }
    unsigned char *const start = spare;
    spare += size;
    spare_size -= (size_t)size;
    return start;
}
