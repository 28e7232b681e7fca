/* The state that inline code reads. A change to any struct here changes the SONAME.
 *
 * A handle names a cell and carries a key. Cells are never freed, so checking a stale handle is
 * always safe. A cell's stamp and a handle's key share one shape:
 *
 *     bits     63..32        31..8                                    7..0
 *     stamp    generation    confined: owner's id; shared: holds      0
 *     key      generation    heap: log2 of the maximum alignment      flags
 *
 * So `stamp == (key ^ this thread's id)` says in one compare that the lifetime goes on, that this
 * thread owns it, and that no flag asks for the slow path. Ending a lifetime adds one to the
 * generation. Its 32 bits can be used up in half a minute, so it never wraps: a cell that has run
 * out of generations is never used again.
 *
 * Natively, bits 31..22 of a thread's id and of a shared arena's key say which copy of the library
 * in the process made it; see src/copies.c. */
#ifndef MEMSEG_INTERNAL_STATE_H
#define MEMSEG_INTERNAL_STATE_H

#include <memseg/internal/here.h>
#include <memseg/internal/words.h>
#include <memseg/status.h>

MSEG__BEGIN_INLINE_CODE

#define MSEG__READONLY UINT64_C(0x01)
#define MSEG__HEAP UINT64_C(0x02)
#define MSEG__SHARED UINT64_C(0x04)
#define MSEG__FOREVER UINT64_C(0x08)  /* no lifetime and no owner to check */
#define MSEG__DEBUG UINT64_C(0x10)    /* debug mode */
#define MSEG__ISOLATED UINT64_C(0x20) /* an arena that must not bump, since ASan is watching */
/* src/ has two more: 0x40 in shared.c, and 0x80 in core.h. */
#define MSEG__FLAGS UINT64_C(0xff)
#define MSEG__FIELD_SHIFT 8
#define MSEG__FIELD UINT64_C(0xffffff00)
#define MSEG__COPY_SHIFT 22
#define MSEG__COPY UINT64_C(0xffc00000)
#define MSEG__GENERATION UINT64_C(0xffffffff00000000)

/* Set in a confined arena's `holds` once it is retired, so that the last release can tell. */
#define MSEG__RETIRED (SIZE_MAX / 2 + 1)

typedef struct mseg__cell {
    uint64_t stamp;
    struct mseg__arena_head *arena;
} mseg__cell;

/* The head of an arena's state; src/core.h has the rest. */
typedef struct mseg__arena_head {
    mseg__cell self;       /* what a confined arena's handle names: it outlives a reset */
    mseg__cell *life;      /* what its segments name, and a shared arena's handle */
    uint64_t key;          /* the key of a segment made now */
    unsigned char *cursor; /* the free part of the current chunk */
    unsigned char *limit;
    size_t used;
    size_t budget;
    size_t holds; /* borrows and calls in progress, if confined */
} mseg__arena_head;

/* The head of a borrow's state. Its stamp is the handle's key while borrowed, and 0 after. */
typedef struct mseg__loan {
    uint64_t stamp;
    struct mseg__thread *home; /* changes only in a loan that the inline path never sees */
    struct mseg__loan *next_free;
    mseg__arena_head *held; /* NULL if the memory lives for ever */
} mseg__loan;

/* The head of a thread's state, which is never freed and may pass to a later thread. */
typedef struct mseg__thread {
    mseg__loan *free_loans;
    uint64_t serial; /* the key of the latest borrow; its low byte is left for flags */
} mseg__thread;

MSEG_API mseg__cell mseg__forever;

/* Whether `key` is live, confined to this thread and free of flags.
 *
 * No other thread can change the answer: only the owner ends a confined lifetime, and one that has
 * ended, or is another thread's, never becomes this thread's. So a compiler may ask once for a
 * whole loop, unless the loop has a call or a store that might end the lifetime. */
MSEG__INLINE bool mseg__owns(const mseg__cell *cell, uint64_t key) {
    return mseg__word_equals(&cell->stamp, key ^ MSEG__HERE.id);
}

/* Whether this thread may touch native memory under `key` with no more ado. */
MSEG__INLINE bool mseg__is_direct(const mseg__cell *cell, uint64_t key) {
    if (MSEG__LIKELY(mseg__owns(cell, key))) return true;
#if !defined(__clang__) || defined(__wasm__)
    __asm__ volatile(""); /* or both tests are made before the branch on either */
#endif
    return key == MSEG__FOREVER;
}

MSEG__INLINE bool mseg__is_current(uint64_t stamp, uint64_t key) {
    return (stamp ^ key) >> 32 == 0;
}

/* A key's flags and its copy of the library. The other bits are set, so this is never 0. */
MSEG__INLINE uint32_t mseg__kind_of(uint64_t key) {
    return (uint32_t)(key | ~(MSEG__COPY | MSEG__FLAGS));
}

/* Whether this thread has an announcement, and `key` is of native memory in a shared arena of this
 * copy, with no other flags. */
MSEG__INLINE bool mseg__may_announce(uint64_t key) {
    return mseg__kind_of(key) == MSEG__HERE.announced_kind;
}

/* Ends the access that mseg__announce began. */
MSEG__INLINE void mseg__withdraw(mseg__cell **announcement) {
    mseg__store_release(announcement, NULL);
}

/* Begins one access to a shared arena's native memory, if the lifetime goes on. */
MSEG__INLINE bool mseg__announce(mseg__cell **announcement, mseg__cell *cell, uint64_t key) {
    mseg__reach(cell, sizeof *cell);
    mseg__store_release(announcement, cell);
    if (MSEG__LIKELY(mseg__is_current(mseg__load_afresh(&cell->stamp), key))) return true;
    mseg__withdraw(announcement);
    return false;
}

MSEG__END_INLINE_CODE

#endif
