/* Every arena state ever made: their reuse, and the accounts that are drawn from them. */
#include "core.h"
#include "platform/growth.h"

mseg__arena_state *mseg__all_arenas;

/* The states that no thread has. Any thread pushes onto the first list without waiting; the lock is
 * for those who take, and who move the first list to the second to do so. */
static mseg__arena_state *unclaimed_states, *offered_states;
static bool offer_lock;

static mseg__arena_state *new_arena_state(void) {
    mseg__arena_state *const state =
        mseg__os_allocate(sizeof *state, _Alignof(mseg__arena_state), true);
    if (!state) return NULL;
    state->head.self.arena = state->first_life.arena = &state->head;
    state->head.life = &state->first_life;
    state->head.budget = SIZE_MAX;
    state->plain = true;
    mseg__generations_changed();
    MSEG__PUSH(mseg__all_arenas, state, older);
    return state;
}

/* Only a few at a time, or each thread would come to keep as many as any has ever had open. */
static mseg__arena_state *claim_some_states(void) {
    mseg__lock(&offer_lock);
    mseg__arena_state *const first =
        offered_states ? offered_states : MSEG__TAKE_ALL(unclaimed_states);
    if (first) {
        mseg__os_catch_up();
        mseg__arena_state *last = first;
        for (size_t count = 1; count < MSEG__READY_LIMIT && last->next; count++) last = last->next;
        offered_states = last->next;
        last->next = NULL;
    }
    mseg__unlock(&offer_lock);
    return first;
}

mseg__arena_state *mseg__take_state(mseg__thread_state *thread) {
    if (thread->ready) return mseg__take_ready(thread);
    mseg__arena_state *const state = thread->bare ? thread->bare : claim_some_states();
    if (!state) return new_arena_state();
    thread->bare = state->next;
    return state;
}

static bool is_spent(const mseg__cell *cell) {
    return (MSEG__PEEK(cell->stamp) & MSEG__GENERATION) == MSEG__SPENT;
}

void mseg__recycle_state(mseg__arena_state *state) {
    mseg__thread_state *const thread = mseg__this_thread();
    const bool reusable = !is_spent(&state->head.self) && !is_spent(state->head.life);
    const bool ready = reusable && thread && thread->ready_count < MSEG__READY_LIMIT;
    mseg__free_memory(state, ready);
    state->backing = (mseg_backing){NULL, NULL, NULL};
    state->shared = state->debug = state->isolated = false;
    state->plain = true;
    MSEG__POKE(state->open, false);
    if (ready) {
        mseg__put_ready(thread, state);
    } else if (reusable) {
        MSEG__PUSH(unclaimed_states, state, next);
    }
}

void mseg__return_states(mseg__thread_state *thread) {
    while (thread->ready || thread->bare) {
        mseg__arena_state *const state = mseg__take_state(thread);
        mseg__free_memory(state, false);
        MSEG__PUSH(unclaimed_states, state, next);
    }
}

mseg_arena_info mseg__info_of(const mseg__arena_state *state) {
    return (mseg_arena_info){
        .name = state->name ? state->name : "",
        .origin = state->origin ? state->origin : "",
        .live_bytes = MSEG__PEEK(state->head.used),
        .budget = state->head.budget,
        .shared = state->shared,
    };
}

mseg_status mseg_arena_describe(mseg_arena arena, mseg_arena_info *info) {
    if (!info) return MSEG_ERR_ARGUMENT;
    MSEG_TRY(mseg__hold(arena.cell_, arena.key_));
    *info = mseg__info_of(mseg__state_of(arena.cell_));
    return mseg__unhold(arena.cell_, arena.key_);
}

mseg_totals mseg_stats(void) {
    mseg_totals totals = {0, 0};
    mseg__free_postponed();
    for (const mseg__arena_state *state = __atomic_load_n(&mseg__all_arenas, __ATOMIC_ACQUIRE);
         state; state = state->older) {
        totals.live_bytes += MSEG__PEEK(state->head.used);
        totals.open_arenas += MSEG__PEEK(state->open);
    }
    return totals;
}

mseg_arena mseg__guess_handle(mseg__arena_state *state) {
    mseg__os_catch_up();
    const uint64_t shared_key = __atomic_load_n(&state->shared_key, __ATOMIC_ACQUIRE);
    if (shared_key) return (mseg_arena){shared_key, MSEG__PEEK(state->head.life)};
    const uint64_t stamp = MSEG__PEEK(state->head.self.stamp);
    return (mseg_arena){stamp & MSEG__GENERATION, stamp & MSEG__FIELD ? &state->head.self : NULL};
}

void mseg_list_arenas(void (*visit)(const mseg_arena_info *info, void *context), void *context) {
    for (mseg__arena_state *state = __atomic_load_n(&mseg__all_arenas, __ATOMIC_ACQUIRE);
         state && visit; state = state->older) {
        const mseg_arena arena = mseg__guess_handle(state);
        if (!MSEG__PEEK(state->open) || mseg__hold(arena.cell_, arena.key_) != MSEG_OK) continue;
        const mseg_arena_info info = mseg__info_of(state);
        visit(&info, context);
        (void)mseg__unhold(arena.cell_, arena.key_);
    }
}
