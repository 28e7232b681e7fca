/* Appending 8-byte items to a buffer that starts empty and grows, and then freeing it. */
#include "bench.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 64 };

static size_t item_count;

static size_t prepare(size_t count) {
    item_count = count;
    return 1;
}

/* Looks at a few of the items, wherever the compiler cannot tell. */
static uint64_t digest(const uint64_t *items, size_t size) {
    const size_t count = size / sizeof *items;
    uint64_t total = count;
    BENCH_ESCAPE(items);
    for (size_t i = 1; i <= count; i *= 3) total = total * 33 + items[count - i];
    return total;
}

static BENCH_NOINLINE uint64_t fill_by_realloc(size_t count) {
    uint64_t *items = NULL;
    size_t length = 0;
    size_t capacity = 0;
    for (size_t i = 0; i < count; i++) {
        if (length == capacity) {
            capacity = capacity ? 2 * capacity : FIRST_CAPACITY / sizeof *items;
            uint64_t *const larger = realloc(items, capacity * sizeof *items);
            if (!larger) bench_fail("out of memory");
            items = larger;
        }
        items[length++] = i;
    }
    const uint64_t total = digest(items, length * sizeof *items);
    free(items);
    return total;
}

static BENCH_NOINLINE uint64_t fill_by_writer(size_t count) {
    mseg_arena arena;
    mseg_segment items;
    bench_must(mseg_arena_open(NULL, &arena));
    mseg_writer writer = mseg_growing_writer(arena);
    for (size_t i = 0; i < count; i++) mseg_write_u64(&writer, i);
    bench_must(mseg_written(&writer, &items));
    const uint64_t total = digest(mseg_address(items), mseg_size(items));
    bench_must(mseg_arena_close(arena));
    return total;
}

static BENCH_NOINLINE uint64_t fill_by_array(size_t count) {
    mseg_arena arena;
    mseg_segment items;
    MSEG_ARRAY(uint64_t) array;
    bench_must(mseg_arena_open(NULL, &arena));
    bench_must(MSEG_ARRAY_INIT(arena, &array));
    for (size_t i = 0; i < count; i++) bench_must(MSEG_ARRAY_PUSH(&array, i));
    bench_must(MSEG_ARRAY_FINISH(&array, &items));
    const uint64_t total = digest(mseg_address(items), mseg_size(items));
    bench_must(mseg_arena_close(arena));
    return total;
}

static inline uint64_t repeat(uint64_t (*fill)(size_t count), size_t turns) {
    uint64_t total = 0;
    while (turns--) total += fill(item_count);
    return total;
}

static uint64_t with_realloc(size_t turns) {
    return repeat(fill_by_realloc, turns);
}

static uint64_t with_writer(size_t turns) {
    return repeat(fill_by_writer, turns);
}

static uint64_t with_array(size_t turns) {
    return repeat(fill_by_array, turns);
}

static const bench_variant appending[] = {
    {"realloc", with_realloc}, {"memseg", with_writer}, {"array", with_array}, {NULL, NULL}};

const bench_workload bench_append[] = {
    {"append", prepare, appending},
    {NULL, NULL, NULL},
};
