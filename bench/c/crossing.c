/* Copy against view, with each of the benchmark's own kernels. */
#include "../../cli/bench/c/crossing.h"
#include "../kernels/kernels.h"
#include "bench.h"

static int call(void *const *buffers, size_t size) {
    return (int)kernel_call(buffers[0], size);
}

static size_t prepare(kernel_family family, unsigned direction, size_t size) {
    kernel_select(family, direction);
    return bench_prepare_crossing(&(bench_call){call, size, 1, {{direction, size, false}}});
}

#define EACH_DIRECTION(X, name, family) \
    X(name, family, in, MSEG_READ)      \
    X(name, family, out, MSEG_WRITE) X(name, family, inout, MSEG_READ_WRITE)
#define EACH_CROSSING(X)                   \
    EACH_DIRECTION(X, light, KERNEL_LIGHT) \
    EACH_DIRECTION(X, heavy, KERNEL_HEAVY)

#define PREPARE(name, family, direction, flags)               \
    static size_t prepare_##name##_##direction(size_t size) { \
        return prepare(family, flags, size);                  \
    }
#define WORKLOAD(name, family, direction, flags) \
    {"crossing/" #name "/" #direction, prepare_##name##_##direction, bench_crossing_ways},

EACH_CROSSING(PREPARE)

const bench_workload bench_crossing[] = {EACH_CROSSING(WORKLOAD){NULL, NULL, NULL}};
