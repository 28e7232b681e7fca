/* Opening and ending arenas. */
#include "core.h"

bool mseg__isolate_under_asan = true;

static mseg__arena_state global_state = {
    .head = {.life = &mseg__forever, .key = MSEG__FOREVER, .budget = SIZE_MAX},
    .first_life = {.arena = &global_state.head},
    .shared = true,
    .name = (char *)"global",
};

mseg_arena mseg_arena_global(void) {
    return (mseg_arena){MSEG__SHARED | MSEG__FOREVER, &global_state.first_life};
}

static inline uint64_t generation_of(const mseg__cell *cell) {
    return MSEG__PEEK(cell->stamp) & MSEG__GENERATION;
}

static inline void advance_generation(mseg__cell *cell) {
    MSEG__POKE(cell->stamp, generation_of(cell) + MSEG__NEXT_GENERATION);
    mseg__generations_changed();
}

/* Gives the cell's unused generation to this thread, and returns it. */
static inline uint64_t claim_cell(mseg__cell *cell) {
    const uint64_t generation = generation_of(cell);
    MSEG__POKE(cell->stamp, generation | MSEG__HERE.id);
    return generation;
}

static inline mseg_arena open_confined(mseg__thread_state *thread, mseg__arena_state *state) {
    thread->open_arenas++;
    MSEG__POKE(state->open, true);
    state->head.key = claim_cell(state->head.life);
    return (mseg_arena){claim_cell(&state->head.self), &state->head.self};
}

static mseg_arena open_shared(mseg__arena_state *state) {
    state->head.key = generation_of(state->head.life) | mseg__copy_tag() | mseg__shared_flags();
    MSEG__POKE(state->open, true);
    __atomic_store_n(&state->shared_key, state->head.key, __ATOMIC_RELEASE);
    return (mseg_arena){state->head.key, state->head.life};
}

static char *copy_name(const char *name) {
    const size_t size = strlen(name) + 1;
    char *const copy = mseg__os_allocate(size, 1, false);
    return copy ? memcpy(copy, name, size) : NULL;
}

mseg_status mseg__open(const char *origin, const mseg_arena_options *options, mseg_arena *arena) {
    static const mseg_arena_options defaults;
    if (!arena) return MSEG_ERR_ARGUMENT;
    *arena = (mseg_arena){0, NULL};
    if (!options) options = &defaults;
    if (!options->backing.allocate != !options->backing.free) return MSEG_ERR_ARGUMENT;

    mseg__os_probe_stack(MSEG__STACK_FOR_OPERATION);
    mseg__thread_state *const thread = mseg__need_thread();
    mseg__arena_state *const state = thread ? mseg__take_state(thread) : NULL;
    if (!state) return MSEG_ERR_MEMORY;
    state->name = options->name ? copy_name(options->name) : NULL;
    if (options->name && !state->name) {
        mseg__recycle_state(state);
        return MSEG_ERR_MEMORY;
    }
    if (options->backing.allocate) mseg__free_memory(state, false);
    state->backing = options->backing;
    __atomic_store_n(&state->origin, origin, __ATOMIC_RELEASE);
    state->shared = options->shared;
    state->debug = options->debug || origin;
    thread->opens_inline = !(mseg__isolate_under_asan && mseg__os_has_asan());
    state->isolated = state->debug || !thread->opens_inline;
    state->plain = options == &defaults && !state->isolated;
    if (options->budget) state->head.budget = options->budget;

    *arena = state->shared ? open_shared(state) : open_confined(thread, state);
    if (state->isolated) arena->key_ |= state->debug ? MSEG__DEBUG : MSEG__ISOLATED;
    if (state->debug) state->head.key |= MSEG__DEBUG;
    return MSEG_OK;
}

mseg_status mseg_arena_open(const mseg_arena_options *options, mseg_arena *arena) {
    mseg__thread_state *const thread = mseg__this_thread();
    if (MSEG__UNLIKELY(options || !arena || !thread || !thread->ready || !thread->opens_inline)) {
        return mseg__open(NULL, options, arena);
    }
    *arena = open_confined(thread, mseg__take_ready(thread));
    return MSEG_OK;
}

/* Each cleanup is unlinked before it runs, and the thread remembers the arena meanwhile. So if a
 * trap cuts one short, mseg__unwind can run the rest, and none runs twice. */
static mseg_status run_cleanups(mseg__arena_state *state) {
    mseg__thread_state *const thread = mseg__this_thread();
    if (!state->cleanups && !state->family) return MSEG_OK;
    if (thread) {
        state->finishing_since = thread->head.serial += MSEG__LOAN_STEP;
        state->next = thread->finishing;
        thread->finishing = state;
    }
    const mseg_status status = state->family ? state->family->finish_children(state) : MSEG_OK;
    while (state->cleanups) {
        const mseg__deferred deferred = *state->cleanups;
        state->cleanups = deferred.next;
        deferred.cleanup(deferred.context);
    }
    if (thread) thread->finishing = state->next;
    return status;
}

/* What a close and a reset have in common, once the segments are stale. Only debug mode fails. */
static mseg_status end_contents(mseg__arena_state *state) {
    mseg_status status = run_cleanups(state);
    mseg__hook_blocks *const hooked = state->hook_blocks;
    state->hook_blocks = NULL;
    state->rooms = NULL;
    MSEG__POKE(state->head.used, 0);
    if (hooked && hooked->sweep(hooked, true) != MSEG_OK) status = MSEG_ERR_CORRUPT;
    return state->debug && mseg__check_blocks(state) != MSEG_OK ? MSEG_ERR_CORRUPT : status;
}

/* It goes on to each retired ancestor that was waiting for this arena. */
mseg_status mseg__finish(mseg__arena_head *head) {
    mseg_status status = MSEG_OK;
    while (head) {
        mseg__arena_state *const state = (mseg__arena_state *)head;
        if (end_contents(state) != MSEG_OK) status = MSEG_ERR_CORRUPT;
        if (!state->shared) mseg__this_thread()->open_arenas--;
        mseg__os_free(state->name);
        state->name = NULL;
        MSEG__POKE(state->origin, NULL);
        state->watcher = NULL;
        head->holds = 0;
        head->budget = SIZE_MAX;
        head = state->family ? state->family->leave(state) : NULL;
        mseg__recycle_state(state);
    }
    return status;
}

static mseg_status finish_reset(mseg__arena_state *state) {
    mseg__arena_head *const head = &state->head;
    const mseg_status status = end_contents(state);
    mseg__rewind(state);
    if (generation_of(head->life) == MSEG__SPENT) {
        MSEG__POKE(head->life, state->spare_life);
        state->spare_life = NULL;
    }
    head->key = claim_cell(head->life) | (head->key & MSEG__FLAGS);
    MSEG__POKE(head->self.stamp, MSEG__PEEK(head->self.stamp) & ~MSEG__RESETTING);
    return status;
}

/* An arena can be reset for ever, so before its segments' cell runs out of generations it takes
 * over the cell of another state, which then has no other use. */
static mseg_status reserve_next_life(mseg__arena_state *state) {
    if (generation_of(state->head.life) + MSEG__NEXT_GENERATION != MSEG__SPENT) return MSEG_OK;
    if (state->spare_life) return MSEG_OK;
    mseg__arena_state *const donor = mseg__take_state(mseg__this_thread());
    if (!donor) return MSEG_ERR_MEMORY;
    mseg__free_memory(donor, false);
    state->spare_life = donor->head.life;
    state->spare_life->arena = &state->head;
    return MSEG_OK;
}

/* Makes a confined arena's segments stale, unless the embedder holds it and the ending can wait. */
static bool end_segments(mseg__arena_state *state, mseg__ending ending, const char *origin) {
    mseg__arena_head *const head = &state->head;
    if (state->watcher && state->watcher(head, ending)) {
        if (ending != MSEG__RETIRE) return false;
        head->holds++;
    }
    if (state->debug) {
        mseg__note_ending(state, (mseg_arena){generation_of(&head->self), &head->self}, origin);
    }
    if (state->has_passes) mseg__drop_pass();
    state->has_passes = false;
    advance_generation(head->life);
    return true;
}

/* Makes its handle stale too, and returns whether it can be freed now. */
static bool end_handle(mseg__arena_head *head) {
    advance_generation(&head->self);
    if (head->holds) head->holds |= MSEG__RETIRED;
    return !head->holds;
}

bool mseg__retire_unfreed(mseg__arena_state *state, const char *origin) {
    (void)end_segments(state, MSEG__RETIRE, origin);
    return end_handle(&state->head);
}

mseg_status mseg__end(const char *origin, mseg__ending ending, mseg_arena arena) {
    mseg__os_probe_stack(MSEG__STACK_FOR_OPERATION);
    MSEG_TRY(mseg__check(arena.cell_, arena.key_));
    if (arena.key_ & MSEG__FOREVER) return MSEG_ERR_UNSUPPORTED;
    if (arena.key_ & MSEG__SHARED) {
        return ending == MSEG__RESET ? MSEG_ERR_UNSUPPORTED
                                     : mseg__end_shared(arena, ending, origin);
    }
    mseg__arena_state *const state = mseg__state_of(arena.cell_);
    mseg__arena_head *const head = &state->head;
    const mseg__family *const family = state->family;
    if (head->holds && ending != MSEG__RETIRE) return MSEG_ERR_BUSY;
    if (family && family->are_children_busy(state, ending)) return MSEG_ERR_BUSY;
    if (ending == MSEG__RESET) MSEG_TRY(reserve_next_life(state));
    if (!end_segments(state, ending, origin)) return MSEG_ERR_BUSY;
    if (family) family->stop_children(state, origin);
    if (ending != MSEG__RESET) return end_handle(head) ? mseg__finish(head) : MSEG_OK;
    MSEG__POKE(head->self.stamp, MSEG__PEEK(head->self.stamp) | MSEG__RESETTING);
    return finish_reset(state);
}

mseg_status mseg_arena_close(mseg_arena arena) {
    if (MSEG__LIKELY(arena.cell_ && mseg__owns(arena.cell_, arena.key_))) {
        mseg__arena_state *const state = (mseg__arena_state *)arena.cell_;
        mseg__thread_state *const thread = mseg__this_thread();
        const uint64_t next_self = arena.key_ + MSEG__NEXT_GENERATION;
        const uint64_t next_life = state->head.key + MSEG__NEXT_GENERATION;
        if (MSEG__LIKELY(state->plain && !state->head.holds && next_self != MSEG__SPENT &&
                         next_life != MSEG__SPENT && thread->ready_count < MSEG__READY_LIMIT)) {
            MSEG__POKE(state->head.self.stamp, next_self);
            MSEG__POKE(state->head.life->stamp, next_life);
            mseg__generations_changed();
            MSEG__POKE(state->head.used, 0);
            MSEG__POKE(state->open, false);
            state->head.cursor = mseg__chunk_start(state->chunks);
            thread->open_arenas--;
            mseg__put_ready(thread, state);
            return MSEG_OK;
        }
    }
    return mseg__end(NULL, MSEG__CLOSE, arena);
}

mseg_status mseg_arena_retire(mseg_arena arena) {
    return mseg__end(NULL, MSEG__RETIRE, arena);
}

mseg_status mseg_arena_reset(mseg_arena arena) {
    return mseg__end(NULL, MSEG__RESET, arena);
}

void mseg__unwind(uint64_t mark) {
    mseg__thread_state *const thread = mseg__this_thread();
    if (!thread) return;
    mseg__release_since(thread, mark);
    while (thread->finishing && thread->finishing->finishing_since > mark) {
        mseg__arena_state *const state = thread->finishing;
        thread->finishing = state->next;
        if (MSEG__PEEK(state->head.self.stamp) & MSEG__RESETTING) {
            (void)finish_reset(state);
        } else {
            (void)mseg__finish(&state->head);
        }
    }
}
