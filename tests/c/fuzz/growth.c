/* The steps that grow an allocation, and that use the blocks of mseg_malloc. */
#include "model.h"

#include <stdlib.h>

static size_t budget_left(const model_arena *arena) {
    return arena->budget - arena->life->live_bytes;
}

/* Growth in place is right only at the very end of a writable allocation of the same lifetime. */
static model_view grown_in_place(const model_view *old, const model_arena *arena, size_t size) {
    model_memory *const memory = old->memory;
    model_view view = *old;
    CHECK(old->life == arena->life && !old->readonly && old->offset + old->size == memory->reach);
    memory->reach = old->offset + size;
    unsigned char *const longer = realloc(memory->bytes, memory->reach + 1);
    CHECK(longer);
    memory->bytes = longer;
    memset(bytes_of(old, old->size), 0, size - old->size);
    view.size = size;
    return view;
}

void step_grow(void) {
    const model_arena *const arena = &world.arenas[pick(ARENAS)];
    const model_view old = world.views[pick(VIEWS)];
    model_view *const view = &world.views[pick(VIEWS)];
    const size_t size = pick(2) ? pick_number(MAX_SIZE) : (old.size + pick(40)) % MAX_SIZE;
    mseg_segment grown;
    if (is_borrowed(&old, 0, old.size, false)) return;
    faults predicted = arena_faults(arena) | access_faults(&old, 0, old.size, false) |
                       FAULT_IF(size < old.size, MSEG_ERR_ARGUMENT);
    const mseg_status status = mseg_grow(arena->handle, old.handle, size, &grown);
    const bool in_place = status == MSEG_OK && mseg_address(grown) == mseg_address(old.handle);
    predicted |= allocation_faults(arena, in_place ? size - old.size : size);
    if (!AGREES(status, predicted)) return;
    /* An empty view may lie at the end of any allocation, or of none. */
    if (in_place && old.size > 0) {
        *view = grown_in_place(&old, arena, size);
        view->handle = grown;
    } else {
        *view = new_view(grown, arena, size);
        memcpy(bytes_of(view, 0), bytes_of(&old, 0), old.size);
    }
    arena->life->live_bytes += in_place ? size - old.size : size;
    check_contents(view);
}

static void check_block(const unsigned char *data, size_t size, unsigned char fill) {
    for (size_t i = 0; i < size; i += 1 + i / 64) CHECK_EQ(data[i], fill);
}

void step_use_block(void) {
    model_block *const block = &world.blocks[pick(BLOCKS)];
    const size_t size = pick_number(MAX_SIZE);
    const unsigned action = pick(3);
    if (!block->data || !block->life->alive) {
        *block = (model_block){.arena = &world.arenas[pick(ARENAS)]};
        block->life = block->arena->life;
    }
    const model_arena *const arena = block->arena;
    check_block(block->data, block->size, block->fill);
    if (block->data && action == 0) {
        CHECK_OK(mseg_free(arena->handle, block->data));
        block->life->live_bytes -= block->size;
        block->data = NULL;
        return;
    }
    const bool zeroed = !block->data && action == 1;
    unsigned char *const data = zeroed ? mseg_calloc(arena->handle, size, 1)
                                       : mseg_realloc(arena->handle, block->data, size);
    const bool fits =
        !arena_faults(arena) && size <= SIZE_MAX / 2 && size <= budget_left(arena) + block->size;
    CHECK_EQ(data != NULL, fits);
    if (!data) return;
    check_block(data, zeroed || size < block->size ? size : block->size, block->fill);
    block->life->live_bytes += size - block->size;
    block->fill = (unsigned char)pick(256);
    block->data = memset(data, block->fill, size);
    block->size = size;
}
