/* An arena's memory: pooled chunks for small allocations, and a block for each large one. */
#include "core.h"

#include <stdlib.h>

enum {
    LARGE_SIZE = 16 * 1024,       /* from here on, an allocation would waste too much of a chunk */
    POOL_LIMIT = 1024 * 1024,     /* for each thread */
    TRIM_SIZE = 64 * 1024 * 1024, /* freeing this much in chunks is worth a system call */
};

/* With the arena's state, the first keeps an arena of one small allocation under 1 KiB. */
static const size_t chunk_sizes[MSEG__CHUNK_CLASSES] = {704, 8 * 1024UL, 32 * 1024UL, 128 * 1024UL};

static void *backing_allocate(const mseg__arena_state *state, size_t size, size_t alignment,
                              bool zeroed) {
    if (!state->backing.allocate) return mseg__os_allocate(size, alignment, zeroed);
    void *const block = state->backing.allocate(state->backing.context, size ? size : 1, alignment);
    return block && zeroed ? memset(block, 0, size) : block;
}

static void backing_free(const mseg__arena_state *state, void *block, size_t size) {
    if (state->backing.free) {
        state->backing.free(state->backing.context, block, size ? size : 1);
    } else {
        free(block);
    }
}

/* The thread whose pool serves this arena, if one does. */
static mseg__thread_state *pool_owner(const mseg__arena_state *state) {
    return state->backing.allocate ? NULL : mseg__this_thread();
}

static mseg__chunk *take_chunk(const mseg__arena_state *state, size_t size_class) {
    mseg__thread_state *const thread = pool_owner(state);
    mseg__chunk *chunk = thread ? thread->pool[size_class] : NULL;
    if (chunk) {
        thread->pool[size_class] = chunk->next;
        thread->pool_bytes -= chunk_sizes[size_class];
        return chunk;
    }
    chunk = backing_allocate(state, chunk_sizes[size_class], _Alignof(max_align_t), false);
    if (chunk) chunk->size_class = size_class;
    return chunk;
}

/* Returns the bytes that it freed. */
static size_t give_chunk(const mseg__arena_state *state, mseg__chunk *chunk) {
    mseg__thread_state *const thread = pool_owner(state);
    const size_t size = chunk_sizes[chunk->size_class];
    if (!thread || thread->pool_bytes + size > POOL_LIMIT) {
        backing_free(state, chunk, size);
        return size;
    }
    chunk->next = thread->pool[chunk->size_class];
    thread->pool[chunk->size_class] = chunk;
    thread->pool_bytes += size;
    return 0;
}

void mseg__drain_pool(mseg__thread_state *thread) {
    for (size_t size_class = 0; size_class < MSEG__CHUNK_CLASSES; size_class++) {
        while (thread->pool[size_class]) {
            mseg__chunk *const chunk = thread->pool[size_class];
            thread->pool[size_class] = chunk->next;
            free(chunk);
        }
    }
    thread->pool_bytes = 0;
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
        while (chunk_sizes[size_class] - sizeof *chunk <= room) size_class++;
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

static void *obtain_block(mseg__arena_state *state, size_t size, size_t alignment, bool zeroed) {
    const size_t lead = state->debug ? mseg__guard_lead(alignment) : 0;
    /* Only calloc can leave zero pages untouched, and it takes no alignment: so align by hand. */
    const bool by_hand = zeroed && !state->isolated && !state->backing.allocate;
    const size_t extra = (lead ? lead + MSEG__GUARD_SIZE : 0) + (by_hand ? alignment - 1 : 0);
    if (size > SIZE_MAX - extra) return NULL;
    mseg__block block = {.next = state->blocks, .size = size, .extent = size + extra};
    block.base = backing_allocate(state, block.extent, by_hand ? 1 : alignment, zeroed);
    if (!block.base) return NULL;
    mseg__block *const node = mseg__carve(state, sizeof block, _Alignof(mseg__block));
    if (!node) {
        backing_free(state, block.base, block.extent);
        return NULL;
    }
    block.data = block.base + (by_hand ? (0 - (uintptr_t)block.base) & (alignment - 1) : lead);
    if (lead) mseg__set_guards(block.data, size);
    *node = block;
    state->blocks = node;
    state->plain = false;
    return block.data;
}

void *mseg__obtain(mseg__arena_state *state, size_t size, size_t alignment, bool zeroed) {
    if (state->isolated || size >= LARGE_SIZE || alignment >= LARGE_SIZE - size) {
        return obtain_block(state, size, alignment, zeroed);
    }
    void *const data = mseg__carve(state, size, alignment);
    return data && zeroed ? memset(data, 0, size) : data;
}

void mseg__unobtain(mseg__arena_state *state, const void *data) {
    for (mseg__block **link = &state->blocks; *link; link = &(*link)->next) {
        const mseg__block *const block = *link;
        if (block->data != data) continue;
        *link = block->next;
        backing_free(state, block->base, block->extent);
        return;
    }
}

void mseg__rewind(mseg__arena_state *state) {
    size_t freed = 0;
    for (const mseg__block *block = state->blocks; block; block = block->next) {
        if (state->debug) mseg__poison(block->data, block->size);
        backing_free(state, block->base, block->extent);
        freed += block->size;
    }
    if (freed >= TRIM_SIZE && state->blocks->next) mseg__os_trim();
    state->blocks = NULL;
    while (state->chunks) {
        mseg__chunk *const chunk = state->chunks;
        state->chunks = chunk->next;
        chunk->next = state->spare_chunks;
        state->spare_chunks = chunk;
    }
    state->head.cursor = state->head.limit = NULL;
    if (state->spare_chunks) (void)next_chunk(state, 0);
}

void mseg__free_memory(mseg__arena_state *state, bool keep_first) {
    size_t freed = 0;
    mseg__rewind(state);
    while (state->spare_chunks) {
        mseg__chunk *const chunk = state->spare_chunks;
        state->spare_chunks = chunk->next;
        freed += give_chunk(state, chunk);
    }
    if (state->chunks && !(keep_first && pool_owner(state) && state->chunks->size_class == 0)) {
        freed += give_chunk(state, state->chunks);
        state->chunks = NULL;
        state->head.cursor = state->head.limit = NULL;
    }
    if (freed >= TRIM_SIZE) mseg__os_trim();
}
