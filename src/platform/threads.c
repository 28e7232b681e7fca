/* Thread exit, waiting and the process-wide barrier. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */
#endif
#include "growth.h"
#include "platform.h"

#if !defined(__wasm__) || defined(__EMSCRIPTEN_PTHREADS__)
#include <pthread.h>

static pthread_key_t exit_key;
static bool has_exit_key;

static void on_thread_exit(void *unused) {
    (void)unused;
    mseg__thread_exit();
}

static void create_exit_key(void) {
    const bool created = pthread_key_create(&exit_key, on_thread_exit) == 0;
    __atomic_store_n(&has_exit_key, created, __ATOMIC_RELEASE);
}

#ifndef __wasm__
/* After dlclose, a thread that exits must not call into code that has gone. */
void mseg__os_stop_watching_threads(void) {
    if (__atomic_exchange_n(&has_exit_key, false, __ATOMIC_ACQ_REL)) pthread_key_delete(exit_key);
}
#endif

/* With no key to be had, a thread works all the same, and keeps its pools when it ends. */
bool mseg__os_watch_thread(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, create_exit_key);
    return !__atomic_load_n(&has_exit_key, __ATOMIC_ACQUIRE) ||
           pthread_setspecific(exit_key, &exit_key) == 0;
}
#else
/* Whatever started the thread calls mseg__thread_exit. */
bool mseg__os_watch_thread(void) {
    return true;
}
#endif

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
#else
#include <sched.h>
#include <time.h>

/* A thread that is running is done within the first figure. One that is not needs this core, and
 * a yield does not give it to a thread of lower priority, or to one that waits for another core. */
enum { TURNS_BEFORE_YIELDING = 256, TURNS_BEFORE_SLEEPING = TURNS_BEFORE_YIELDING + 16 };

bool mseg__os_relax(unsigned turns) {
    if (turns >= TURNS_BEFORE_SLEEPING) {
        /* Sleeping is a cancellation point, and the caller is halfway through something. */
        int cancel_state;
        pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &cancel_state);
        nanosleep(&(struct timespec){.tv_nsec = 1000}, NULL);
        pthread_setcancelstate(cancel_state, &cancel_state);
    } else if (turns >= TURNS_BEFORE_YIELDING) {
        sched_yield();
    }
    return true;
}

#ifdef __linux__
#include <sys/syscall.h>
#include <unistd.h>
#endif

#ifdef SYS_membarrier
/* From <linux/membarrier.h>, which not every C library ships. */
enum { PRIVATE_EXPEDITED = 1 << 3, REGISTER_PRIVATE_EXPEDITED = 1 << 4 };

static bool barrier_works;

bool mseg__os_barrier(void) {
    return syscall(SYS_membarrier, PRIVATE_EXPEDITED, 0, 0) == 0;
}

static void register_barrier(void) {
    barrier_works =
        syscall(SYS_membarrier, REGISTER_PRIVATE_EXPEDITED, 0, 0) == 0 && mseg__os_barrier();
}

bool mseg__os_has_barrier(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, register_barrier);
    return barrier_works;
}
#else
bool mseg__os_has_barrier(void) {
    return false;
}

bool mseg__os_barrier(void) {
    return false;
}
#endif
#endif
