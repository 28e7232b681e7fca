/* The default fault handler and reporter of native programs. */
#include "../system.h"

#include "../platform.h"

#ifndef __wasm__
#include <stdio.h>
#include <stdlib.h>

static void print_detail(const char *label, const char *text) {
    if (*text) (void)fprintf(stderr, "    %s %s\n", label, text);
}

void mseg__os_report(const mseg_report *report) {
    (void)fprintf(stderr, "memseg: %s: %s\n", mseg_status_name(report->status), report->problem);
    if (report->address) {
        (void)fprintf(stderr, "    %zu bytes at %p\n", report->size, report->address);
    }
    print_detail("arena", report->arena_name);
    print_detail("opened at", report->opened_at);
    print_detail("ended at", report->ended_at);
}

void mseg__os_fault(size_t index, size_t count) {
    (void)fprintf(stderr, "memseg: bounds: index %zu is outside a span of %zu elements\n", index,
                  count);
    abort();
}

void mseg__os_abort(void) {
    abort();
}
#endif
