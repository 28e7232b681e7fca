/* The step that makes one call on an array, which lasts from step to step. */
#include "model.h"

static faults array_faults(const model_array *array) {
    return FAULT_IF(!array->life || !array->life->alive, MSEG_ERR_CLOSED);
}

static faults growth_faults(const model_array *array, size_t count) {
    if (array_faults(array) || count <= array->capacity) return array_faults(array);
    return allocation_faults(array->arena, count - array->capacity) |
           FAULT_IF(count > SIZE_MAX / 2, MSEG_ERR_MEMORY);
}

/* The model takes the capacity from the arena's accounts, and holds it to its limits. */
static void follow_capacity(model_array *array, size_t least, size_t most) {
    mseg_arena_info info;
    CHECK_OK(mseg_arena_describe(array->arena->handle, &info));
    const size_t capacity = array->capacity + info.live_bytes - array->life->live_bytes;
    CHECK(capacity >= least && capacity <= most && info.live_bytes <= info.budget);
    array->has_moved |= capacity != array->capacity;
    array->capacity = capacity;
    array->life->live_bytes = info.live_bytes;
}

static void follow_growth(model_array *array, size_t count) {
    const size_t most = count <= array->capacity ? array->capacity : count + count / 2 + 64;
    follow_capacity(array, count, most);
    array->count = count;
}

static void start(model_array *array) {
    array->arena = &world.arenas[pick(ARENAS)];
    const mseg_status status = MSEG_ARRAY_INIT(array->arena->handle, &array->handle);
    array->life = AGREES(status, arena_faults(array->arena)) ? array->arena->life : NULL;
    array->count = array->capacity = 0;
    array->older = array->handle;
    array->has_moved = false;
}

static void push(model_array *array) {
    const uint8_t item = (uint8_t)pick(256);
    for (unsigned left = 1 + pick(100); left > 0 && array->count < MAX_SIZE; left--) {
        if (!AGREES(MSEG_ARRAY_PUSH(&array->handle, item),
                    growth_faults(array, array->count + 1))) {
            return;
        }
        array->bytes[array->count] = item;
        follow_growth(array, array->count + 1);
    }
}

static void get_and_set(model_array *array) {
    const size_t index = pick_number(array->count);
    const faults predicted = array_faults(array) ? array_faults(array)
                                                 : FAULT_IF(index >= array->count, MSEG_ERR_BOUNDS);
    uint8_t item = 0;
    if (AGREES(MSEG_ARRAY_GET(&array->handle, index, &item), predicted)) {
        CHECK_EQ(item, array->bytes[index]);
    }
    item = (uint8_t)pick(256);
    if (AGREES(MSEG_ARRAY_SET(&array->handle, index, item), predicted)) array->bytes[index] = item;
}

static void resize(model_array *array) {
    const size_t count = pick_number(MAX_SIZE / 2);
    if (!AGREES(MSEG_ARRAY_RESIZE(&array->handle, count), growth_faults(array, count))) return;
    if (count > array->count) memset(array->bytes + array->count, 0, count - array->count);
    follow_growth(array, count);
}

static void reserve(model_array *array) {
    const size_t count = pick_number(MAX_SIZE);
    const size_t capacity = count > array->capacity ? count : array->capacity;
    if (!AGREES(MSEG_ARRAY_RESERVE(&array->handle, count), growth_faults(array, count))) return;
    follow_capacity(array, capacity, capacity);
}

static void trim(model_array *array) {
    if (!AGREES(MSEG_ARRAY_TRIM(&array->handle), array_faults(array))) return;
    follow_capacity(array, array->count, array->count);
}

static void finish(model_array *array) {
    model_view *const view = &world.views[pick(VIEWS)];
    mseg_segment items;
    if (!AGREES(MSEG_ARRAY_FINISH(&array->handle, &items), array_faults(array))) return;
    follow_capacity(array, array->count, array->count);
    *view = new_view(items, array->arena, array->count);
    memcpy(bytes_of(view, 0), array->bytes, array->count);
    check_contents(view);
    array->count = array->capacity = 0;
    array->has_moved = true;
}

static void use_older_copy(model_array *array) {
    uint8_t item;
    const bool is_stale = array_faults(array) || array->has_moved;
    CHECK_EQ(MSEG_ARRAY_GET(&array->older, 0, &item) == MSEG_ERR_CLOSED, is_stale);
    array->older = array->handle;
    array->has_moved = false;
}

void step_use_array(void) {
    static void (*const calls[])(model_array *) = {start,   push, push,   get_and_set,   resize,
                                                   reserve, trim, finish, use_older_copy};
    model_array *const array = &world.arrays[pick(ARRAYS)];
    if (array_faults(array) && pick(2)) start(array);
    calls[pick(sizeof calls / sizeof *calls)](array);
    CHECK_EQ(MSEG_ARRAY_COUNT(&array->handle), array->count);
}
