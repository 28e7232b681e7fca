/* What the C rows share. The same sources run natively (cli/bench/c/main.c) and in Wasm
 * (wasm_main.c). */
#ifndef BENCH_H
#define BENCH_H

#include "../../cli/bench/c/workload.h"

extern const bench_workload bench_span[], bench_access[], bench_bulk[], bench_arena[],
    bench_layout[], bench_crossing[], bench_loop[], bench_append[], bench_reader[];

/* A heap segment of bench_lifetime whose host lends no address. In Wasm it is a JavaScript buffer.
 */
mseg_segment bench_host_buffer(size_t size);

/* Calls `work` over and over on a second thread, from when this returns until bench_stop_rival. */
void bench_start_rival(void (*work)(void));
void bench_stop_rival(void);

#define BENCH_NOINLINE __attribute__((noinline))
/* The compiler must take all memory to be read and changed here, so it can hoist nothing. */
#define BENCH_CLOBBER() __asm__ volatile("" ::: "memory")
/* The same, for memory that it could otherwise prove unused; it also forgets the pointer. */
#define BENCH_ESCAPE(pointer) __asm__ volatile("" : "+r"(pointer)::"memory")

#endif
