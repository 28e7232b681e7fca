/* malloc, realloc and free within an arena.
 *
 * Each block is one allocation from the backing. So what is freed goes back at once, whatever lies
 * beside it, and AddressSanitizer sees every block. The arena lists them in a table with no gaps.
 * That costs less than two links in each header would, and tells its own blocks from all others. */
#include "core.h"

enum { LEAST_TABLE_CAPACITY = 16 };

typedef struct hook_header {
    _Alignas(max_align_t) size_t size; /* as it was asked for */
    size_t index;                      /* in the table */
} hook_header;

/* It is carved from the arena when the first block is asked for. */
typedef struct hook_table {
    mseg__hook_blocks head;
    mseg__arena_state *state;
    hook_header **headers;
    size_t count, capacity;
} hook_table;

static size_t guard_size(const hook_table *table) {
    return table->state->debug ? MSEG__GUARD_SIZE : 0;
}

/* SIZE_MAX, which no allocator has, if the sum overflows. */
static size_t extent_of(const hook_table *table, size_t size) {
    const size_t extra = sizeof(hook_header) + 2 * guard_size(table);
    return size > SIZE_MAX - extra ? SIZE_MAX : size + extra;
}

static unsigned char *data_of(const hook_table *table, hook_header *header) {
    return (unsigned char *)(header + 1) + guard_size(table);
}

/* NULL if the block is not this table's, or there is no table. */
static hook_header *header_of(const hook_table *table, void *block) {
    if (!table) return NULL;
    hook_header *const header = (hook_header *)((unsigned char *)block - guard_size(table)) - 1;
    return header->index < table->count && table->headers[header->index] == header ? header : NULL;
}

static void free_table(const hook_table *table) {
    if (!table->headers) return;
    mseg__backing_free(table->state, (void *)table->headers, table->capacity * sizeof(void *));
}

/* Leaves little spare room, since for small blocks the table is a large part of the cost. */
static bool fit_table(hook_table *table) {
    const size_t capacity = table->count + table->count / 8 + LEAST_TABLE_CAPACITY;
    void *const headers =
        mseg__backing_allocate(table->state, capacity * sizeof(void *), _Alignof(void *), false);
    if (!headers) return false;
    if (table->headers) memcpy(headers, (void *)table->headers, table->count * sizeof(void *));
    free_table(table);
    table->headers = headers;
    table->capacity = capacity;
    return true;
}

static mseg_status check_hook_guards(const hook_table *table, hook_header *header) {
    if (!table->state->debug) return MSEG_OK;
    return mseg__check_guards(table->state, data_of(table, header), header->size);
}

static mseg_status free_hook_block(hook_table *table, hook_header *header) {
    const mseg_status status = check_hook_guards(table, header);
    hook_header *const last = table->headers[--table->count];
    table->headers[header->index] = last;
    last->index = header->index;
    if (table->state->debug) mseg__poison(data_of(table, header), header->size);
    mseg__backing_free(table->state, header, extent_of(table, header->size));
    return status;
}

static mseg_status sweep_hook_blocks(mseg__hook_blocks *blocks, bool frees) {
    hook_table *const table = (hook_table *)blocks;
    mseg_status status = MSEG_OK;
    size_t freed = 0;
    for (size_t i = table->count; i-- > 0;) {
        hook_header *const header = table->headers[i];
        freed += frees ? header->size : 0;
        const mseg_status found =
            frees ? free_hook_block(table, header) : check_hook_guards(table, header);
        if (found != MSEG_OK) status = found;
    }
    if (frees) free_table(table);
    if (freed >= MSEG__TRIM_SIZE) mseg__os_trim();
    return status;
}

static hook_table *table_of(const mseg__arena_state *state) {
    return (hook_table *)state->hook_blocks;
}

/* NULL if there is no memory. */
static hook_table *need_table(mseg__arena_state *state) {
    if (state->hook_blocks) return table_of(state);
    hook_table *const table = mseg__carve(state, sizeof *table, _Alignof(hook_table));
    if (!table) return NULL;
    *table = (hook_table){{sweep_hook_blocks}, state, NULL, 0, 0};
    state->hook_blocks = &table->head;
    state->plain = false;
    return table;
}

static hook_header *new_hook_block(hook_table *table, size_t size, bool zeroed) {
    const size_t extent = extent_of(table, size);
    if (extent > PTRDIFF_MAX || (table->count == table->capacity && !fit_table(table))) return NULL;
    hook_header *const header =
        mseg__backing_allocate(table->state, extent, _Alignof(hook_header), zeroed);
    if (!header) return NULL;
    *header = (hook_header){size, table->count};
    table->headers[table->count++] = header;
    if (table->state->debug) mseg__set_guards(table->state, data_of(table, header), size);
    return header;
}

/* A backing cannot reallocate, and debug mode finds a stale pointer only if the block moves. */
static hook_header *resize_hook_block(hook_table *table, hook_header *old, size_t size) {
    const bool is_libc = !table->state->backing.allocate && !table->state->debug;
    hook_header *header = is_libc ? mseg__os_reallocate(old, extent_of(table, size)) : NULL;
    if (header) {
        header->size = size;
        return table->headers[header->index] = header;
    }
    header = new_hook_block(table, size, false);
    if (!header) return NULL;
    memcpy(data_of(table, header), data_of(table, old), size < old->size ? size : old->size);
    (void)free_hook_block(table, old);
    return header;
}

static void *reallocate_entered(mseg__arena_state *state, void *block, size_t size, bool zeroed) {
    hook_table *const table = need_table(state);
    hook_header *const old = block ? header_of(table, block) : NULL;
    if (!table || (block && !old)) return NULL;
    const size_t old_size = old ? old->size : 0;
    const size_t others = state->head.used - old_size;
    if (size > state->head.budget - others) return NULL;
    hook_header *const header =
        old ? resize_hook_block(table, old, size) : new_hook_block(table, size, zeroed);
    /* A block that cannot shrink keeps its size. */
    if (!header) return size <= old_size ? block : NULL;
    MSEG__POKE(state->head.used, others + size);
    return data_of(table, header);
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

static mseg_status free_entered(mseg__arena_state *state, void *block) {
    hook_table *const table = table_of(state);
    hook_header *const header = header_of(table, block);
    if (!header) return MSEG_ERR_ARGUMENT;
    MSEG__POKE(state->head.used, state->head.used - header->size);
    const mseg_status status = free_hook_block(table, header);
    /* Without the memory for a smaller table, the present one serves. */
    if (table->capacity - table->count > table->count / 4 + 4 * LEAST_TABLE_CAPACITY) {
        (void)fit_table(table);
    }
    return status;
}

mseg_status mseg_free(mseg_arena arena, void *block) {
    if (!block) return MSEG_OK;
    MSEG_TRY(mseg__enter(arena));
    const mseg_status status = free_entered(mseg__state_of(arena.cell_), block);
    mseg__leave(arena);
    return status;
}
