#include "crossing.h"

static mseg_segment data;
static unsigned mode;

size_t bench_prepare_crossing(unsigned direction, size_t size) {
    const mseg_segment native = bench_buffer(size, 0);
    data = bench_as_heap(native);
    mode = direction;
    bench_watch(native);
    return 1;
}

static uint64_t cross(unsigned demand, size_t turns) {
    const size_t size = mseg_size(data);
    uint64_t total = 0;
    while (turns--) {
        mseg_borrow borrow;
        void *bytes;
        bench_must(mseg_borrow_region(data, 0, size, 1, mode | demand, &borrow, &bytes));
        total += kernel_call(bytes, size);
        bench_must(mseg_release(borrow));
    }
    return total;
}

static uint64_t by_copy(size_t turns) {
    return cross(MSEG_COPY, turns);
}

static uint64_t by_view(size_t turns) {
    return cross(MSEG_NO_COPY, turns);
}

const bench_variant bench_crossing_ways[] = {{"copy", by_copy}, {"view", by_view}, {NULL, NULL}};
