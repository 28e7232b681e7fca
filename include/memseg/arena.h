/* An arena is a lifetime. Ending it runs its cleanups, last first and once each, frees all that it
 * allocated, and makes every segment of it MSEG_ERR_CLOSED.
 *
 * A confined arena, and its segments, belong to the thread that opened it: others get
 * MSEG_ERR_THREAD. Any thread may use and close a shared one. */
#ifndef MEMSEG_ARENA_H
#define MEMSEG_ARENA_H

#include <memseg/segment.h>

/* A handle to an arena. */
typedef struct mseg_arena {
    uint64_t key_;
    mseg__cell *cell_;
} mseg_arena;

/* Where an arena gets its memory, in place of malloc and memseg's pool. For a shared arena, any
 * thread may call these, one at a time. They must not call back into the arena. */
typedef struct mseg_backing {
    void *(*allocate)(void *context, size_t size, size_t alignment); /* NULL if there is none */
    void (*free)(void *context, void *block, size_t size);
    void *context;
} mseg_backing;

/* A budget counts the sizes that are asked for, and not padding, cleanups or spare room. To cap the
 * memory that an arena holds, give it a backing that refuses past a limit. */
typedef struct mseg_arena_options {
    const char *name;     /* for reports and JavaScript's messages; copied */
    size_t budget;        /* the most bytes that may be asked for between resets; 0: no limit */
    bool shared;          /* any thread may allocate, access, borrow and close */
    bool debug;           /* see debug.h */
    mseg_backing backing; /* both functions or neither */
} mseg_arena_options;

/* Runs when the lifetime ends, on the thread that ends it. The arena's segments are closed by
 * then, but its memory is not yet freed. It must return: no longjmp, no C++ exception. */
typedef void mseg_cleanup(void *context);

/* `options` may be NULL. Fails with MSEG_ERR_MEMORY or MSEG_ERR_ARGUMENT. */
MSEG_API MSEG_CHECKED mseg_status mseg_arena_open(const mseg_arena_options *options,
                                                  mseg_arena *arena);

/* Opens an arena that ends with `parent`'s lifetime, unless it has ended before. As scratch, it is
 * the safe form of a mark: closing it makes its own segments stale, and none of the parent's.
 *
 * All descendants become stale at once, and are freed before their parent's cleanups run, the
 * youngest first. A borrow of any of them counts as one of the parent: it makes a close or a reset
 * busy, and a retire waits for it. C cannot tell in advance that JavaScript holds a child, so that
 * child is retired: a closed parent then waits for it, but a reset does not.
 *
 * A child has its parent's debug mode, and its backing unless it is given another. Its budget is at
 * most what the parent has left now; from then on the two are counted apart. Both must be confined:
 * MSEG_ERR_UNSUPPORTED otherwise. */
MSEG_API MSEG_CHECKED mseg_status mseg_arena_open_child(mseg_arena parent,
                                                        const mseg_arena_options *options,
                                                        mseg_arena *child);

/* An arena for any thread that never ends: close, retire, reset and cleanups are
 * MSEG_ERR_UNSUPPORTED. */
MSEG_API mseg_arena mseg_arena_global(void);

/* ---- Ending a lifetime ---- */

/* Ends it now. MSEG_ERR_BUSY, with nothing changed, during a borrow, or while another thread is
 * in a bulk operation, an allocation or a host call on it. In Wasm, if another thread has stopped
 * in the middle of an access, the cleanups and the freeing wait for a later close or mseg_stats. */
MSEG_API mseg_status mseg_arena_close(mseg_arena arena);

/* As close, but never busy: new access fails at once, and the last borrower frees. */
MSEG_API mseg_status mseg_arena_retire(mseg_arena arena);

/* As close, but the handle stays good, and the arena has its whole budget again. It keeps memory
 * for reuse: all that small allocations took, and under 1 MiB of large ones, or 64 MiB once four
 * resets have found more. To its own cleanups it is MSEG_ERR_BUSY. MSEG_ERR_UNSUPPORTED if shared.
 */
MSEG_API MSEG_CHECKED mseg_status mseg_arena_reset(mseg_arena arena);

/* Frees the memory that resets have kept and that has not been reused. No segment is affected. Call
 * it after a reset that follows unusually large work. */
MSEG_API mseg_status mseg_arena_trim(mseg_arena arena);

/* ---- Giving memory a lifetime ---- */

/* Zeroed memory at a power-of-two alignment. Even 0 bytes have an address that is not NULL.
 * MSEG_ERR_MEMORY if there is none, or the budget would be passed. */
MSEG__INLINE MSEG_CHECKED mseg_status mseg_allocate(mseg_arena arena, size_t size, size_t alignment,
                                                    mseg_segment *segment);
/* The same, holding whatever was there before. */
MSEG__INLINE MSEG_CHECKED mseg_status mseg_allocate_unzeroed(mseg_arena arena, size_t size,
                                                             size_t alignment,
                                                             mseg_segment *segment);
/* `count` zeroed elements of `size` bytes. MSEG_ERR_MEMORY if the product overflows. */
MSEG__INLINE MSEG_CHECKED mseg_status mseg_allocate_array(mseg_arena arena, size_t count,
                                                          size_t size, size_t alignment,
                                                          mseg_segment *segment);

/* A native segment of `size` bytes that starts with the bytes of `segment`, followed by zeros.
 *
 * The segment grows in place if there is room after it, and it is either the arena's latest
 * allocation or a result of this function. Only the new bytes then count in the budget. Any other
 * segment, of any arena or kind, is copied to a place with spare capacity. It keeps the alignment
 * that it had before its first growth, up to 4096.
 *
 * The old segment stays valid either way, but may or may not share its bytes with the new one. So
 * repeated growth holds a few times the final size, whereas an array (array.h) frees its old
 * blocks. Fails with MSEG_ERR_ARGUMENT if `size` is less than the segment's size. */
MSEG_API MSEG_CHECKED mseg_status mseg_grow(mseg_arena arena, mseg_segment segment, size_t size,
                                            mseg_segment *grown);

/* A segment of the arena over memory that it will not free, and which must outlive it. */
MSEG_API MSEG_CHECKED mseg_status mseg_wrap(mseg_arena arena, void *data, size_t size,
                                            mseg_segment *segment);

/* Wraps foreign memory, and calls `cleanup(context)` to free it when the lifetime ends. On
 * failure the memory is still the caller's. */
MSEG_API MSEG_CHECKED mseg_status mseg_adopt(mseg_arena arena, void *data, size_t size,
                                             mseg_cleanup *cleanup, void *context,
                                             mseg_segment *segment);

/* Calls `cleanup(context)` when the lifetime ends; never, if this call fails. */
MSEG_API MSEG_CHECKED mseg_status mseg_defer(mseg_arena arena, mseg_cleanup *cleanup,
                                             void *context);

/* ---- Accounts. Live bytes are the bytes asked for, without padding or pools. ---- */

typedef struct mseg_arena_info {
    const char *name;   /* "" if it has none; valid until the arena closes */
    const char *origin; /* "file:line" under MSEG_DEBUG, else "" */
    size_t live_bytes;
    size_t budget; /* SIZE_MAX if it has none */
    bool shared;
} mseg_arena_info;

/* The arena's options and accounts as they are now. */
MSEG_API MSEG_CHECKED mseg_status mseg_arena_describe(mseg_arena arena, mseg_arena_info *info);

/* Whether the arena is open. Any thread may ask. */
MSEG_API bool mseg_arena_is_alive(mseg_arena arena);

typedef struct mseg_totals {
    size_t live_bytes;
    size_t open_arenas; /* a retired one counts until it is freed */
} mseg_totals;

/* Sums over the arenas of every thread. The global arena, which cannot leak, is left out. */
MSEG_API mseg_totals mseg_stats(void);

#include <memseg/internal/arena_inline.h>

#endif
