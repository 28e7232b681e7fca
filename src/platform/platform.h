/* All that the core asks of a platform. */
#ifndef MEMSEG_PLATFORM_H
#define MEMSEG_PLATFORM_H

#include <memseg/debug.h>

/* Memory at any power-of-two alignment, or NULL. */
void *mseg__os_allocate(size_t size, size_t alignment, bool zeroed);
/* As realloc, for a block that is aligned as max_align_t is, and is at least that large. */
void *mseg__os_reallocate(void *block, size_t size);
/* `block` may be NULL. */
void mseg__os_free(void *block);

/* Hands freed memory back to the system, where the allocator would sit on it. */
void mseg__os_trim(void);

/* Whether the program runs under AddressSanitizer, even if memseg was built without it. */
bool mseg__os_has_asan(void);
/* Under AddressSanitizer, says whether a part of a block from mseg__os_allocate may be touched. */
void mseg__os_tell_asan(const void *data, size_t size, bool usable);

/* In a debug build of the command, says that only this part of a block from mseg__os_allocate may
 * be touched. Other modules lack the function, which is in wasm/checks/blocks.c. */
#ifdef __wasm__
__attribute__((weak)) uint32_t mseg_check_narrow(const void *data, size_t size);
static inline void mseg__os_narrow(const void *data, size_t size) {
    if (mseg_check_narrow) (void)mseg_check_narrow(data, size);
}
#else
static inline void mseg__os_narrow(const void *data, size_t size) {
    (void)data, (void)size;
}
#endif

/* Arranges for mseg__thread_exit to run when this thread ends, where the platform can tell. */
bool mseg__os_watch_thread(void);

/* Natively: after this, a thread that ends no longer calls into the library. */
void mseg__os_stop_watching_threads(void);

/* Arranges for mseg__unload to run if the library is unloaded from a process that goes on. Called
 * for each thread state that is made. */
void mseg__os_watch_unload(void);

/* Natively: a number below `limit` that no other copy of the library in the process has, or 0. */
unsigned mseg__os_take_number(unsigned limit);
void mseg__os_give_number(unsigned number);

/* Called in a waiting loop with the number of turns so far. Lets other threads run, and returns
 * false once this thread should wait no longer. It never blocks. */
bool mseg__os_relax(unsigned turns);

/* Natively, a thread that is running is done within the first figure. One that is not needs this
 * core, and a yield does not give it to a thread of lower priority, or to one that waits for
 * another core. */
enum { MSEG__TURNS_BEFORE_YIELDING = 256, MSEG__TURNS_BEFORE_SLEEPING = 256 + 16 };

/* Whether mseg__os_barrier stands in for a fence in every other thread. Never changes. */
bool mseg__os_has_barrier(void);
bool mseg__os_barrier(void);

void mseg__os_report(const mseg_report *report);
__attribute__((noreturn)) void mseg__os_fault(size_t index, size_t count);
__attribute__((noreturn)) void mseg__os_abort(void);

/* For mseg__find_here, whose argument a compiler that sees the body would otherwise remove. */
static inline mseg__local *mseg__depending_on(unsigned calls, mseg__local *here) {
    __asm__("" : "+r"(here) : "r"(calls));
    return here;
}

/* The core's, for the platform to call. */
void mseg__thread_exit(void);
void mseg__unload(void);

#endif
