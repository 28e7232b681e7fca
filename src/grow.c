/* Grows an allocation: in place if there is room after it, and otherwise by copying it.
 *
 * A copy gets 50% spare capacity, which the arena remembers. So any number of segments can take
 * turns to grow by small steps, and each copies and leaves behind only a few times its final
 * size. */
#include "core.h"

enum { LEAST_COPY_ALIGNMENT = 16, MOST_COPY_ALIGNMENT = 4096 };

/* A node of the arena's tree of copies. The bits of a hash of the address choose the way down, so
 * the tree stays shallow without being balanced. */
typedef struct mseg__room {
    struct mseg__room *children[2];
    mseg__block *block; /* the arena's own, or `in_chunk` */
    mseg__block in_chunk;
    size_t alignment; /* as it was asked for */
} mseg__room;

/* The link that leads to the room of the copy at `address`, or the empty link where that belongs.
 */
static mseg__room **link_to_room(mseg__arena_state *state, uintptr_t address) {
    mseg__room **link = &state->rooms;
    uint64_t way = address * UINT64_C(0x9e3779b97f4a7c15);
    for (; *link && (uintptr_t)(*link)->block->data != address; way <<= 1) {
        link = &(*link)->children[way >> 63];
    }
    return link;
}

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
    if (state->debug) mseg__set_guards(state, block->data, size);
}

static mseg_status extend_block(mseg__arena_state *state, mseg__block *block, size_t more) {
    const size_t room = room_after(state, block);
    unsigned char *taken;
    if (more > room) {
        /* Spare capacity that ends at the cursor can itself be extended. */
        if (block->base + block->extent != state->head.cursor ||
            block->base < mseg__chunk_start(state->chunks) ||
            !mseg__bump(&state->head, more - room, 1, &taken)) {
            return MSEG_ERR_EXHAUSTED;
        }
        block->extent += more - room;
    }
    if (state->debug) MSEG_TRY(mseg__check_guards(state, block->data, block->size));
    set_block_size(state, block, block->size + more);
    return MSEG_OK;
}

static bool ends_block(const mseg_segment *segment, const mseg__block *block) {
    return block && ends_run(segment, block->data, block->data + block->size);
}

/* Takes `more` bytes just after the segment. MSEG_ERR_EXHAUSTED if they are not free. */
static mseg_status extend_entered(mseg__arena_state *state, const mseg_segment *segment,
                                  size_t more) {
    unsigned char *taken;
    /* Equal keys also rule out a heap segment and a read-only view. */
    if (segment->cell_ != state->head.life || segment->key_ != state->head.key) {
        return MSEG_ERR_EXHAUSTED;
    }
    const mseg__room *const room = *link_to_room(state, segment->address_);
    /* Once its room is used up, it is an allocation like any other. */
    if (room && ends_block(segment, room->block) && room_after(state, room->block) > 0) {
        return extend_block(state, room->block, more);
    }
    if (ends_run(segment, mseg__chunk_start(state->chunks), state->head.cursor)) {
        return mseg__bump(&state->head, more, 1, &taken) ? MSEG_OK : MSEG_ERR_EXHAUSTED;
    }
    if (!ends_block(segment, state->blocks)) return MSEG_ERR_EXHAUSTED;
    return extend_block(state, state->blocks, more);
}

/* NULL if there is no memory for that much, or for an empty copy, whose address is not its own. */
static mseg__room *obtain_room(mseg__arena_state *state, size_t size, size_t alignment) {
    if (size == 0 || size > PTRDIFF_MAX) return NULL;
    const size_t extent = size + size / 2;
    mseg__room *const room = mseg__carve(state, sizeof *room, _Alignof(mseg__room));
    unsigned char *const data = room ? mseg__obtain(state, extent, alignment, false) : NULL;
    if (!data) return NULL;
    *room = (mseg__room){.in_chunk = {.data = data, .base = data, .extent = extent},
                         .alignment = alignment};
    room->block = mseg__needs_block(state, extent, alignment) ? state->blocks : &room->in_chunk;
    set_block_size(state, room->block, size);
    return room;
}

/* Record this only after the copy is made, because until then its block may be freed again. */
static void remember_room(mseg_arena arena, mseg__room *room) {
    if (mseg__enter(arena) != MSEG_OK) return;
    mseg__arena_state *const state = mseg__state_of(arena.cell_);
    *link_to_room(state, (uintptr_t)room->block->data) = room;
    state->plain = false;
    mseg__leave(arena);
}

/* A copy's address may be better aligned by chance. Passing that on from copy to copy would soon
 * align every one of them to a page. */
static size_t alignment_for_copy(mseg__arena_state *state, mseg_segment segment) {
    const mseg__room *const room = *link_to_room(state, (uintptr_t)mseg_address(segment));
    if (room) return room->alignment;
    const size_t alignment = mseg_max_alignment(segment);
    if (alignment < LEAST_COPY_ALIGNMENT) return LEAST_COPY_ALIGNMENT;
    return alignment < MOST_COPY_ALIGNMENT ? alignment : MOST_COPY_ALIGNMENT;
}

/* Finds and counts the memory for the grown segment. It is not yet filled. */
static mseg_status place_entered(mseg__arena_state *state, const mseg_segment *segment, size_t size,
                                 mseg_segment *grown, mseg__room **room) {
    const size_t left = state->head.budget - state->head.used;
    size_t asked = size - segment->size_;
    if (asked > left) return MSEG_ERR_MEMORY;
    const mseg_status status = extend_entered(state, segment, asked);
    uintptr_t address = segment->address_;
    if (status == MSEG_ERR_EXHAUSTED) {
        const size_t alignment = alignment_for_copy(state, *segment);
        if (size > left) return MSEG_ERR_MEMORY;
        asked = size;
        *room = obtain_room(state, size, alignment);
        address =
            (uintptr_t)(*room ? (*room)->block->data : mseg__obtain(state, size, alignment, false));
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
    mseg__room *room = NULL;
    MSEG_TRY(mseg__enter(arena));
    mseg_status status = place_entered(mseg__state_of(arena.cell_), segment, size, grown, &room);
    mseg__leave(arena);
    if (status != MSEG_OK) return status;
    if (mseg_address(*grown) != mseg_address(*segment)) {
        status = mseg__read(segment, 0, mseg_address(*grown), segment->size_);
    }
    if (status != MSEG_OK) {
        mseg__refund(arena, *grown);
        return status;
    }
    memset(mseg__bytes(*grown, segment->size_), 0, size - segment->size_);
    if (room) remember_room(arena, room);
    return MSEG_OK;
}

mseg_status mseg_grow(mseg_arena arena, mseg_segment segment, size_t size, mseg_segment *grown) {
    if (!grown || size < segment.size_) return mseg__no_segment(MSEG_ERR_ARGUMENT, grown);
    return mseg__make_from(arena, &segment, size, grow_held, grown);
}
