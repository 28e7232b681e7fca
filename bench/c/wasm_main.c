/* In Wasm, bench/js/wasm.js calls cli/bench/c/workload.c's functions as exports, and keeps the time
 * itself. */
#include "bench.h"

void bench_fail(const char *why) {
    (void)why;
    __builtin_trap();
}

typedef mseg_segment lender(mseg_arena arena, size_t size);
static lender *lend_buffer;

/* Takes the callback by which JavaScript lends a new buffer. */
__attribute__((export_name("bench_set_lender"))) void bench_set_lender(lender *callback) {
    lend_buffer = callback;
}

mseg_segment bench_host_buffer(size_t size) {
    return lend_buffer(bench_lifetime, size);
}
