/* In Wasm, bench/js/wasm.js calls bench.c's functions as exports, and keeps the time itself. */
#include "bench.h"

void bench_fail(const char *why) {
    (void)why;
    __builtin_trap();
}
