/* Copy against view in C: a kernel runs on a heap segment's bytes, which its host lends directly or
 * which the borrow copies. */
#include "../kernels/kernels.h"
#include "bench.h"

static mseg_segment data;
static unsigned mode;

static size_t prepare(kernel_family family, unsigned direction, size_t size) {
    const mseg_segment native = bench_buffer(size, 0);
    data = bench_as_heap(native);
    mode = direction;
    bench_watch(native);
    return kernel_select(family, direction);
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

static const bench_variant ways[] = {{"copy", by_copy}, {"view", by_view}, {NULL, NULL}};

#define EACH_DIRECTION(X, name, family) \
    X(name, family, in, MSEG_READ)      \
    X(name, family, out, MSEG_WRITE) X(name, family, inout, MSEG_READ_WRITE)
#define EACH_CROSSING(X)                   \
    EACH_DIRECTION(X, light, KERNEL_LIGHT) \
    EACH_DIRECTION(X, heavy, KERNEL_HEAVY) EACH_DIRECTION(X, yours, KERNEL_YOURS)

#define PREPARE(name, family, direction, flags)               \
    static size_t prepare_##name##_##direction(size_t size) { \
        return prepare(family, flags, size);                  \
    }
#define WORKLOAD(name, family, direction, flags) \
    {"crossing/" #name "/" #direction, prepare_##name##_##direction, ways},

EACH_CROSSING(PREPARE)

const bench_workload bench_crossing[] = {EACH_CROSSING(WORKLOAD){NULL, NULL, NULL}};
