/* The first loops that a newcomer writes: a single checked access for each of 1,024 elements, in a
 * function that is given its segments and returns the first error. */
#include "bench.h"

enum { COUNT = 1024, SIZE = sizeof(uint64_t) };

static mseg_segment first, second;

static size_t prepare(size_t size) {
    (void)size;
    first = bench_buffer((size_t)COUNT * SIZE, 0);
    second = bench_buffer((size_t)COUNT * SIZE, 2048);
    bench_watch(first);
    return 1;
}

/* Random bytes would include values on which a processor is slow. */
static size_t prepare_reals(size_t size) {
    const size_t operations = prepare(size);
    for (size_t i = 0; i < COUNT; i++) {
        bench_must(mseg_set_f64_at(first, i, bench_random()));
        bench_must(mseg_set_f64_at(second, i, bench_random()));
    }
    return operations;
}

typedef mseg_status loop(mseg_segment a, mseg_segment b, size_t count, uint64_t *result);

static mseg_status sum_raw(mseg_segment a, mseg_segment b, size_t count, uint64_t *result) {
    const uint64_t *const from = mseg_address(b);
    uint64_t total = 0;
    (void)a;
    for (size_t i = 0; i < count; i++) total += from[i];
    *result = total;
    return MSEG_OK;
}

#define RAW_ADD(name, type)                                                                   \
    static mseg_status name(mseg_segment a, mseg_segment b, size_t count, uint64_t *result) { \
        type *const to = mseg_address(a); /* NOLINT(bugprone-macro-parentheses) */            \
        const type *const from = mseg_address(b);                                             \
        for (size_t i = 0; i < count; i++) to[i] += from[i];                                  \
        *result = 0;                                                                          \
        return MSEG_OK;                                                                       \
    }

#define CHECKED_SUM(name, get, position)                                                      \
    static mseg_status name(mseg_segment a, mseg_segment b, size_t count, uint64_t *result) { \
        uint64_t total = 0;                                                                   \
        (void)a;                                                                              \
        for (size_t i = 0; i < count; i++) {                                                  \
            uint64_t value;                                                                   \
            MSEG_TRY(get(b, position, &value));                                               \
            total += value;                                                                   \
        }                                                                                     \
        *result = total;                                                                      \
        return MSEG_OK;                                                                       \
    }

#define CHECKED_ADD(name, type, get, set, position)                                           \
    static mseg_status name(mseg_segment a, mseg_segment b, size_t count, uint64_t *result) { \
        for (size_t i = 0; i < count; i++) {                                                  \
            type left;                                                                        \
            type right;                                                                       \
            MSEG_TRY(get(a, position, &left));                                                \
            MSEG_TRY(get(b, position, &right));                                               \
            MSEG_TRY(set(a, position, left + right));                                         \
        }                                                                                     \
        *result = 0;                                                                          \
        return MSEG_OK;                                                                       \
    }

CHECKED_SUM(sum_by_index, mseg_get_u64_at, i)
CHECKED_SUM(sum_by_offset, mseg_get_u64, i *SIZE)
RAW_ADD(add_raw, uint64_t)
CHECKED_ADD(add_by_index, uint64_t, mseg_get_u64_at, mseg_set_u64_at, i)
CHECKED_ADD(add_by_offset, uint64_t, mseg_get_u64, mseg_set_u64, i *SIZE)
RAW_ADD(add_reals_raw, double)
CHECKED_ADD(add_reals_by_index, double, mseg_get_f64_at, mseg_set_f64_at, i)
CHECKED_ADD(add_reals_by_offset, double, mseg_get_f64, mseg_set_f64, i *SIZE)

/* The count is known only at run time, and nothing ties it to the segments' sizes. */
static inline uint64_t repeat(loop *run, size_t turns) {
    static volatile size_t count = COUNT;
    uint64_t total = 0;
    BENCH_ESCAPE(run);
    while (turns--) {
        uint64_t result;
        bench_must(run(first, second, count, &result));
        total += result;
    }
    return total;
}

#define VARIANT(name)                          \
    static uint64_t run_##name(size_t turns) { \
        return repeat(name, turns);            \
    }

VARIANT(sum_raw)
VARIANT(sum_by_index)
VARIANT(sum_by_offset)
VARIANT(add_raw)
VARIANT(add_by_index)
VARIANT(add_by_offset)
VARIANT(add_reals_raw)
VARIANT(add_reals_by_index)
VARIANT(add_reals_by_offset)

static const bench_variant summing[] = {
    {"raw", run_sum_raw}, {"index", run_sum_by_index}, {"offset", run_sum_by_offset}, {NULL, NULL}};
static const bench_variant adding[] = {
    {"raw", run_add_raw}, {"index", run_add_by_index}, {"offset", run_add_by_offset}, {NULL, NULL}};
static const bench_variant adding_reals[] = {{"raw", run_add_reals_raw},
                                             {"index", run_add_reals_by_index},
                                             {"offset", run_add_reals_by_offset},
                                             {NULL, NULL}};

const bench_workload bench_loop[] = {
    {"loop/sum-i64", prepare, summing},
    {"loop/add-i64", prepare, adding},
    {"loop/add-f64", prepare_reals, adding_reals},
    {NULL, NULL, NULL},
};
