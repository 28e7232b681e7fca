/* The slow paths of arrays. The items live in one block from mseg_malloc that nothing else points
 * to, so it can be reallocated without leaving old blocks behind. */
#include "core.h"

enum { FIRST_BLOCK_SIZE = 64 };

/* It lives in the arena, so that all copies of an array share it. */
typedef struct mseg__array_record {
    uint64_t moves;
    mseg_arena arena;
    size_t item_size;
    size_t capacity;
} array_record;

mseg_status mseg__start_items(mseg_arena arena, mseg__items *items, size_t size, size_t alignment) {
    *items = (mseg__items){0};
    if (size == 0) return MSEG_ERR_ARGUMENT;
    if (alignment > _Alignof(max_align_t)) return MSEG_ERR_ALIGNMENT;
    MSEG_TRY(mseg__enter(arena));
    mseg__arena_state *const state = mseg__state_of(arena.cell_);
    array_record *const record = mseg__carve(state, sizeof *record, _Alignof(array_record));
    if (record) {
        *record = (array_record){0, arena, size, 0};
        *items = (mseg__items){.record = record, .cell = state->head.life, .key = state->head.key};
    }
    mseg__leave(arena);
    return record ? MSEG_OK : MSEG_ERR_MEMORY;
}

/* Makes every other copy of the array stale. */
static void note_move(mseg__items *items, void *data, size_t capacity) {
    items->data = data;
    items->record->capacity = capacity;
    items->moves = ++items->record->moves;
    mseg__drop_pass();
}

static bool set_capacity(mseg__items *items, size_t capacity) {
    const array_record *const record = items->record;
    void *const data =
        mseg_realloc(record->arena, items->data, mseg__product(capacity, record->item_size));
    if (data) note_move(items, data, capacity);
    return data != NULL;
}

/* Another thread may have retired a shared arena since it was held. */
static mseg_status why_refused(const mseg__items *items) {
    MSEG_TRY(mseg__check(items->cell, items->key));
    return MSEG_ERR_MEMORY;
}

/* If growing by half fails, the spare capacity is halved until the allocation succeeds. */
static mseg_status make_room(mseg__items *items, size_t count) {
    const size_t capacity = items->record->capacity;
    if (count <= capacity) return MSEG_OK;
    const size_t wanted =
        capacity ? capacity + capacity / 2 : FIRST_BLOCK_SIZE / items->record->item_size;
    for (size_t spare = wanted > count ? wanted - count : 0; !set_capacity(items, count + spare);
         spare /= 2) {
        if (spare == 0) return why_refused(items);
    }
    return MSEG_OK;
}

static unsigned char *item_at(const mseg__items *items, size_t index) {
    return items->data + index * items->record->item_size;
}

/* ---- The steps, on an array that is checked and held ---- */

static mseg_status get_held(mseg__items *items, size_t index, void *item) {
    if (index >= items->count) return MSEG_ERR_BOUNDS;
    memcpy(item, item_at(items, index), items->record->item_size);
    return MSEG_OK;
}

static mseg_status set_held(mseg__items *items, size_t index, void *item) {
    if (index >= items->count) return MSEG_ERR_BOUNDS;
    memcpy(item_at(items, index), item, items->record->item_size);
    return MSEG_OK;
}

static mseg_status push_held(mseg__items *items, size_t index, void *item) {
    MSEG_TRY(make_room(items, index + 1));
    items->count = index + 1;
    return set_held(items, index, item);
}

static mseg_status resize_held(mseg__items *items, size_t count, void *unused) {
    (void)unused;
    MSEG_TRY(make_room(items, count));
    if (count > items->count) {
        memset(item_at(items, items->count), 0, (count - items->count) * items->record->item_size);
    }
    items->count = count;
    return MSEG_OK;
}

static mseg_status reserve_held(mseg__items *items, size_t count, void *unused) {
    (void)unused;
    return count <= items->record->capacity || set_capacity(items, count) ? MSEG_OK
                                                                          : why_refused(items);
}

static mseg_status trim_held(mseg__items *items, size_t unused, void *also_unused) {
    (void)unused, (void)also_unused;
    if (items->count == items->record->capacity) return MSEG_OK;
    if (items->count > 0) return set_capacity(items, items->count) ? MSEG_OK : why_refused(items);
    const mseg_status status = mseg_free(items->record->arena, items->data);
    note_move(items, NULL, 0);
    return status;
}

static mseg_status hand_over_held(mseg__items *items, size_t unused, void *segment) {
    MSEG_TRY(trim_held(items, unused, NULL));
    /* An empty array has no block, so the segment uses the address of the array's record. */
    const void *const data = items->data ? (void *)items->data : (void *)items->record;
    *(mseg_segment *)segment = mseg__native(
        (uintptr_t)data, items->count * items->record->item_size, items->cell, items->key);
    items->count = 0;
    note_move(items, NULL, 0);
    return MSEG_OK;
}

/* Makes every check, runs the step, and enables the inline path if the arena can have a pass. */
static mseg_status take_step(mseg__array_step *step, mseg__items *items, size_t number,
                             void *pointer) {
    mseg__os_probe_stack(MSEG__STACK_FOR_NESTED_OPERATION);
    items->reach = 0;
    MSEG_TRY(mseg__hold(items->cell, items->key));
    mseg_status status = MSEG_ERR_CLOSED;
    if (items->moves == items->record->moves) {
        status = step(items, number, pointer);
        if (mseg__issue_pass(mseg__state_of(items->record->arena.cell_))) {
            items->reach = items->record->capacity;
        }
    }
    (void)mseg__unhold(items->cell, items->key);
    return status;
}

#define MSEG__ARRAY_STEP(name, step)                                     \
    mseg_status name(mseg__items *items, size_t number, void *pointer) { \
        return take_step(step, items, number, pointer);                  \
    }
MSEG__ARRAY_STEP(mseg__get_item, get_held)
MSEG__ARRAY_STEP(mseg__set_item, set_held)
MSEG__ARRAY_STEP(mseg__push_item, push_held)
MSEG__ARRAY_STEP(mseg__resize_items, resize_held)
MSEG__ARRAY_STEP(mseg__reserve_items, reserve_held)
MSEG__ARRAY_STEP(mseg__trim_items, trim_held)
MSEG__ARRAY_STEP(mseg__hand_over_items, hand_over_held)
