/* The C library's allocator behind a lock, since wasi-libc's has none. Every call comes here: see
 * ../heap/layers.h. The lock spins: a browser's main thread may not block. */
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

/* The wrappers are weak, so that an outer layer can take their place. */
#define WRAPPER(name, locked)                              \
    extern __typeof__(mseg__locked_##locked) __wrap_##name \
        __attribute__((weak, alias("mseg__locked_" #locked)))

#define LOCKED(type, name, parameters, arguments)    \
    type __real_##name parameters;                   \
    type mseg__locked_##name parameters {            \
        lock_heap();                                 \
        type const result = __real_##name arguments; \
        unlock_heap();                               \
        return result;                               \
    }

LOCKED(void *, malloc, (size_t size), (size))
LOCKED(void *, calloc, (size_t count, size_t size), (count, size))
LOCKED(void *, realloc, (void *block, size_t size), (block, size))
LOCKED(void *, aligned_alloc, (size_t alignment, size_t size), (alignment, size))
LOCKED(int, posix_memalign, (void **block, size_t alignment, size_t size), (block, alignment, size))
LOCKED(size_t, malloc_usable_size, (void *block), (block))

void __real_free(void *block);

void mseg__locked_free(void *block) {
    if (!block) return;
    lock_heap();
    __real_free(block);
    unlock_heap();
}

WRAPPER(calloc, calloc);
WRAPPER(realloc, realloc);
WRAPPER(aligned_alloc, aligned_alloc);
WRAPPER(posix_memalign, posix_memalign);
WRAPPER(malloc_usable_size, malloc_usable_size);
/* What the C library calls them within itself. */
WRAPPER(__libc_malloc, malloc);
WRAPPER(__libc_calloc, calloc);
WRAPPER(__libc_free, free);

/* The linker would export these under the names of the wrappers. */
__attribute__((weak, export_name("malloc"))) void *__wrap_malloc(size_t size) {
    return mseg__locked_malloc(size);
}

__attribute__((weak, export_name("free"))) void __wrap_free(void *block) {
    mseg__locked_free(block);
}
