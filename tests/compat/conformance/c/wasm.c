/* The replayer as a Wasm module. Its heap segments are ArrayBuffers; ../targets.js makes them. */
#include "replay.h"

#define IMPORT(name) __attribute__((import_module("env"), import_name(name)))

IMPORT("verdict") void js_verdict(size_t number, const char *problem, size_t length);
IMPORT("heap")
void js_heap(const mseg_arena *arena, size_t size, size_t alignment, mseg_segment *segment);

void replay_verdict(size_t number, const char *problem) {
    js_verdict(number, problem, problem ? strlen(problem) : 0);
}

mseg_status replay_heap(mseg_arena arena, size_t size, size_t alignment, mseg_segment *segment) {
    js_heap(&arena, size, alignment, segment);
    return MSEG_OK;
}
