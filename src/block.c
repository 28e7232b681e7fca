/* Allocations that have memory of their own, and what a reset keeps of them for the next lifetime.
 *
 * Work that repeats asks for much the same blocks in the same order. So a reset keeps them in that
 * order, and a request looks at the first alone: it reuses that one, or replaces it. */
#include "core.h"

enum {
    /* A reset keeps fewer bytes of blocks than this, so that one large need is soon given back. */
    KEPT_AT_FIRST = 1024 * 1024,
    /* After this many resets have had to free more, the need is taken to be a lasting one. */
    RESETS_UNTIL_LASTING = 4,
    KEPT_IF_LASTING = 64 * 1024 * 1024 + 1,
};

/* Copied to the start of a kept block's own bytes, which may be at any alignment. */
typedef struct spare_block {
    unsigned char *next;
    size_t extent;
    size_t total; /* of this one and those after it */
} spare_block;

static spare_block first_spare(const mseg__arena_state *state) {
    spare_block spare = {NULL, 0, 0};
    if (state->spare_blocks) memcpy(&spare, state->spare_blocks, sizeof spare);
    return spare;
}

static void free_first_spare(mseg__arena_state *state) {
    const spare_block spare = first_spare(state);
    mseg__backing_free(state, state->spare_blocks, spare.extent);
    state->spare_blocks = spare.next;
}

bool mseg__free_spare_blocks(mseg__arena_state *state) {
    const bool had_any = state->spare_blocks != NULL;
    while (state->spare_blocks) free_first_spare(state);
    return had_any;
}

static size_t padding_at(const unsigned char *base, size_t alignment) {
    return (0 - (uintptr_t)base) & (alignment - 1);
}

static bool reuse_block(mseg__arena_state *state, size_t alignment, bool zeroed,
                        mseg__block *block) {
    if (!state->spare_blocks) return false;
    const spare_block spare = first_spare(state);
    const size_t padding = padding_at(state->spare_blocks, alignment);
    if (!mseg__fits(padding, block->size, spare.extent)) {
        free_first_spare(state);
        return false;
    }
    block->base = state->spare_blocks;
    block->extent = spare.extent;
    block->data = block->base + padding;
    state->spare_blocks = spare.next;
    if (zeroed) memset(block->data, 0, block->size);
    return true;
}

/* Up to a quarter more, so that a size that creeps up with each lifetime seldom outgrows it. */
static size_t with_headroom(size_t extent) {
    size_t step = 32; /* room for a spare_block */
    if (extent >= KEPT_IF_LASTING) return extent;
    while (step * 8 <= extent) step *= 2;
    return extent ? (extent + step - 1) & ~(step - 1) : step;
}

static bool new_block(mseg__arena_state *state, size_t alignment, bool zeroed, bool headroom,
                      mseg__block *block) {
    const size_t lead = state->debug ? mseg__guard_lead(alignment) : 0;
    /* Only calloc can leave zero pages untouched, and it takes no alignment: so align by hand. */
    const bool by_hand = zeroed && !state->isolated && !state->backing.allocate;
    const size_t extra = (lead ? lead + MSEG__GUARD_SIZE : 0) + (by_hand ? alignment - 1 : 0);
    if (block->size > SIZE_MAX - extra) return false;
    block->extent = headroom ? with_headroom(block->size + extra) : block->size + extra;
    block->base = mseg__backing_allocate(state, block->extent, by_hand ? 1 : alignment, zeroed);
    if (!block->base) return false;
    block->data = block->base + (by_hand ? padding_at(block->base, alignment) : lead);
    if (lead) mseg__set_guards(state, block->data, block->size);
    return true;
}

void *mseg__obtain_block(mseg__arena_state *state, size_t size, size_t alignment, bool zeroed) {
    mseg__block block = {.next = state->blocks, .size = size};
    /* Only a block that replaces a kept one gets headroom, and only if there is memory for it. */
    const bool replaces = state->spare_blocks != NULL;
    if (!reuse_block(state, alignment, zeroed, &block) &&
        !(replaces && new_block(state, alignment, zeroed, true, &block)) &&
        !new_block(state, alignment, zeroed, false, &block)) {
        return NULL;
    }
    mseg__block *const node = mseg__carve(state, sizeof block, _Alignof(mseg__block));
    if (!node) {
        mseg__backing_free(state, block.base, block.extent);
        return NULL;
    }
    *node = block;
    state->blocks = node;
    state->plain = false;
    return block.data;
}

void mseg__unobtain(mseg__arena_state *state, const void *data) {
    for (mseg__block **link = &state->blocks; *link; link = &(*link)->next) {
        const mseg__block *const block = *link;
        if (block->data != data) continue;
        *link = block->next;
        mseg__backing_free(state, block->base, block->extent);
        return;
    }
}

static bool keep_block(mseg__arena_state *state, const mseg__block *block) {
    const size_t limit =
        state->overfull_resets < RESETS_UNTIL_LASTING ? KEPT_AT_FIRST : KEPT_IF_LASTING;
    const size_t kept = first_spare(state).total;
    if (block->extent < sizeof(spare_block) || block->extent >= limit - kept) return false;
    const spare_block spare = {state->spare_blocks, block->extent, kept + block->extent};
    state->spare_blocks = memcpy(block->base, &spare, sizeof spare);
    return true;
}

void mseg__end_blocks(mseg__arena_state *state, bool for_reset) {
    /* Debug mode and ASan find a stale pointer only if its memory is not used again. */
    const bool may_keep = for_reset && !state->isolated;
    size_t freed = 0;
    for (const mseg__block *block = state->blocks; block; block = block->next) {
        if (may_keep && keep_block(state, block)) continue;
        if (state->debug) mseg__poison(block->data, block->size);
        mseg__backing_free(state, block->base, block->extent);
        freed += block->size;
    }
    if (!for_reset) {
        (void)mseg__free_spare_blocks(state);
        state->overfull_resets = 0;
    } else if (freed > 0 && state->overfull_resets < RESETS_UNTIL_LASTING) {
        state->overfull_resets++;
    }
    if (freed >= MSEG__TRIM_SIZE && state->blocks->next) mseg__os_trim();
    state->blocks = NULL;
}
