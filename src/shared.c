/* Ending a lifetime that threads share, without stopping them.
 *
 * The stamp holds the generation and the number of holds, so one compare-and-swap takes it from
 * "no holds" to "closed". A single access is too short to pay for a hold. Instead:
 *
 *     access                          close
 *     announce the cell               advance the generation
 *     (fence)                         fence
 *     check the generation            wait while any thread announces the cell
 *     touch the memory, withdraw      free
 *
 * Either the access sees the new generation, or the closer sees the announcement. Where the
 * platform has a process-wide barrier, the closer supplies the access's fence too, and the access
 * is inline. Only the closer ever waits, and only for threads that are inside its own arena.
 *
 * A sandbox may take the barrier away at any time. Arenas opened from then on have MSEG__FENCED in
 * their keys, which keeps them off the inline path. An older one cannot be freed until the threads
 * that went without a fence have left that path, at their next slow access or at their exit. */
#include "core.h"
#include "platform/growth.h"

#define MSEG__FENCED UINT64_C(0x40)

static size_t unfenced_threads; /* those whose MSEG__HERE.announcement is set */
static bool barrier_lost;
static mseg__arena_state *postponed_states;

static bool is_barrier_lost(void) {
    return __atomic_load_n(&barrier_lost, __ATOMIC_RELAXED);
}

uint64_t mseg__shared_flags(void) {
    return mseg__os_has_barrier() && !is_barrier_lost() ? MSEG__SHARED
                                                        : MSEG__SHARED | MSEG__FENCED;
}

static void start_announcing(mseg__thread_state *thread) {
    if (MSEG__HERE.announcement) return;
    __atomic_add_fetch(&unfenced_threads, 1, __ATOMIC_SEQ_CST);
    MSEG__HERE.announcement = &thread->announcement;
    MSEG__HERE.announced_kind = mseg__kind_of(mseg__copy_tag() | MSEG__SHARED);
}

void mseg__stop_announcing(mseg__thread_state *thread) {
    if (MSEG__HERE.announcement != &thread->announcement) return;
    MSEG__HERE.announced_kind = 0;
    MSEG__HERE.announcement = NULL;
    __atomic_sub_fetch(&unfenced_threads, 1, __ATOMIC_SEQ_CST);
}

mseg_status mseg__begin_access(const mseg_segment *segment) {
    mseg__thread_state *const thread = mseg__need_thread();
    if (!thread) return MSEG_ERR_MEMORY;
    if (segment->key_ & MSEG__FENCED || is_barrier_lost()) {
        mseg__stop_announcing(thread);
    } else {
        start_announcing(thread);
    }
    /* An exchange, since ThreadSanitizer does not understand a bare fence. */
    (void)__atomic_exchange_n(&thread->announcement, segment->cell_, __ATOMIC_SEQ_CST);
    const bool alive =
        mseg__is_current(__atomic_load_n(&segment->cell_->stamp, __ATOMIC_SEQ_CST), segment->key_);
    if (alive) return MSEG_OK;
    mseg__end_access();
    return mseg__closed(segment->cell_, segment->key_);
}

void mseg__end_access(void) {
    mseg__withdraw(&mseg__this_thread()->announcement);
}

/* Supplies the fence that other threads' inline accesses leave out. False if it cannot. */
static bool fence_other_threads(const mseg__arena_state *state) {
    const size_t own = MSEG__HERE.announcement != NULL;
    if (state->head.key & MSEG__FENCED) return true;
    if (__atomic_load_n(&unfenced_threads, __ATOMIC_SEQ_CST) == own) return true;
    if (!is_barrier_lost() && mseg__os_barrier()) return true;
    __atomic_store_n(&barrier_lost, true, __ATOMIC_RELAXED);
    return false;
}

/* Whether every access that began before the generation advanced is over. */
static bool accesses_are_over(const mseg__arena_state *state, bool may_wait) {
    if (!fence_other_threads(state)) return false;
    const mseg__cell *const life = state->head.life;
    const mseg__thread_state *thread = __atomic_load_n(&mseg__all_threads, __ATOMIC_SEQ_CST);
    mseg__os_catch_up();
    for (; thread; thread = thread->older) {
        for (unsigned turns = 0; __atomic_load_n(&thread->announcement, __ATOMIC_SEQ_CST) == life;
             turns++) {
            if (!may_wait || !mseg__os_relax(turns)) return false;
        }
    }
    return true;
}

static mseg_status finish_shared(mseg__arena_state *state, bool may_wait) {
    if (accesses_are_over(state, may_wait)) return mseg__finish(&state->head);
    MSEG__PUSH(postponed_states, state, next);
    return MSEG_OK;
}

/* It never waits: these arenas are not the caller's. */
void mseg__free_postponed(void) {
    if (!__atomic_load_n(&postponed_states, __ATOMIC_RELAXED)) return;
    mseg__arena_state *state = MSEG__TAKE_ALL(postponed_states);
    mseg__os_catch_up();
    while (state) {
        mseg__arena_state *const next = state->next;
        (void)finish_shared(state, false);
        state = next;
    }
}

static bool replace_stamp(mseg__cell *cell, uint64_t *seen, uint64_t stamp) {
    uint64_t expected = *seen;
    const bool replaced = __atomic_compare_exchange_n(&cell->stamp, &expected, stamp, true,
                                                      __ATOMIC_SEQ_CST, __ATOMIC_RELAXED);
    *seen = expected;
    return replaced;
}

mseg_status mseg__hold_shared(mseg__cell *cell, uint64_t key) {
    uint64_t stamp = __atomic_load_n(&cell->stamp, __ATOMIC_RELAXED);
    do {
        if (!mseg__is_current(stamp, key)) return mseg__closed(cell, key);
        if ((stamp & MSEG__FIELD) == MSEG__FIELD) return MSEG_ERR_MEMORY;
    } while (!replace_stamp(cell, &stamp, stamp + MSEG__FIELD_UNIT));
    mseg__os_catch_up();
    return MSEG_OK;
}

mseg_status mseg__unhold_shared(mseg__cell *cell, uint64_t key) {
    const uint64_t stamp = __atomic_sub_fetch(&cell->stamp, MSEG__FIELD_UNIT, __ATOMIC_SEQ_CST);
    if (mseg__is_current(stamp, key) || stamp & MSEG__FIELD) return MSEG_OK;
    return finish_shared(mseg__state_of(cell), true);
}

/* The swap that ends the lifetime also takes a hold, so that the state stays this arena's while
 * the ending is noted. Whoever drops the last hold frees, for close and retire alike. */
mseg_status mseg__end_shared(mseg_arena arena, mseg__ending ending, const char *origin) {
    mseg__cell *const cell = arena.cell_;
    uint64_t stamp = __atomic_load_n(&cell->stamp, __ATOMIC_RELAXED);
    do {
        if (!mseg__is_current(stamp, arena.key_)) return mseg__closed(cell, arena.key_);
        if (ending == MSEG__CLOSE && stamp & MSEG__FIELD) return MSEG_ERR_BUSY;
        if ((stamp & MSEG__FIELD) == MSEG__FIELD) return MSEG_ERR_MEMORY;
    } while (!replace_stamp(cell, &stamp, stamp + MSEG__NEXT_GENERATION + MSEG__FIELD_UNIT));
    mseg__generations_changed();
    mseg__arena_state *const state = mseg__state_of(cell);
    __atomic_store_n(&state->shared_key, 0, __ATOMIC_RELAXED);
    if (state->debug) mseg__note_ending(state, arena, origin);
    const mseg_status status = mseg__unhold_shared(cell, arena.key_);
    mseg__free_postponed();
    return status;
}
