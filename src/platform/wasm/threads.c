/* Threads in Wasm: waiting, ending, and the barrier. */
#include "../system.h"

#include "../growth.h"
#include "../platform.h"

#ifdef __wasm__
/* A browser's main thread may not block, and a worker may be terminated at any instruction. An
 * access lasts nanoseconds, so after this many turns its thread is not running. */
enum { PATIENT_TURNS = 1 << 14 };

#ifdef __EMSCRIPTEN_PTHREADS__
#include <emscripten/heap.h>
#include <emscripten/threading.h>

/* Emscripten ends its workers only with the program, so they can wait for each other. */
bool mseg__os_relax(unsigned turns) {
    return turns < PATIENT_TURNS || !emscripten_is_main_browser_thread();
}

size_t mseg__os_heap_pages(void) {
    const uintptr_t end = __atomic_load_n(emscripten_get_sbrk_ptr(), __ATOMIC_RELAXED);
    return (end - 1) / WASM_PAGE_SIZE + 1;
}
#else
/* Whatever started the thread calls mseg__thread_exit. */
bool mseg__os_watch_thread(void) {
    return true;
}

bool mseg__os_relax(unsigned turns) {
    return turns < PATIENT_TURNS;
}

#ifdef __wasm_atomics__
/* The allocator of wasm/threads/ has the true answer. */
__attribute__((weak)) size_t mseg__os_heap_pages(void) {
    return 0;
}
#endif
#endif

/* Every atomic access in Wasm is sequentially consistent already. */
bool mseg__os_has_barrier(void) {
    return true;
}

bool mseg__os_barrier(void) {
    return true;
}

/* An instance is never unloaded from a memory that goes on. */
void mseg__os_watch_unload(void) {}
#endif
