/* Copy against view in C: a function runs on the bytes of heap segments, which their host lends
 * directly or which each borrow copies. */
#ifndef BENCH_CROSSING_H
#define BENCH_CROSSING_H

#include "workload.h"

/* As MOST_BUFFERS in cli/bench/subject.js. */
enum { BENCH_MOST_BUFFERS = 16 };

typedef struct bench_region {
    unsigned mode; /* of its borrow */
    size_t size;
    bool holds_floats;
} bench_region;

/* `call` gets the borrowed bytes of each region, and `count`. It returns a digest of its result. */
typedef struct bench_call {
    int (*call)(void *const *buffers, size_t count);
    size_t count;
    size_t region_count;
    bench_region regions[BENCH_MOST_BUFFERS];
} bench_call;

/* The `prepare` and the variants of a workload. */
size_t bench_prepare_crossing(const bench_call *call);
extern const bench_variant bench_crossing_ways[];

#endif
