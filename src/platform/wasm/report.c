/* The default fault handler and reporter in Wasm. They print nothing, since stdio would give every
 * module WASI imports. */
#include "../system.h"

#include "../platform.h"

#ifdef __wasm__
void mseg__os_report(const mseg_report *report) {
    (void)report;
}

void mseg__os_fault(size_t index, size_t count) {
    (void)index;
    (void)count;
    __builtin_trap();
}

void mseg__os_abort(void) {
    __builtin_trap();
}
#endif
