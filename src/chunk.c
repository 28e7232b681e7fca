/* An arena's memory: where it comes from, and the pooled chunks that small allocations share. */
#include "core.h"

enum {
    POOL_LIMIT = 1024 * 1024, /* for each thread */
    FIRST_CHUNK_LIMIT = 64,   /* in a pool: more are of use only to as many arenas at once */
};

/* With the arena's state, the first keeps an arena of one small allocation under 1 KiB. */
static const size_t chunk_sizes[MSEG__CHUNK_CLASSES] = {704, 8 * 1024UL, 32 * 1024UL, 128 * 1024UL};

static void *ask_backing(const mseg__arena_state *state, size_t size, size_t alignment,
                         bool zeroed) {
    if (!state->backing.allocate) return mseg__os_allocate(size, alignment, zeroed);
    void *const block = state->backing.allocate(state->backing.context, size ? size : 1, alignment);
    return block && zeroed ? memset(block, 0, size) : block;
}

void *mseg__backing_allocate(mseg__arena_state *state, size_t size, size_t alignment, bool zeroed) {
    void *block;
    /* What a reset kept must never be the reason for running out. */
    do {
        block = ask_backing(state, size, alignment, zeroed);
    } while (!block && mseg__free_spare_blocks(state));
    return block;
}

void mseg__backing_free(const mseg__arena_state *state, void *block, size_t size) {
    if (state->backing.free) {
        state->backing.free(state->backing.context, block, size ? size : 1);
    } else {
        mseg__os_free(block);
    }
}

/* The thread whose pool serves this arena, if one does. */
static mseg__thread_state *pool_owner(const mseg__arena_state *state) {
    return state->backing.allocate ? NULL : mseg__this_thread();
}

static mseg__chunk *take_chunk(mseg__arena_state *state, size_t size_class) {
    mseg__thread_state *const thread = pool_owner(state);
    mseg__chunk *chunk = thread ? thread->pool[size_class] : NULL;
    if (chunk) {
        thread->pool[size_class] = chunk->next;
        thread->pool_bytes -= chunk_sizes[size_class];
        thread->pooled_first_chunks -= size_class == 0;
        return chunk;
    }
    chunk = mseg__backing_allocate(state, chunk_sizes[size_class], _Alignof(max_align_t), false);
    if (chunk) chunk->size_class = size_class;
    return chunk;
}

/* Returns the bytes that it freed. */
static size_t give_chunk(const mseg__arena_state *state, mseg__chunk *chunk) {
    mseg__thread_state *const thread = pool_owner(state);
    const size_t size = chunk_sizes[chunk->size_class];
    const bool is_first = chunk->size_class == 0;
    if (!thread || thread->pool_bytes + size > POOL_LIMIT ||
        (MSEG__THREADS && is_first && thread->pooled_first_chunks == FIRST_CHUNK_LIMIT)) {
        mseg__backing_free(state, chunk, size);
        return size;
    }
    chunk->next = thread->pool[chunk->size_class];
    thread->pool[chunk->size_class] = chunk;
    thread->pool_bytes += size;
    thread->pooled_first_chunks += is_first;
    return 0;
}

void mseg__drain_pool(mseg__thread_state *thread) {
    for (size_t size_class = 0; size_class < MSEG__CHUNK_CLASSES; size_class++) {
        while (thread->pool[size_class]) {
            mseg__chunk *const chunk = thread->pool[size_class];
            thread->pool[size_class] = chunk->next;
            mseg__os_free(chunk);
        }
    }
    thread->pool_bytes = thread->pooled_first_chunks = 0;
}

static void use_chunk(mseg__arena_state *state, mseg__chunk *chunk) {
    chunk->next = state->chunks;
    state->chunks = chunk;
    state->head.cursor = mseg__chunk_start(chunk);
    state->head.limit = (unsigned char *)chunk + chunk_sizes[chunk->size_class];
    if (chunk->next || chunk->size_class > 0) state->plain = false;
}

/* Moves on to a chunk that a reset kept or, failing that, to a new one with more than `room`. */
static bool next_chunk(mseg__arena_state *state, size_t room) {
    mseg__chunk *chunk = state->spare_chunks;
    if (chunk) {
        state->spare_chunks = chunk->next;
    } else {
        size_t size_class = state->chunks ? state->chunks->size_class + 1 : 0;
        if (size_class == MSEG__CHUNK_CLASSES) size_class--;
        while (size_class + 1 < MSEG__CHUNK_CLASSES &&
               chunk_sizes[size_class] - sizeof *chunk <= room) {
            size_class++;
        }
        chunk = take_chunk(state, size_class);
    }
    if (chunk) use_chunk(state, chunk);
    return chunk != NULL;
}

void *mseg__carve(mseg__arena_state *state, size_t size, size_t alignment) {
    unsigned char *data;
    while (!mseg__bump(&state->head, size, alignment, &data)) {
        if (!next_chunk(state, size + alignment)) return NULL;
    }
    return data;
}

void *mseg__obtain(mseg__arena_state *state, size_t size, size_t alignment, bool zeroed) {
    if (mseg__needs_block(state, size, alignment)) {
        return mseg__obtain_block(state, size, alignment, zeroed);
    }
    void *const data = mseg__carve(state, size, alignment);
    return data && zeroed ? memset(data, 0, size) : data;
}

static void rewind_chunks(mseg__arena_state *state) {
    while (state->chunks) {
        mseg__chunk *const chunk = state->chunks;
        state->chunks = chunk->next;
        chunk->next = state->spare_chunks;
        state->spare_chunks = chunk;
    }
    state->head.cursor = state->head.limit = NULL;
    if (state->spare_chunks) (void)next_chunk(state, 0);
}

void mseg__rewind(mseg__arena_state *state) {
    mseg__end_blocks(state, true);
    rewind_chunks(state);
}

/* Returns the bytes that it freed. */
static size_t give_spare_chunks(mseg__arena_state *state) {
    size_t freed = 0;
    while (state->spare_chunks) {
        mseg__chunk *const chunk = state->spare_chunks;
        state->spare_chunks = chunk->next;
        freed += give_chunk(state, chunk);
    }
    return freed;
}

mseg_status mseg_arena_trim(mseg_arena arena) {
    MSEG_TRY(mseg__enter(arena));
    mseg__arena_state *const state = mseg__state_of(arena.cell_);
    const bool had_blocks = mseg__free_spare_blocks(state);
    state->overfull_resets = 0;
    if (give_spare_chunks(state) > 0 || had_blocks) mseg__os_trim();
    mseg__leave(arena);
    return MSEG_OK;
}

void mseg__free_memory(mseg__arena_state *state, bool keep_first) {
    mseg__end_blocks(state, false);
    rewind_chunks(state);
    size_t freed = give_spare_chunks(state);
    if (state->chunks && !(keep_first && pool_owner(state) && state->chunks->size_class == 0)) {
        freed += give_chunk(state, state->chunks);
        state->chunks = NULL;
        state->head.cursor = state->head.limit = NULL;
    }
    if (freed >= MSEG__TRIM_SIZE) mseg__os_trim();
}
