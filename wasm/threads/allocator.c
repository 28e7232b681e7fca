/* The C library's allocator behind a lock, since wasi-libc's has none. The linker sends every call
 * here (wasm/threads.cmake). The lock spins: a browser's main thread may not block. */
#include "../../src/core.h"
#include "../../src/platform/growth.h"

static bool heap_lock;
static size_t heap_pages;

size_t mseg__os_heap_pages(void) {
    return __atomic_load_n(&heap_pages, __ATOMIC_RELAXED);
}

/* Taking the lock catches up with growth, which sbrk relies on: it asks for the memory's size. */
static void lock_heap(void) {
    mseg__lock(&heap_lock);
}

static void unlock_heap(void) {
    const size_t pages = __builtin_wasm_memory_size(0);
    if (pages > heap_pages) __atomic_store_n(&heap_pages, pages, __ATOMIC_RELAXED);
    mseg__unlock(&heap_lock);
}

/* NOLINTBEGIN(bugprone-reserved-identifier,bugprone-macro-parentheses): the linker's names. */
#define LOCKED(type, name, parameters, arguments)    \
    type __real_##name parameters;                   \
    type __wrap_##name parameters {                  \
        lock_heap();                                 \
        type const result = __real_##name arguments; \
        unlock_heap();                               \
        return result;                               \
    }

/* The linker would export these under the names of the wrappers. */
__attribute__((export_name("malloc"))) void *__wrap_malloc(size_t size);
__attribute__((export_name("free"))) void __wrap_free(void *block);

LOCKED(void *, malloc, (size_t size), (size))
LOCKED(void *, calloc, (size_t count, size_t size), (count, size))
LOCKED(void *, realloc, (void *block, size_t size), (block, size))
LOCKED(void *, aligned_alloc, (size_t alignment, size_t size), (alignment, size))
LOCKED(int, posix_memalign, (void **block, size_t alignment, size_t size), (block, alignment, size))
LOCKED(size_t, malloc_usable_size, (void *block), (block))

void __real_free(void *block);

void __wrap_free(void *block) {
    if (!block) return;
    lock_heap();
    __real_free(block);
    unlock_heap();
}

/* What the C library calls them within itself. */
void *__wrap___libc_malloc(size_t size) __attribute__((alias("__wrap_malloc")));
void *__wrap___libc_calloc(size_t count, size_t size) __attribute__((alias("__wrap_calloc")));
void __wrap___libc_free(void *block) __attribute__((alias("__wrap_free")));
/* NOLINTEND(bugprone-reserved-identifier,bugprone-macro-parentheses) */
