/* Giving memory back when the library is unloaded from a process that goes on.
 *
 * The states stay, as ever: another copy of the library may still be shown a handle of this one. */
#include "core.h"

#ifndef __wasm__
/* The copy's numbers pass to a later one, which must not take these handles for its own. */
static void make_every_handle_stale(void) {
    for (mseg__arena_state *state = mseg__all_arenas; state; state = state->older) {
        MSEG__POKE(state->head.self.stamp, MSEG__SPENT);
        MSEG__POKE(state->head.life->stamp, MSEG__SPENT);
    }
    mseg__forget_loans();
}

void mseg__unload(void) {
    /* All the states first, since their chunks go to the calling thread's pool. */
    for (mseg__thread_state *thread = mseg__all_threads; thread; thread = thread->older) {
        mseg__return_states(thread);
    }
    for (mseg__thread_state *thread = mseg__all_threads; thread; thread = thread->older) {
        mseg__drain_pool(thread);
    }
    make_every_handle_stale();
    mseg__give_numbers();
}
#endif
