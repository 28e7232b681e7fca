/* Every list of C rows. */
#include "bench.h"

const bench_workload *const bench_groups[] = {
    bench_span,     bench_access, bench_bulk,   bench_arena,  bench_layout,
    bench_crossing, bench_loop,   bench_append, bench_reader, NULL};
