/* The library as one of several in a process: numbers of its own, and being unloaded. */
#include "../system.h"

#include "../platform.h"

#ifdef MSEG__POSIX
#include <pthread.h>
#include <stdlib.h>

/* Android sets this bit in every valid key. */
#define MSEG__KEY_MARK 0x80000000U

static unsigned mark_of_keys;

/* A thread-specific key is a small integer that nothing else in the process has. */
unsigned mseg__os_take_number(unsigned limit) {
    pthread_key_t key;
    if (pthread_key_create(&key, NULL) != 0) return 0;
    const unsigned index = (unsigned)key & ~MSEG__KEY_MARK;
    __atomic_store_n(&mark_of_keys, (unsigned)key & MSEG__KEY_MARK, __ATOMIC_RELAXED);
    if (index < limit - 1) return index + 1;
    pthread_key_delete(key);
    return 0;
}

void mseg__os_give_number(unsigned number) {
    const unsigned mark = __atomic_load_n(&mark_of_keys, __ATOMIC_RELAXED);
    if (number > 0) pthread_key_delete((pthread_key_t)((number - 1) | mark));
}

#ifdef __APPLE__
/* macOS never unloads a library that has thread-local variables, as this one has. */
void mseg__os_watch_unload(void) {}
#else
/* Destructors run at exit too, when other threads may still be at work and nothing may be freed.
 * The order tells the two apart: exit runs the atexit handlers before a library's destructors, and
 * dlclose runs that library's handlers after those of its destructors that have no priority. */
static bool has_exit_handler, exit_handler_ran, in_destructors, is_unloading;

static void note_exit(void) {
    __atomic_store_n(&exit_handler_ran, true, __ATOMIC_RELAXED);
}

/* A handler from before main would run late even at exit, so each new thread adds another. */
void mseg__os_watch_unload(void) {
    /* One that a late destructor added would outlive its code. */
    if (__atomic_load_n(&in_destructors, __ATOMIC_RELAXED)) return;
    if (atexit(note_exit) == 0) __atomic_store_n(&has_exit_handler, true, __ATOMIC_RELAXED);
}

__attribute__((destructor)) static void tell_unload_from_exit(void) {
    __atomic_store_n(&in_destructors, true, __ATOMIC_RELAXED);
    is_unloading = __atomic_load_n(&has_exit_handler, __ATOMIC_RELAXED) &&
                   !__atomic_load_n(&exit_handler_ran, __ATOMIC_RELAXED);
}

/* The last of the library's destructors, since the others may still close arenas. */
__attribute__((destructor(101))) static void on_unload_or_exit(void) {
    mseg__os_stop_watching_threads();
    if (is_unloading) mseg__unload();
}
#endif
#endif
