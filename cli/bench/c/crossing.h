/* Copy against view in C: a kernel runs on a heap segment's bytes, which its host lends directly or
 * which the borrow copies. */
#ifndef BENCH_CROSSING_H
#define BENCH_CROSSING_H

#include "workload.h"

/* The program defines this: the work that is done on the borrowed bytes. */
uint32_t kernel_call(uint8_t *data, size_t size);

/* The `prepare` and the variants of a workload. The direction is a borrow's mode. */
size_t bench_prepare_crossing(unsigned direction, size_t size);
extern const bench_variant bench_crossing_ways[];

#endif
