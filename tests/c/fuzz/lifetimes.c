/* The steps that begin, hold and end lifetimes. */
#include "model.h"

#include <stdlib.h>

static model_life *new_life(bool debug) {
    world.lives[world.life_count] = (model_life){.alive = true, .debug = debug};
    return &world.lives[world.life_count++];
}

model_view new_view(mseg_segment handle, const model_arena *arena, size_t size) {
    model_memory *const memory = &world.memories[world.memory_count++];
    *memory = (model_memory){.bytes = calloc(1, size + 1), .reach = size};
    CHECK(memory->bytes);
    return (model_view){handle, arena->life, memory, 0, size, false};
}

faults arena_faults(const model_arena *arena) {
    return FAULT_IF(!arena->life || !arena->life->alive, MSEG_ERR_CLOSED);
}

faults allocation_faults(const model_arena *arena, size_t size) {
    if (arena_faults(arena)) return arena_faults(arena);
    return FAULT_IF(size > SIZE_MAX / 2 || size > arena->budget - arena->life->live_bytes,
                    MSEG_ERR_MEMORY);
}

void step_open(void) {
    model_arena *const arena = &world.arenas[pick(ARENAS)];
    const unsigned kind = pick(32);
    const mseg_arena_options options = {.name = kind & 1 ? "named" : NULL,
                                        .shared = kind & 2,
                                        .debug = kind & 4,
                                        .budget = kind & 8 ? pick_number(MAX_SIZE) : 0};
    if (!arena_faults(arena)) return;
    CHECK_OK(mseg_arena_open(kind ? &options : NULL, &arena->handle));
    arena->life = new_life(options.debug);
    arena->budget = options.budget ? options.budget : SIZE_MAX;
    arena->shared = options.shared;
}

void step_open_child(void) {
    const model_arena *const parent = &world.arenas[pick(ARENAS)];
    model_arena *const child = &world.arenas[pick(ARENAS)];
    const mseg_arena_options options = {.debug = pick(4) == 0,
                                        .budget = pick(2) ? pick_number(MAX_SIZE) : 0};
    const faults predicted = arena_faults(parent) | FAULT_IF(parent->shared, MSEG_ERR_UNSUPPORTED);
    mseg_arena handle;
    if (!arena_faults(child)) return;
    if (!AGREES(mseg_arena_open_child(parent->handle, &options, &handle), predicted)) return;
    const size_t left =
        parent->budget == SIZE_MAX ? SIZE_MAX : parent->budget - parent->life->live_bytes;
    *child = (model_arena){handle, new_life(options.debug || parent->life->debug),
                           options.budget && options.budget < left ? options.budget : left, false};
    child->life->parent = parent->life;
}

/* Whether it, or any of its descendants, is borrowed from. */
static bool is_in_use(const model_life *life) {
    for (size_t i = 0; i < LOANS; i++) {
        const model_life *above = world.loans[i].mode ? world.loans[i].region.life : NULL;
        while (above && above != life) above = above->parent;
        if (above) return true;
    }
    return false;
}

static bool is_unfreed(const model_life *life) {
    return life->alive || is_in_use(life) || (life->waits_for_parent && is_unfreed(life->parent));
}

/* A child's life is always later in the list than its parent's. */
static void end_life(model_life *ended) {
    ended->alive = false;
    for (model_life *life = ended; life < world.lives + world.life_count; life++) {
        if (!life->alive || !life->parent || life->parent->alive) continue;
        life->alive = false;
        life->waits_for_parent = !is_in_use(life);
    }
}

void step_end(void) {
    model_arena *const arena = &world.arenas[pick(ARENAS)];
    const faults closed = arena_faults(arena);
    const faults busy = FAULT_IF(!closed && is_in_use(arena->life), MSEG_ERR_BUSY);
    const faults shared = FAULT_IF(arena->shared, MSEG_ERR_UNSUPPORTED);
    const unsigned ending = pick(3);
    const bool ended = ending == 0 ? AGREES(mseg_arena_reset(arena->handle), closed | busy | shared)
                       : ending == 1 ? AGREES(mseg_arena_close(arena->handle), closed | busy)
                                     : AGREES(mseg_arena_retire(arena->handle), closed);
    if (!ended) return;
    model_life *const old = arena->life;
    end_life(old);
    if (ending != 0) return;
    arena->life = new_life(old->debug);
    arena->life->parent = old->parent;
}

void step_trim(void) {
    const model_arena *const arena = &world.arenas[pick(ARENAS)];
    (void)AGREES(mseg_arena_trim(arena->handle), arena_faults(arena));
}

typedef struct deferred_call {
    model_life *life;
    size_t number;
} deferred_call;

static void clean_up(void *context) {
    const deferred_call call = *(deferred_call *)context;
    free(context);
    CHECK_EQ(call.number, call.life->deferred - call.life->cleaned++);
}

void step_defer(void) {
    const model_arena *const arena = &world.arenas[pick(ARENAS)];
    deferred_call *const call = malloc(sizeof *call);
    CHECK(call);
    if (AGREES(mseg_defer(arena->handle, clean_up, call), arena_faults(arena))) {
        *call = (deferred_call){arena->life, ++arena->life->deferred};
    } else {
        free(call);
    }
}

void step_allocate(void) {
    const model_arena *const arena = &world.arenas[pick(ARENAS)];
    model_view *const view = &world.views[pick(VIEWS)];
    const size_t size = pick_number(MAX_SIZE);
    const unsigned power = pick(18);
    const size_t alignment = power == 17 ? 3 : (size_t)1 << power;
    const faults predicted =
        allocation_faults(arena, size) | FAULT_IF(alignment == 3, MSEG_ERR_ARGUMENT);
    *view = (model_view){0};
    if (!AGREES(mseg_allocate(arena->handle, size, alignment, &view->handle), predicted)) return;
    CHECK(mseg_address(view->handle) && (uintptr_t)mseg_address(view->handle) % alignment == 0);
    *view = new_view(view->handle, arena, size);
    arena->life->live_bytes += size;
}

static mseg_status move_to_heap(model_view *view, const model_arena *arena, size_t alignment,
                                bool lends) {
    model_memory *const memory = view->memory;
    memory->alignment = alignment;
    memory->lends = lends;
    memory->heap = moving_heap_new(view->size, alignment);
    return mseg_wrap_heap(arena->handle, lends ? &moving_host : &moving_copying_host, memory->heap,
                          view->size, alignment, &view->handle);
}

void step_wrap_heap(void) {
    const model_arena *const arena = &world.arenas[pick(ARENAS)];
    model_view *const view = &world.views[pick(VIEWS)];
    const size_t alignment = (size_t)1 << pick(5);
    *view = new_view(view->handle, arena, pick_number(MAX_SIZE / 4) % MAX_SIZE);
    if (AGREES(move_to_heap(view, arena, alignment, pick(2)), arena_faults(arena))) return;
    *view = (model_view){.handle = view->handle};
}

void step_copy_in(void) {
    const model_arena *const arena = &world.arenas[pick(ARENAS)];
    const model_view source = world.views[pick(VIEWS)];
    model_view *const view = &world.views[pick(VIEWS)];
    if (is_borrowed(&source, 0, source.size, false)) return;
    const faults predicted =
        allocation_faults(arena, source.size) | access_faults(&source, 0, source.size, false);
    *view = (model_view){0};
    if (!AGREES(mseg_copy_in(arena->handle, source.handle, &view->handle), predicted)) return;
    *view = new_view(view->handle, arena, source.size);
    memcpy(bytes_of(view, 0), bytes_of(&source, 0), source.size);
    arena->life->live_bytes += source.size;
}

void step_borrow(void) {
    model_loan *const loan = &world.loans[pick(LOANS)];
    const model_view *const view = &world.views[pick(VIEWS)];
    const size_t offset = pick_number(view->size);
    const size_t size = pick_number(offset < view->size ? view->size - offset : 0);
    const size_t alignment = (size_t)1 << pick(5);
    const unsigned mode = 1 + pick(3);
    const unsigned demand = 4 * pick(3);
    if (loan->mode || is_borrowed(view, offset, size, mode & MSEG_WRITE)) return;
    faults predicted = access_faults(view, offset, size, mode & MSEG_WRITE);
    const bool can_lend = predicted || !view->memory->heap || view->memory->lends;
    predicted |= FAULT_IF(!is_aligned(view, offset, alignment), MSEG_ERR_ALIGNMENT);
    predicted |= FAULT_IF(demand == MSEG_NO_COPY && !can_lend, MSEG_ERR_UNSUPPORTED);
    void *data;
    const mseg_status status = mseg_borrow_region(view->handle, offset, size, alignment,
                                                  mode | demand, &loan->handle, &data);
    if (!AGREES(status, predicted)) return;
    CHECK_EQ((uintptr_t)data % alignment, 0);
    CHECK_EQ(mseg_borrow_is_copy(loan->handle),
             demand ? demand == MSEG_COPY : !can_lend || view->life->debug);
    *loan = (model_loan){loan->handle, *view, data, mode};
    loan->region.offset += offset;
    loan->region.size = size;
}

/* The bytes are looked at as late as they can be, so that whatever came between has had its
 * chance to free or move them. */
static void release(model_loan *loan, unsigned change) {
    const model_view *const region = &loan->region;
    if (!loan->mode) {
        CHECK_STATUS(mseg_release(loan->handle), MSEG_ERR_CLOSED);
        return;
    }
    unsigned char *const bytes = bytes_of(region, 0);
    if (loan->mode & MSEG_READ) CHECK(memcmp(loan->data, bytes, region->size) == 0);
    if (loan->mode == MSEG_WRITE && mseg_borrow_is_copy(loan->handle)) {
        for (size_t i = 0; i < region->size; i++) CHECK_EQ(loan->data[i], 0);
    }
    if (loan->mode & MSEG_WRITE) {
        const size_t stride = loan->mode == MSEG_WRITE ? 1 : 61;
        for (size_t i = 0; i < region->size; i += stride) {
            loan->data[i] = bytes[i] = (unsigned char)(change + i);
        }
    }
    CHECK_OK(mseg_release(loan->handle));
    loan->mode = 0;
}

void step_release(void) {
    model_loan *const loan = &world.loans[pick(LOANS)];
    release(loan, pick(256));
}

void check_accounts(void) {
    mseg_totals expected = {0, 0};
    for (size_t i = 0; i < world.life_count; i++) {
        const model_life *const life = &world.lives[i];
        const bool held = is_unfreed(life);
        CHECK_EQ(life->cleaned, held ? 0 : life->deferred);
        expected.open_arenas += held;
        expected.live_bytes += held ? life->live_bytes : 0;
    }
    const mseg_totals totals = mseg_stats();
    CHECK_EQ(totals.open_arenas, expected.open_arenas);
    CHECK_EQ(totals.live_bytes, expected.live_bytes);
}

/* Random steps seldom build anything worth touching, so each run starts with a few segments. */
void begin_world(void) {
    static unsigned char pattern[9000];
    if (!pattern[1]) {
        for (size_t i = 0; i < sizeof pattern; i++) pattern[i] = (unsigned char)(i % 251);
    }
    model_arena *const arena = &world.arenas[0];
    *arena = (model_arena){.life = new_life(false), .budget = SIZE_MAX};
    CHECK_OK(mseg_arena_open(NULL, &arena->handle));
    for (size_t i = 0; i < VIEWS / 2; i++) {
        const size_t size = i < 2 ? 100 : sizeof pattern;
        model_view *const view = &world.views[i];
        *view = new_view(test_native(arena->handle, size), arena, size);
        arena->life->live_bytes += size;
        if (i % 2) CHECK_OK(move_to_heap(view, arena, 8, false));
        memcpy(bytes_of(view, 0), pattern, size);
        CHECK_OK(mseg_copy_from(view->handle, 0, bytes_of(view, 0), size));
    }
}

void end_world(void) {
    for (size_t i = 0; i < LOANS; i++) release(&world.loans[i], 0);
    for (size_t i = 0; i < VIEWS; i++) check_contents(&world.views[i]);
    for (size_t i = 0; i < ARENAS; i++) {
        const model_arena *const arena = &world.arenas[i];
        if (AGREES(mseg_arena_close(arena->handle), arena_faults(arena))) end_life(arena->life);
    }
    check_accounts();
    for (size_t i = 0; i < world.memory_count; i++) {
        free(world.memories[i].bytes);
        if (world.memories[i].heap) moving_heap_free(world.memories[i].heap);
    }
    memset(&world, 0, sizeof world);
}
