/* The one workload of the native program of `memseg bench`. */
#include "crossing.h"
#include "function.h"

static size_t prepare(size_t size) {
    bench_call work = {.call = memseg_bench_call, .count = memseg_bench_count(size)};
    if (work.count == 0) return 0;
    for (unsigned i = 0; memseg_bench_buffers[i].mode; i++) {
        work.regions[work.region_count++] = (bench_region){
            .mode = memseg_bench_buffers[i].mode,
            .size = memseg_bench_size(i, work.count),
            .holds_floats = memseg_bench_buffers[i].holds_floats,
        };
    }
    return bench_prepare_crossing(&work);
}

static const bench_workload workloads[] = {{"function", prepare, bench_crossing_ways},
                                           {NULL, NULL, NULL}};

const bench_workload *const bench_groups[] = {workloads, NULL};
