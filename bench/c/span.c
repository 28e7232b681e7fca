/* Three loops over 1,024 elements by default, each in every form that might fall off a cliff. Every
 * call of a span form borrows and releases. */
#include "bench.h"

enum { COUNT = 1024, UNROLL = 4 };

typedef struct operands {
    mseg_segment a, b;
} operands;

static operands native, heap, shared;
/* Known only at run time, as a real length is. */
static volatile size_t element_count, element_size;

static size_t prepare(size_t size) {
    element_count = size ? size / sizeof(double) : COUNT;
    element_size = sizeof(double);
    native = (operands){bench_buffer(element_count * sizeof(double), 0),
                        bench_buffer(element_count * sizeof(double), 2048)};
    heap = (operands){bench_as_heap(native.a), bench_as_heap(native.b)};
    shared = (operands){bench_as_shared(native.a), bench_as_shared(native.b)};
    bench_watch(native.a);
    return 1;
}

static size_t prepare_doubles(size_t size) {
    prepare(size);
    for (size_t i = 0; i < element_count; i++) {
        bench_must(mseg_set_f64_at(native.a, i, bench_random()));
        bench_must(mseg_set_f64_at(native.b, i, bench_random() % 100));
    }
    return 1;
}

/* The loops' bodies. Integers are unsigned, so that they may wrap. */
#define SUM(a, b) (total += (b))
#define ADD(a, b) ((a) += (b))

#define RAW_PLAIN(STEP) \
    for (size_t i = 0; i < count; i++) STEP(a[i], b[i])
#define RAW_UNROLLED(STEP)                                      \
    for (size_t i = 0; i + (UNROLL - 1) < count; i += UNROLL) { \
        STEP(a[i], b[i]);                                       \
        STEP(a[i + 1], b[i + 1]);                               \
        STEP(a[i + 2], b[i + 2]);                               \
        STEP(a[i + 3], b[i + 3]);                               \
    }
#define SPAN_PLAIN(STEP) \
    for (size_t i = 0; i < count; i++) STEP(MSEG_AT(a, i), MSEG_AT(b, i))
#define SPAN_UNROLLED(STEP)                                             \
    for (size_t i = 0; i + (UNROLL - 1) < count; i += UNROLL) {         \
        const __typeof__(b) from = MSEG_SUBSPAN(b, i, UNROLL);          \
        STEP(MSEG_AT(MSEG_SUBSPAN(a, i, UNROLL), 0), MSEG_AT(from, 0)); \
        STEP(MSEG_AT(MSEG_SUBSPAN(a, i, UNROLL), 1), MSEG_AT(from, 1)); \
        STEP(MSEG_AT(MSEG_SUBSPAN(a, i, UNROLL), 2), MSEG_AT(from, 2)); \
        STEP(MSEG_AT(MSEG_SUBSPAN(a, i, UNROLL), 3), MSEG_AT(from, 3)); \
    }

/* NOLINTBEGIN(bugprone-macro-parentheses): `type` is a type. */
#define RAW(function, type, LOOP, STEP)                           \
    static BENCH_NOINLINE uint64_t function(const operands *in) { \
        const size_t count = element_count;                       \
        type *const a = mseg_address(in->a);                      \
        const type *const b = mseg_address(in->b);                \
        uint64_t total = 0;                                       \
        (void)a;                                                  \
        LOOP(STEP);                                               \
        return total;                                             \
    }

/* A sum reads b alone. */
#define SPAN_SUM(function, name, length, LOOP)                                          \
    static BENCH_NOINLINE uint64_t function(const operands *in) {                       \
        const size_t count = length;                                                    \
        mseg_borrow reading;                                                            \
        mseg_const_span_##name b;                                                       \
        uint64_t total = 0;                                                             \
        bench_must(mseg_borrow_const_##name(in->b, 0, count, MSEG_READ, &reading, &b)); \
        LOOP(SUM);                                                                      \
        bench_must(mseg_release(reading));                                              \
        return total;                                                                   \
    }

#define SPAN_ADD(function, name, length, LOOP)                                          \
    static BENCH_NOINLINE uint64_t function(const operands *in) {                       \
        const size_t count = length;                                                    \
        mseg_borrow writing;                                                            \
        mseg_borrow reading;                                                            \
        mseg_span_##name a;                                                             \
        mseg_const_span_##name b;                                                       \
        bench_must(mseg_borrow_##name(in->a, 0, count, MSEG_READ_WRITE, &writing, &a)); \
        bench_must(mseg_borrow_const_##name(in->b, 0, count, MSEG_READ, &reading, &b)); \
        LOOP(ADD);                                                                      \
        bench_must(mseg_release(reading));                                              \
        bench_must(mseg_release(writing));                                              \
        return 0;                                                                       \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

static inline uint64_t repeat(uint64_t (*loop)(const operands *), const operands *in,
                              size_t turns) {
    uint64_t total = 0;
    BENCH_ESCAPE(loop); /* or wasm-opt would inline some forms and not others */
    while (turns--) {
        BENCH_ESCAPE(in);
        total += loop(in);
    }
    return total;
}

#define REPEAT(function, loop, in)           \
    static uint64_t function(size_t turns) { \
        return repeat(loop, &(in), turns);   \
    }

#define FORMS(work, name, type, STEP)                                                            \
    RAW(work##_raw, type, RAW_PLAIN, STEP)                                                       \
    RAW(work##_raw_unrolled, type, RAW_UNROLLED, STEP)                                           \
    SPAN_##STEP(work##_span, name, element_count,                                                \
                SPAN_PLAIN) SPAN_##STEP(work##_unrolled, name, element_count, SPAN_UNROLLED)     \
        SPAN_##STEP(work##_shift, name, mseg_size(in->b) >> 3, SPAN_PLAIN)                       \
            SPAN_##STEP(work##_divide, name, mseg_size(in->b) / element_size, SPAN_PLAIN)        \
                REPEAT(run_##work##_raw, work##_raw, native)                                     \
                    REPEAT(run_##work##_raw_unrolled, work##_raw_unrolled, native)               \
                        REPEAT(run_##work##_span, work##_span, native)                           \
                            REPEAT(run_##work##_unrolled, work##_unrolled, native)               \
                                REPEAT(run_##work##_shift, work##_shift, native)                 \
                                    REPEAT(run_##work##_divide, work##_divide, native)           \
                                        REPEAT(run_##work##_heap, work##_span, heap)             \
                                            REPEAT(run_##work##_shared, work##_span,             \
                                                   shared) static const bench_variant work[] = { \
                                                {"raw", run_##work##_raw},                       \
                                                {"raw-unrolled", run_##work##_raw_unrolled},     \
                                                {"span", run_##work##_span},                     \
                                                {"unrolled", run_##work##_unrolled},             \
                                                {"shift", run_##work##_shift},                   \
                                                {"divide", run_##work##_divide},                 \
                                                {"heap", run_##work##_heap},                     \
                                                {"shared", run_##work##_shared},                 \
                                                {NULL, NULL},                                    \
    };

FORMS(sum_i64, u64, uint64_t, SUM)
FORMS(add_i64, u64, uint64_t, ADD)
FORMS(add_f64, f64, double, ADD)

const bench_workload bench_span[] = {
    {"span/sum-i64", prepare, sum_i64},
    {"span/add-i64", prepare, add_i64},
    {"span/add-f64", prepare_doubles, add_f64},
    {NULL, NULL, NULL},
};
