/* Arenas and borrows that end when their variable goes out of scope, by whichever way out.
 *
 *     MSEG_SCOPED_ARENA(scratch);
 *     MSEG_TRY(mseg_arena_open(NULL, &scratch));
 *     MSEG_TRY(mseg_allocate(scratch, 64, 8, &segment));    an early return leaks nothing
 *
 * Each macro declares an all-zero handle. At the end of the scope it ends whatever the variable
 * then holds, unless that has ended already. A longjmp or a trap skips this.
 *
 * A fiber or a coroutine may leave the scope on another thread, which cannot end a confined arena
 * or a borrow from one. That is sent to the reporter of debug.h, in debug mode or not. */
#ifndef MEMSEG_SCOPE_H
#define MEMSEG_SCOPE_H

#include <memseg/arena.h>
#include <memseg/borrow.h>

/* The arena is closed, or retired if it is busy. */
#define MSEG_SCOPED_ARENA(name) \
    mseg_arena name __attribute__((cleanup(mseg__end_arena), unused)) = {0, MSEG__NULL}

/* The status of the release is lost. Where a write-back can fail, as on a heap segment, end the
 * successful path with mseg_release. */
#define MSEG_SCOPED_BORROW(name) \
    mseg_borrow name __attribute__((cleanup(mseg__end_borrow), unused)) = {0, MSEG__NULL}

#include <memseg/internal/scope_inline.h>

#endif
