/* The checks of a debug build, whose other half is host-js/src/debug/checker.js. The compiler's
 * AddressSanitizer pass puts a call before each load and store of the user's C. It has no run-time
 * library for WASI, so this folder is one. */
#ifndef MEMSEG_WASM_CHECKS_H
#define MEMSEG_WASM_CHECKS_H

#include "../../src/platform/growth.h"
#include "../boundary.h"

/* ---- shadow.c: what C may touch ---- */

enum { MSEG__GRANULE = 8 };

/* The shadow has one byte for each granule. A value from 1 to 7 means that only that many leading
 * bytes of the granule are usable. */
enum {
    MSEG__USABLE = 0,
    MSEG__HEADER = 0x80, /* the granule just before a block from malloc */
    MSEG__FORBIDDEN = 0x81,
};

unsigned char mseg__shade_at(uintptr_t address);
/* Makes sure that a range can be painted. Returns false if there is no memory. */
bool mseg__cover(uintptr_t start, size_t size);
/* `start` begins a granule. If a usable range ends inside one, the rest of that is forbidden. */
void mseg__paint(uintptr_t start, size_t size, unsigned char shade);
/* How many of the first bytes of a range are usable. */
size_t mseg__usable_prefix(uintptr_t start, size_t size);
/* The nearest start of a block from malloc at or below an address, or 0. */
uintptr_t mseg__block_below(uintptr_t address);

/* ---- blocks.c: the layer over the allocator ---- */

typedef enum mseg__action { MSEG__READS, MSEG__WRITES, MSEG__FREES } mseg__action;

/* Throws in JavaScript. `fault` is the first byte of the range that C may not touch. */
void mseg__violate(mseg__action action, uintptr_t address, size_t size, uintptr_t fault);

/* ---- accesses.c ---- */

void mseg__check_access(mseg__action action, const volatile void *address, size_t size);

#endif
