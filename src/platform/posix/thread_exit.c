/* Learning that a thread ends, from the destructor of a thread-specific key. */
#include "../system.h"

#include "../platform.h"

#if defined(MSEG__POSIX) || defined(__EMSCRIPTEN_PTHREADS__)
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
#endif
