/* malloc, realloc and free within an arena.
 *
 * Each block is one allocation from the backing, with a header that links it to the others. So what
 * is freed goes back at once, whatever lies beside it, and AddressSanitizer sees every block. */
#include "core.h"

typedef struct hook_header {
    _Alignas(max_align_t) struct hook_header *next;
    struct hook_header *previous;
    size_t size; /* as it was asked for */
    const mseg__arena_state *owner;
} hook_header;

/* It is carved from the arena when the first block is asked for. */
typedef struct hook_list {
    mseg__hook_blocks head;
    hook_header ring; /* the header of no block */
} hook_list;

static size_t guard_size(const mseg__arena_state *state) {
    return state->debug ? MSEG__GUARD_SIZE : 0;
}

/* SIZE_MAX, which no allocator has, if the sum overflows. */
static size_t extent_of(const mseg__arena_state *state, size_t size) {
    const size_t extra = sizeof(hook_header) + 2 * guard_size(state);
    return size > SIZE_MAX - extra ? SIZE_MAX : size + extra;
}

static unsigned char *data_of(hook_header *header) {
    return (unsigned char *)(header + 1) + guard_size(header->owner);
}

/* NULL if the block is another arena's. */
static hook_header *header_of(const mseg__arena_state *state, void *block) {
    hook_header *const header = (hook_header *)((unsigned char *)block - guard_size(state)) - 1;
    return header->owner == state ? header : NULL;
}

static mseg_status check_hook_guards(hook_header *header) {
    if (!header->owner->debug) return MSEG_OK;
    return mseg__check_guards(header->owner, data_of(header), header->size);
}

static mseg_status free_hook_block(hook_header *header) {
    const mseg__arena_state *const state = header->owner;
    const mseg_status status = check_hook_guards(header);
    header->next->previous = header->previous;
    header->previous->next = header->next;
    if (state->debug) mseg__poison(data_of(header), header->size);
    mseg__backing_free(state, header, extent_of(state, header->size));
    return status;
}

static mseg_status sweep_hook_blocks(mseg__hook_blocks *blocks, bool frees) {
    hook_header *const ring = &((hook_list *)blocks)->ring;
    mseg_status status = MSEG_OK;
    size_t freed = 0;
    for (hook_header *header = ring->next, *next; header != ring; header = next) {
        next = header->next;
        freed += frees ? header->size : 0;
        const mseg_status found = frees ? free_hook_block(header) : check_hook_guards(header);
        if (found != MSEG_OK) status = found;
    }
    if (freed >= MSEG__TRIM_SIZE) mseg__os_trim();
    return status;
}

/* NULL if there is no memory. */
static hook_header *need_ring(mseg__arena_state *state) {
    if (!state->hook_blocks) {
        hook_list *const list = mseg__carve(state, sizeof *list, _Alignof(hook_list));
        if (!list) return NULL;
        *list = (hook_list){{sweep_hook_blocks}, {&list->ring, &list->ring, 0, state}};
        state->hook_blocks = &list->head;
        state->plain = false;
    }
    return &((hook_list *)state->hook_blocks)->ring;
}

static hook_header *new_hook_block(mseg__arena_state *state, size_t size, bool zeroed) {
    hook_header *const ring = need_ring(state);
    const size_t extent = extent_of(state, size);
    hook_header *const header =
        ring && extent <= PTRDIFF_MAX
            ? mseg__backing_allocate(state, extent, _Alignof(hook_header), zeroed)
            : NULL;
    if (!header) return NULL;
    *header = (hook_header){ring->next, ring, size, state};
    header->next->previous = ring->next = header;
    if (state->debug) mseg__set_guards(data_of(header), size);
    return header;
}

/* A backing cannot reallocate, and debug mode finds a stale pointer only if the block moves. */
static hook_header *resize_hook_block(mseg__arena_state *state, hook_header *old, size_t size) {
    const bool is_libc = !state->backing.allocate && !state->debug;
    hook_header *header = is_libc ? mseg__os_reallocate(old, extent_of(state, size)) : NULL;
    if (header) {
        header->next->previous = header->previous->next = header;
        header->size = size;
        return header;
    }
    header = new_hook_block(state, size, false);
    if (!header) return NULL;
    memcpy(data_of(header), data_of(old), size < old->size ? size : old->size);
    (void)free_hook_block(old);
    return header;
}

static void *reallocate_entered(mseg__arena_state *state, void *block, size_t size, bool zeroed) {
    hook_header *const old = block ? header_of(state, block) : NULL;
    if (block && !old) return NULL;
    const size_t old_size = old ? old->size : 0;
    const size_t others = state->head.used - old_size;
    if (size > state->head.budget - others) return NULL;
    hook_header *const header =
        old ? resize_hook_block(state, old, size) : new_hook_block(state, size, zeroed);
    /* A block that cannot shrink keeps its size. */
    if (!header) return size <= old_size ? block : NULL;
    MSEG__POKE(state->head.used, others + size);
    return data_of(header);
}

static void *reallocate_in(mseg_arena arena, void *block, size_t size, bool zeroed) {
    if (mseg__enter(arena) != MSEG_OK) return NULL;
    void *const data = reallocate_entered(mseg__state_of(arena.cell_), block, size, zeroed);
    mseg__leave(arena);
    return data;
}

void *mseg_malloc(mseg_arena arena, size_t size) {
    return reallocate_in(arena, NULL, size, false);
}

void *mseg_calloc(mseg_arena arena, size_t count, size_t size) {
    return reallocate_in(arena, NULL, mseg__product(count, size), true);
}

void *mseg_realloc(mseg_arena arena, void *block, size_t size) {
    return reallocate_in(arena, block, size, false);
}

mseg_status mseg_free(mseg_arena arena, void *block) {
    if (!block) return MSEG_OK;
    MSEG_TRY(mseg__enter(arena));
    mseg__arena_state *const state = mseg__state_of(arena.cell_);
    hook_header *const header = header_of(state, block);
    if (header) MSEG__POKE(state->head.used, state->head.used - header->size);
    const mseg_status status = header ? free_hook_block(header) : MSEG_ERR_ARGUMENT;
    mseg__leave(arena);
    return status;
}
