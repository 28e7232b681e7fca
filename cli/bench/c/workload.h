/* What a C workload is. cli/bench/measure.js decides what runs when. */
#ifndef BENCH_WORKLOAD_H
#define BENCH_WORKLOAD_H

#include <memseg/memseg.h>

/* One way of doing a workload. `run` does it `turns` times, and returns what it computed. */
typedef struct bench_variant {
    const char *name;
    uint64_t (*run)(size_t turns);
} bench_variant;

/* `prepare` makes the inputs, and returns the operations in a turn: 0 if this build cannot run it.
 * All variants must return the same, and leave the same bytes in what was given to bench_watch. */
typedef struct bench_workload {
    const char *name;
    size_t (*prepare)(size_t size);
    const bench_variant *variants;
} bench_workload;

/* Each program defines its own lists of workloads, and ends them with NULL. A list of variants or
 * of workloads ends with a NULL name. */
extern const bench_workload *const bench_groups[];

/* ---- For whatever answers requests ---- */

/* Prepares a workload, and returns the operations in a turn, or 0. */
size_t bench_open(const char *name, size_t size);
/* NULL after the last. */
const char *bench_variant_name(size_t variant);
uint64_t bench_run(size_t variant, size_t turns);
/* Runs a variant on new inputs, and returns a digest of all that it did. */
uint64_t bench_check(size_t variant);

/* ---- For workloads. What these make lasts until the next `prepare`. ---- */

extern mseg_arena bench_lifetime;
/* Seeded random bytes, `skew` bytes after the start of a page. Two buffers with one skew would
 * make the processor mistake loads from one for recent stores to the other. */
mseg_segment bench_buffer(size_t size, size_t skew);
/* The same bytes as a heap segment, whose host lends them directly, and in a shared arena. */
mseg_segment bench_as_heap(mseg_segment native);
mseg_segment bench_as_shared(mseg_segment native);
void bench_watch(mseg_segment output);
uint32_t bench_random(void);

/* Natively: the clock in nanoseconds, and a way to leave some of them out of the current sample. */
uint64_t bench_now(void);
void bench_discount(uint64_t nanoseconds);

__attribute__((noreturn, cold)) void bench_fail(const char *why);

static inline void bench_must(mseg_status status) {
    if (status != MSEG_OK) bench_fail(mseg_status_name(status));
}

#endif
