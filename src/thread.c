/* A thread's identity and its state. */
#include "core.h"
#include "platform/growth.h"

#ifdef __wasm__
MSEG__THREAD_LOCAL mseg__local mseg__here;
#elif !defined(_WIN32)
/* Link-time optimisation does not see that inline assembly names it. */
__attribute__((used)) MSEG__THREAD_LOCAL mseg__local mseg__here;

__attribute__((noinline)) mseg__local *mseg__find_here(unsigned calls) {
    return mseg__depending_on(calls, &mseg__here);
}
#endif
mseg__thread_state *mseg__all_threads;
uint64_t mseg__last_thread_id;

/* Two cache lines, since x86 fetches them in pairs: no thread's announcement is near another's.
 * Without threads, aligning further than malloc does would only leave a hole in the heap. */
enum { THREAD_STATE_ALIGNMENT = MSEG__THREADS ? 128 : _Alignof(mseg__thread_state) };

static mseg__thread_state *reuse_thread_state(void) {
    mseg__thread_state *thread = __atomic_load_n(&mseg__all_threads, __ATOMIC_ACQUIRE);
    mseg__os_catch_up();
    while (thread && (__atomic_load_n(&thread->taken, __ATOMIC_RELAXED) ||
                      __atomic_exchange_n(&thread->taken, true, __ATOMIC_ACQUIRE))) {
        thread = thread->older;
    }
    return thread;
}

/* The counter has 64 bits and ids have 24, so ids run out instead of wrapping. That takes 16
 * million threads that are running, or that ended with a confined arena open. */
static mseg__thread_state *new_thread_state(void) {
    const uint64_t count = __atomic_add_fetch(&mseg__last_thread_id, 1, __ATOMIC_RELAXED);
    if (count > MSEG__FIELD >> MSEG__FIELD_SHIFT) return NULL;
    const uint64_t id = mseg__process_wide_id(count << MSEG__FIELD_SHIFT);
    if (!id) return NULL;
    mseg__os_watch_unload();
    mseg__thread_state *const thread =
        mseg__os_allocate(sizeof *thread, THREAD_STATE_ALIGNMENT, true);
    if (!thread) return NULL;
    thread->id = id;
    thread->taken = true;
    MSEG__PUSH(mseg__all_threads, thread, older);
    return thread;
}

mseg__thread_state *mseg__need_thread(void) {
    mseg__thread_state *thread = mseg__this_thread();
    if (thread || !mseg__os_watch_thread()) return thread;
    thread = reuse_thread_state();
    if (!thread) thread = new_thread_state();
    if (!thread) return NULL;
    MSEG__HERE.thread = &thread->head;
    MSEG__HERE.id = thread->id;
    return thread;
}

uint64_t mseg__issue_pass(mseg__arena_state *state) {
    static uint64_t last_pass;
    if (state->shared) return 0;
    state->has_passes = true;
    state->plain = false;
    if (!MSEG__HERE.pass) {
        MSEG__HERE.pass =
            mseg__copy_tag() << 32 | __atomic_add_fetch(&last_pass, 1, __ATOMIC_RELAXED);
    }
    return MSEG__HERE.pass;
}

void mseg__thread_exit(void) {
    mseg__thread_state *const thread = mseg__this_thread();
    if (!thread) return;
    mseg__drop_pass();
    mseg__stop_announcing(thread);
    mseg__return_states(thread);
    mseg__drain_pool(thread);
    if (thread->open_arenas > 0) {
        /* No later thread may come to own these arenas, so the id stays taken. Another of this
         * thread's destructors may yet close them: look again after them. Only once, since
         * sanitizers dismantle the thread in the last round of destructors. */
        if (!thread->is_exiting) (void)mseg__os_watch_thread();
        thread->is_exiting = true;
        return;
    }
    thread->is_exiting = false;
    MSEG__HERE.thread = NULL;
    MSEG__HERE.id = 0;
    __atomic_store_n(&thread->taken, false, __ATOMIC_RELEASE);
}

/* NOLINTBEGIN(readability-non-const-parameter): the builtins write through it. */
void mseg__lock(bool *lock) {
    if (!MSEG__THREADS) return;
    mseg__os_probe_stack(MSEG__STACK_FOR_LOCK);
    unsigned turns = 0;
    while (__atomic_exchange_n(lock, true, __ATOMIC_ACQUIRE)) {
        /* Only read meanwhile, so that the holder keeps the cache line. */
        while (__atomic_load_n(lock, __ATOMIC_RELAXED)) (void)mseg__os_relax(turns++);
    }
    mseg__os_catch_up();
}

void mseg__unlock(bool *lock) {
    __atomic_store_n(lock, false, __ATOMIC_RELEASE);
}
/* NOLINTEND(readability-non-const-parameter) */
