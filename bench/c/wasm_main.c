/* In Wasm, bench/js/wasm.js calls cli/bench/c/workload.c's functions as exports, and keeps the time
 * itself. */
#include "bench.h"

void bench_fail(const char *why) {
    (void)why;
    __builtin_trap();
}
