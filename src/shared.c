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
 * is inline. Only the closer ever waits, and only for threads that are inside its own arena. */
#include "core.h"

static size_t announcing_threads;
static mseg__arena_state *postponed_states;

/* ThreadSanitizer understands a read-modify-write, and not a bare fence. */
static mseg__cell *fenced_exchange(mseg__cell **announcement, mseg__cell *cell) {
    return __atomic_exchange_n(announcement, cell, __ATOMIC_SEQ_CST);
}

static mseg__thread_state *start_announcing(void) {
    mseg__thread_state *const thread = mseg__need_thread();
    if (!thread || thread->announces) return thread;
    thread->announces = true;
    __atomic_add_fetch(&announcing_threads, 1, __ATOMIC_SEQ_CST);
    if (mseg__os_has_barrier()) mseg__here.announcement = &thread->announcement;
    return thread;
}

void mseg__stop_announcing(mseg__thread_state *thread) {
    if (!thread->announces) return;
    thread->announces = false;
    mseg__here.announcement = NULL;
    __atomic_sub_fetch(&announcing_threads, 1, __ATOMIC_SEQ_CST);
}

mseg_status mseg__access_shared(const mseg_segment *segment, size_t offset, void *bytes,
                                size_t size, bool writing) {
    mseg__thread_state *const thread = start_announcing();
    if (!thread) return MSEG_ERR_MEMORY;
    (void)fenced_exchange(&thread->announcement, segment->cell_);
    const bool alive =
        mseg__is_current(__atomic_load_n(&segment->cell_->stamp, __ATOMIC_SEQ_CST), segment->key_);
    if (alive) mseg__move(mseg__bytes(*segment, offset), bytes, size, writing);
    mseg__withdraw(&thread->announcement);
    return alive ? MSEG_OK : mseg__closed(segment->cell_, segment->key_);
}

/* Whether no access that began before the generation advanced is still going on. False if the
 * thread may not wait that long, or if the barrier has been refused since it first worked. */
static bool wait_for_accesses(const mseg__cell *life) {
    const mseg__thread_state *const self = mseg__this_thread();
    const size_t own = self && self->announces;
    if (__atomic_load_n(&announcing_threads, __ATOMIC_SEQ_CST) == own) return true;
    if (mseg__os_has_barrier() && !mseg__os_barrier()) return false;
    for (const mseg__thread_state *thread = __atomic_load_n(&mseg__all_threads, __ATOMIC_SEQ_CST);
         thread; thread = thread->older) {
        for (unsigned turns = 0; __atomic_load_n(&thread->announcement, __ATOMIC_SEQ_CST) == life;
             turns++) {
            if (!mseg__os_relax(turns)) return false;
        }
    }
    return true;
}

static mseg_status finish_shared(mseg__arena_state *state) {
    if (wait_for_accesses(state->head.life)) return mseg__finish(&state->head);
    MSEG__PUSH(postponed_states, state, next);
    return MSEG_OK;
}

void mseg__free_postponed(void) {
    if (!__atomic_load_n(&postponed_states, __ATOMIC_RELAXED)) return;
    mseg__arena_state *state = MSEG__TAKE_ALL(postponed_states);
    while (state) {
        mseg__arena_state *const next = state->next;
        (void)finish_shared(state);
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
    return MSEG_OK;
}

mseg_status mseg__unhold_shared(mseg__cell *cell, uint64_t key) {
    const uint64_t stamp = __atomic_sub_fetch(&cell->stamp, MSEG__FIELD_UNIT, __ATOMIC_SEQ_CST);
    if (mseg__is_current(stamp, key) || stamp & MSEG__FIELD) return MSEG_OK;
    return finish_shared(mseg__state_of(cell));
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
    mseg__arena_state *const state = mseg__state_of(cell);
    __atomic_store_n(&state->shared_key, 0, __ATOMIC_RELAXED);
    if (state->debug) mseg__note_ending(state, arena, origin);
    mseg__free_postponed();
    return mseg__unhold_shared(cell, arena.key_);
}
