/* The layers over the C library's allocator. The linker sends each call to the outermost one that
 * the module has, and each layer calls the next:
 *
 *   frees.c                 tells JavaScript of the blocks that it watches
 *   ../checks/blocks.c      in a debug build, puts forbidden bytes around each block
 *   ../threads/allocator.c  with threads, locks wasi-libc's allocator
 */
#ifndef MEMSEG_WASM_HEAP_LAYERS_H
#define MEMSEG_WASM_HEAP_LAYERS_H

#include <stddef.h>

/* MSEG__ENTRY names the function that callers reach, and MSEG__LIBC the one below all layers. */
#ifdef __EMSCRIPTEN__
/* Emscripten's allocator is designed to be replaced, and its glue would export the wrong function
 * of a wrapped pair. These are weak, so that a sanitizer's allocator takes precedence. */
#define MSEG__ENTRY(name) name
#define MSEG__ENTRY_API __attribute__((weak))
#define MSEG__LIBC(name) emscripten_builtin_##name
#else
#define MSEG__ENTRY(name) __wrap_##name
#define MSEG__ENTRY_API
#ifdef __wasm_atomics__
#define MSEG__LIBC(name) mseg__locked_##name
#else
#define MSEG__LIBC(name) __real_##name
#endif
#endif

void *MSEG__LIBC(malloc)(size_t size);
void *MSEG__LIBC(realloc)(void *block, size_t size);
void MSEG__LIBC(free)(void *block);

/* The layer of a debug build. Each throws in JavaScript unless it is given a live block. */
size_t mseg__checked_extent(void *block);
void *mseg__checked_realloc(void *block, size_t size);
void mseg__checked_free(void *block);

/* Makes the calling thread's marks free for another thread to take. A module may not have it. */
__attribute__((weak)) void mseg__stop_watching(void);

#endif
