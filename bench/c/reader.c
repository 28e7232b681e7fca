/* Reading every byte of a segment by mseg_read_u8, from native memory and from a heap segment. */
#include "bench.h"

static mseg_segment native_bytes, heap_bytes;

static size_t prepare(size_t size) {
    native_bytes = bench_buffer(size, 0);
    bench_must(mseg_allocate_heap(bench_lifetime, size, &heap_bytes));
    bench_must(mseg_copy(heap_bytes, 0, native_bytes, 0, size));
    return 1;
}

static BENCH_NOINLINE uint64_t sum_bytes(mseg_segment segment) {
    mseg_reader reader = mseg_reader_of(segment);
    uint64_t total = 0;
    while (mseg_reader_remaining(&reader) > 0) total += mseg_read_u8(&reader);
    bench_must(mseg_reader_status(&reader));
    return total;
}

static inline uint64_t repeat(mseg_segment segment, size_t turns) {
    uint64_t total = 0;
    while (turns--) {
        BENCH_CLOBBER();
        total += sum_bytes(segment);
    }
    return total;
}

static uint64_t from_native(size_t turns) {
    return repeat(native_bytes, turns);
}

static uint64_t from_heap(size_t turns) {
    return repeat(heap_bytes, turns);
}

static const bench_variant reading[] = {{"native", from_native}, {"heap", from_heap}, {NULL, NULL}};

const bench_workload bench_reader[] = {
    {"reader", prepare, reading},
    {NULL, NULL, NULL},
};
