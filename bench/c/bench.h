/* What a C workload is. The same sources run natively (native_main.c) and in Wasm (wasm_main.c);
 * bench/lib/measure.js decides what runs when. */
#ifndef BENCH_H
#define BENCH_H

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

/* Lists of variants and of workloads end with a NULL name. */
extern const bench_workload bench_span[], bench_access[], bench_bulk[], bench_arena[],
    bench_layout[], bench_crossing[], bench_loop[], bench_append[];

/* ---- For the two mains ---- */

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

/* Calls `work` over and over on a second thread, from when this returns until bench_stop_rival. */
void bench_start_rival(void (*work)(void));
void bench_stop_rival(void);

__attribute__((noreturn, cold)) void bench_fail(const char *why);

static inline void bench_must(mseg_status status) {
    if (status != MSEG_OK) bench_fail(mseg_status_name(status));
}

#define BENCH_NOINLINE __attribute__((noinline))
/* The compiler must take all memory to be read and changed here, so it can hoist nothing. */
#define BENCH_CLOBBER() __asm__ volatile("" ::: "memory")
/* The same, for memory that it could otherwise prove unused; it also forgets the pointer. */
#define BENCH_ESCAPE(pointer) __asm__ volatile("" : "+r"(pointer)::"memory")

#endif
