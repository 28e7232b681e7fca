/* A reader that takes every byte of a large segment. In Wasm, the heap segment is a JavaScript
 * buffer. */
#include "bench.h"

enum { WINDOW_SIZE = 64 * 1024 };

static mseg_segment native, heap;

#ifndef __wasm__
mseg_segment bench_host_buffer(size_t size) {
    mseg_segment buffer;
    bench_must(mseg_allocate_heap(bench_lifetime, size, &buffer));
    return buffer;
}
#endif

static size_t prepare(size_t size) {
    native = bench_buffer(size, 0);
    heap = bench_host_buffer(size);
    bench_must(mseg_copy(heap, 0, native, 0, size));
    return 1;
}

static BENCH_NOINLINE mseg_status sum_directly(mseg_segment segment, uint64_t *result) {
    mseg_reader reader = mseg_reader_of(segment);
    uint64_t total = 0;
    while (mseg_reader_remaining(&reader) > 0) total += mseg_read_u8(&reader);
    *result += total;
    return mseg_reader_status(&reader);
}

static mseg_status sum_copy(mseg_segment segment, uint64_t *result) {
    MSEG_SCOPED_ARENA(scratch);
    MSEG_TRY(mseg_arena_open(NULL, &scratch));
    MSEG_TRY(mseg_copy_in(scratch, segment, &segment));
    return sum_directly(segment, result);
}

static mseg_status sum_windows(mseg_segment segment, uint64_t *result) {
    MSEG_EACH_WINDOW(mseg_const_span_u8, bytes, segment, WINDOW_SIZE) {
        mseg_segment window;
        MSEG_TRY(mseg_segment_of_const(bytes.data, bytes.count, &window));
        MSEG_TRY(sum_directly(window, result));
    }
    return MSEG_OK;
}

#define VARIANT(name, sum, segment)                       \
    static uint64_t name(size_t turns) {                  \
        uint64_t total = 0;                               \
        while (turns--) bench_must(sum(segment, &total)); \
        return total;                                     \
    }

VARIANT(read_native, sum_directly, native)
VARIANT(read_heap, sum_directly, heap)
VARIANT(read_copy, sum_copy, heap)
VARIANT(read_windows, sum_windows, heap)

static const bench_variant reading[] = {
    {"native", read_native},   {"heap", read_heap}, {"copied", read_copy},
    {"windows", read_windows}, {NULL, NULL},
};

const bench_workload bench_reader[] = {
    {"reader", prepare, reading},
    {NULL, NULL, NULL},
};
