/* Growing an allocation: where it lies if there is room after it, and else by a copy. */
#include "core.h"

enum { LEAST_COPY_ALIGNMENT = 16, MOST_COPY_ALIGNMENT = 4096 };

static bool ends_run(const mseg_segment *segment, const void *start, const void *end) {
    return segment->address_ >= (uintptr_t)start &&
           segment->address_ + segment->size_ == (uintptr_t)end;
}

static size_t room_after(const mseg__arena_state *state, const mseg__block *block) {
    const size_t taken = (size_t)(block->data - block->base) + block->size;
    return block->extent - taken - (state->debug ? MSEG__GUARD_SIZE : 0);
}

/* Moves a block's end within its memory, and with it the guard and what ASan lets be touched. */
static void set_block_size(const mseg__arena_state *state, mseg__block *block, size_t size) {
    const size_t guard = state->debug ? MSEG__GUARD_SIZE : 0;
    block->size = size;
    if (state->isolated && !state->backing.allocate) {
        mseg__os_tell_asan(block->data, size + guard, true);
        mseg__os_tell_asan(block->data + size + guard, room_after(state, block), false);
    }
    if (state->debug) mseg__set_guards(block->data, size);
}

/* Takes `more` bytes just after the segment. MSEG_ERR_EXHAUSTED if they are not free. */
static mseg_status extend_entered(mseg__arena_state *state, const mseg_segment *segment,
                                  size_t more) {
    mseg__block *const block = state->blocks;
    unsigned char *taken;
    /* Equal keys also rule out a heap segment and a read-only view. */
    if (segment->cell_ != state->head.life || segment->key_ != state->head.key) {
        return MSEG_ERR_EXHAUSTED;
    }
    if (ends_run(segment, mseg__chunk_start(state->chunks), state->head.cursor)) {
        return mseg__bump(&state->head, more, 1, &taken) ? MSEG_OK : MSEG_ERR_EXHAUSTED;
    }
    if (!block || !ends_run(segment, block->data, block->data + block->size) ||
        more > room_after(state, block)) {
        return MSEG_ERR_EXHAUSTED;
    }
    if (state->debug) MSEG_TRY(mseg__check_guards(state, block->data, block->size));
    set_block_size(state, block, block->size + more);
    return MSEG_OK;
}

/* A block gets half as much again, if there is that much. Growth by small steps then copies, and
 * leaves behind, only a few times the final size. */
static void *obtain_with_room(mseg__arena_state *state, size_t size, size_t alignment) {
    if (mseg__needs_block(state, size, alignment) && size <= PTRDIFF_MAX) {
        void *const data = mseg__obtain_block(state, size + size / 2, alignment, false);
        if (data) {
            set_block_size(state, state->blocks, size);
            return data;
        }
    }
    return mseg__obtain(state, size, alignment, false);
}

static size_t alignment_for_copy(mseg_segment segment) {
    const size_t alignment = mseg_max_alignment(segment);
    if (alignment < LEAST_COPY_ALIGNMENT) return LEAST_COPY_ALIGNMENT;
    return alignment < MOST_COPY_ALIGNMENT ? alignment : MOST_COPY_ALIGNMENT;
}

/* Finds and counts the memory for the grown segment. It is not yet filled. */
static mseg_status place_entered(mseg__arena_state *state, const mseg_segment *segment, size_t size,
                                 mseg_segment *grown) {
    const size_t left = state->head.budget - state->head.used;
    size_t asked = size - segment->size_;
    if (asked > left) return MSEG_ERR_MEMORY;
    const mseg_status status = extend_entered(state, segment, asked);
    uintptr_t address = segment->address_;
    if (status == MSEG_ERR_EXHAUSTED) {
        asked = size;
        address = size <= left
                      ? (uintptr_t)obtain_with_room(state, size, alignment_for_copy(*segment))
                      : 0;
        if (!address) return MSEG_ERR_MEMORY;
    } else if (status != MSEG_OK) {
        return status;
    }
    MSEG__POKE(state->head.used, state->head.used + asked);
    *grown = mseg__native(address, size, state->head.life, state->head.key);
    return MSEG_OK;
}

/* The caller holds the arena and the segment. A host is called only once the lock is dropped. */
static mseg_status grow_held(mseg_arena arena, const mseg_segment *segment, size_t size,
                             mseg_segment *grown) {
    MSEG_TRY(mseg__enter(arena));
    mseg_status status = place_entered(mseg__state_of(arena.cell_), segment, size, grown);
    mseg__leave(arena);
    if (status != MSEG_OK) return status;
    if (mseg_address(*grown) != mseg_address(*segment)) {
        status = mseg__read(segment, 0, mseg_address(*grown), segment->size_);
    }
    if (status == MSEG_OK) {
        memset(mseg__bytes(*grown, segment->size_), 0, size - segment->size_);
    } else {
        mseg__refund(arena, *grown);
    }
    return status;
}

mseg_status mseg_grow(mseg_arena arena, mseg_segment segment, size_t size, mseg_segment *grown) {
    if (!grown || size < segment.size_) return mseg__no_segment(MSEG_ERR_ARGUMENT, grown);
    return mseg__make_from(arena, &segment, size, grow_held, grown);
}
