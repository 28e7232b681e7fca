/* Thread exit, waiting and the process-wide barrier. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */
#endif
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
    has_exit_key = pthread_key_create(&exit_key, on_thread_exit) == 0;
}

bool mseg__os_watch_thread(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, create_exit_key);
    return has_exit_key && pthread_setspecific(exit_key, &exit_key) == 0;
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

bool mseg__os_relax(unsigned turns) {
    return turns < PATIENT_TURNS;
}

/* Every atomic access in Wasm is sequentially consistent already. */
bool mseg__os_has_barrier(void) {
    return true;
}

bool mseg__os_barrier(void) {
    return true;
}
#else
#include <sched.h>

enum { TURNS_BEFORE_YIELDING = 64 };

bool mseg__os_relax(unsigned turns) {
    if (turns >= TURNS_BEFORE_YIELDING) sched_yield();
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
