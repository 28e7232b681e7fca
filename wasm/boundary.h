/* The contract between the core and the JavaScript library; its other half is
 * host-js/src/backend/core.js. Later JavaScript must open every released version of it, so a
 * change to an export, an import or a layout below needs a new MSEG__ABI_VERSION. A new export
 * does not, if JavaScript works without it.
 *
 * A handle crosses as three 32-bit words: its cell, and the low and high halves of its key. */
#ifndef MEMSEG_WASM_BOUNDARY_H
#define MEMSEG_WASM_BOUNDARY_H

#include "../src/core.h"

#define MSEG__ABI_VERSION 1

#define MSEG__EXPORT(type, name, parameters)                        \
    __attribute__((export_name(#name), used)) type name parameters; \
    type name parameters
#define MSEG__IMPORT(type, name, parameters) \
    __attribute__((import_module("env"), import_name(#name))) type name parameters

/* Where each thread's exports leave the results that do not fit a return value. */
typedef struct mseg__exchange {
    mseg_segment segment; /* an empty one, for the key and the cell of an arena's segments */
    mseg_arena arena;
    uint64_t value; /* of a single access */
    const char *name;
    size_t live_bytes;
    size_t budget;
    size_t open_arenas;
    const char *problem; /* the latest corruption, until JavaScript clears it */
    const void *problem_address;
    size_t problem_size;
    const mseg_host *host;
    const uint64_t *serial; /* what mseg_js_mark returns, for reading without a call */
} mseg__exchange;

_Static_assert(sizeof(mseg_segment) == 32 && offsetof(mseg_segment, key_) == 8 &&
                   offsetof(mseg_segment, cell_) == 16 && offsetof(mseg_segment, storage_) == 24,
               "JavaScript reads and writes segments");
_Static_assert(sizeof(mseg_arena) == 16 && offsetof(mseg_arena, cell_) == 8,
               "JavaScript reads and writes arenas");
_Static_assert(offsetof(mseg__arena_head, cursor) == 32 && offsetof(mseg__arena_head, used) == 40,
               "JavaScript allocates from a confined arena's chunk");
_Static_assert(offsetof(mseg__exchange, value) == 48 && offsetof(mseg__exchange, serial) == 88,
               "JavaScript reads the exchange");

/* Only a debug build has this: see checks/core.c. */
__attribute__((weak)) void mseg__forward_report(const mseg_report *report);

/* JavaScript's buffers as a host. A storage is the number that JavaScript gave a buffer. */
extern const mseg_host mseg__js_host;

MSEG__IMPORT(mseg_status, mseg_import_read, (void *storage, size_t offset, void *to, size_t size));
MSEG__IMPORT(mseg_status, mseg_import_write,
             (void *storage, size_t offset, const void *from, size_t size));
/* `values` holds the expected value, which is replaced by the one found, and the desired one. */
MSEG__IMPORT(mseg_status, mseg_import_compare_exchange,
             (void *storage, size_t offset, size_t size, uint64_t *values));
/* Runs the JavaScript cleanup with this number. It does not throw. */
MSEG__IMPORT(void, mseg_import_cleanup, (void *number));
/* The mseg__watcher of every confined arena that JavaScript has seen. */
MSEG__IMPORT(bool, mseg_import_ending, (mseg__arena_head * head, mseg__ending ending));
/* Throws. */
MSEG__IMPORT(void, mseg_import_fault, (size_t index, size_t count));

#endif
