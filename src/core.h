/* What the files of the core share. include/memseg/internal/state.h explains stamps and keys. */
#ifndef MEMSEG_CORE_H
#define MEMSEG_CORE_H

/* The library defines the functions that MSEG_DEBUG would turn into macros. */
#undef MSEG_DEBUG

#include "platform/platform.h"
#include "platform/stack.h"

#include <memseg/memseg.h>

#define MSEG__NEXT_GENERATION (UINT64_C(1) << 32)
#define MSEG__SPENT MSEG__GENERATION   /* the last generation, which no handle is given */
#define MSEG__RESETTING UINT64_C(0x80) /* in a confined arena's own stamp */
#define MSEG__FIELD_UNIT (UINT64_C(1) << MSEG__FIELD_SHIFT)

/* Where one copy's symbols are global, the loader binds later copies' calls to it, and all work as
 * one. The first copy may lack a part that only a later one uses, such as text.c. So whatever such
 * a part calls in the core must be bound in the same way, unless it uses no state of its copy. */
#define MSEG__FOR_PARTS MSEG_API

enum { MSEG__CHUNK_CLASSES = 4, MSEG__GUARD_SIZE = 16 };
/* From this size on, an allocation would waste too much of a chunk. */
enum { MSEG__LARGE_SIZE = 16 * 1024 };
/* Freeing this much in pieces is worth a system call. */
enum { MSEG__TRIM_SIZE = 64 * 1024 * 1024 };

/* Memory that allocations are bumped from. The bytes follow the header. */
typedef struct mseg__chunk {
    struct mseg__chunk *next;
    size_t size_class;
} mseg__chunk;

/* An allocation with memory of its own: a large one, or any in an isolated arena. */
typedef struct mseg__block {
    struct mseg__block *next;
    unsigned char *data;
    size_t size;
    unsigned char *base; /* of all its memory, with any guards and padding */
    size_t extent;
} mseg__block;

typedef struct mseg__deferred {
    struct mseg__deferred *next;
    mseg_cleanup *cleanup;
    void *context;
} mseg__deferred;

/* Told that a confined arena is about to end. Returns whether the embedder holds it, which makes
 * a close or a reset busy, and leaves a retired arena with one hold for the embedder to drop. */
typedef bool mseg__watcher(mseg__arena_head *head, mseg__ending ending);

struct mseg__arena_state;

/* The core reaches the next two through pointers, so they are linked only where they are used. */

/* What an arena has once it is a parent or a child; children.c has the rest. */
typedef struct mseg__family {
    bool (*are_children_busy)(struct mseg__arena_state *state, mseg__ending ending);
    /* Ends the descendants' lifetimes. Each that is still in use then holds its parent. */
    void (*stop_children)(struct mseg__arena_state *state, const char *origin);
    /* Frees the others. If a trap cuts it short, another call does the rest. */
    mseg_status (*finish_children)(struct mseg__arena_state *state);
    /* Returns the parent if that is retired, and was waiting for this arena alone. */
    mseg__arena_head *(*leave)(struct mseg__arena_state *state);
} mseg__family;

/* The blocks of mseg_malloc; hooks.c has the rest. */
typedef struct mseg__hook_blocks {
    /* Looks at their guards, if they have any, and perhaps frees them all. */
    mseg_status (*sweep)(struct mseg__hook_blocks *blocks, bool frees);
} mseg__hook_blocks;

typedef struct mseg__arena_state {
    mseg__arena_head head;
    mseg__cell first_life;
    mseg__chunk *chunks;            /* in use, newest first */
    struct mseg__arena_state *next; /* in a free list, or among those waiting to be freed */
    bool open;
    bool plain; /* has at most one small chunk and none of what follows: closing is trivial */

    bool shared, debug;
    bool isolated;               /* each allocation is a block */
    bool lock;                   /* guards a shared arena's lists and its bump pointer */
    bool has_passes;             /* an ending must drop the thread's pass */
    uint8_t overfull_resets;     /* those that freed blocks which they had no room to keep */
    mseg__chunk *spare_chunks;   /* kept by a reset, oldest first */
    unsigned char *spare_blocks; /* the same; see block.c */
    mseg__block *blocks;
    mseg__deferred *cleanups;
    mseg__hook_blocks *hook_blocks;
    mseg__family *family;
    struct mseg__room *rooms; /* of the allocations that mseg_grow made; see grow.c */
    mseg_backing backing;
    char *name;
    const char *origin;
    mseg__watcher *watcher;
    mseg__cell *spare_life;
    uint64_t shared_key;      /* of an open shared arena, else 0: for those who list arenas */
    uint64_t finishing_since; /* the thread's serial when the cleanups began */

    struct mseg__arena_state *older; /* in the list of all; never changes */
} mseg__arena_state;

typedef struct mseg__loan_state {
    mseg__loan head;
    /* Set only where the key says MSEG__LOAN_SLOW. */
    mseg_segment region;
    unsigned char *data;
    size_t lead; /* the bytes of a copy's block before `data` */
    unsigned mode;
    uint32_t checksum; /* debug mode, as are the next two; see overlaps.c */
    struct mseg__loan_state *children[2];
    const struct mseg__loan_state *last_to_end;

    uint64_t last_serial;
    bool pooled;                    /* passes between threads; see loans.c */
    struct mseg__loan_state *older; /* among its thread's, or among the pooled */
} mseg__loan_state;

typedef struct mseg__thread_state {
    mseg__thread head;
    mseg__cell *announcement;
    uint64_t id;
    size_t open_arenas;       /* confined to it */
    mseg__arena_state *ready; /* closed, and perhaps holding one small chunk */
    size_t ready_count;
    mseg__arena_state *bare;      /* closed, and holding nothing */
    mseg__arena_state *finishing; /* running their cleanups, innermost first */
    mseg__chunk *pool[MSEG__CHUNK_CLASSES];
    size_t pool_bytes;
    size_t pooled_first_chunks; /* those of the smallest class */
    mseg__loan_state *loans;
    size_t loan_count;
    mseg__loan *returned_loans; /* released by other threads */
    bool taken;
    bool is_exiting;                  /* its thread has begun to end, with an arena still open */
    bool opens_inline;                /* false under ASan, where every arena needs setting up */
    struct mseg__thread_state *older; /* in the list of all; never changes */
} mseg__thread_state;

static inline mseg__arena_state *mseg__state_of(const mseg__cell *cell) {
    return (mseg__arena_state *)cell->arena;
}

/* NULL until the thread has needed its state. */
static inline mseg__thread_state *mseg__this_thread(void) {
    return (mseg__thread_state *)MSEG__HERE.thread;
}

static inline unsigned char *mseg__chunk_start(mseg__chunk *chunk) {
    return chunk ? (unsigned char *)(chunk + 1) : NULL;
}

/* Room for a guard before data of this alignment. */
static inline size_t mseg__guard_lead(size_t alignment) {
    return alignment > MSEG__GUARD_SIZE ? alignment : MSEG__GUARD_SIZE;
}

static inline bool mseg__needs_block(const mseg__arena_state *state, size_t size,
                                     size_t alignment) {
    return state->isolated || size >= MSEG__LARGE_SIZE || alignment >= MSEG__LARGE_SIZE - size;
}

static inline mseg__arena_state *mseg__take_ready(mseg__thread_state *thread) {
    mseg__arena_state *const state = thread->ready;
    thread->ready = state->next;
    thread->ready_count--;
    return state;
}

static inline void mseg__put_ready(mseg__thread_state *thread, mseg__arena_state *state) {
    state->next = thread->ready;
    thread->ready = state;
    thread->ready_count++;
}

/* Pushes onto a lock-free stack. Such stacks are only ever emptied whole, so ABA cannot occur. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `link` is a member. */
#define MSEG__PUSH(top, node, link)                                                            \
    do {                                                                                       \
        (node)->link = __atomic_load_n(&(top), __ATOMIC_RELAXED);                              \
    } while (!__atomic_compare_exchange_n(&(top), &(node)->link, node, true, __ATOMIC_SEQ_CST, \
                                          __ATOMIC_RELAXED))
/* NOLINTEND(bugprone-macro-parentheses) */
#define MSEG__TAKE_ALL(top) __atomic_exchange_n(&(top), NULL, __ATOMIC_ACQUIRE)

/* ---- thread.c ---- */
extern mseg__thread_state *mseg__all_threads;
extern uint64_t mseg__last_thread_id;
/* This thread's state, made on first use. NULL if memory or thread ids have run out. */
mseg__thread_state *mseg__need_thread(void);
/* A pass lets an array repeat all of its checks with one compare.
 *
 * A slow path that has checked a confined arena makes sure that the thread has a pass, and the
 * array keeps a copy. The inline path works for as long as the two are equal. The thread drops its
 * pass whenever an array could have become stale: when the arena's lifetime ends, and when an array
 * moves. No pass is issued twice, so one from another thread or another copy of the library never
 * matches. Returns 0 for a shared arena. */
MSEG__FOR_PARTS uint64_t mseg__issue_pass(mseg__arena_state *state);
static inline void mseg__drop_pass(void) {
    MSEG__HERE.pass = 0;
}
void mseg__lock(bool *lock);
void mseg__unlock(bool *lock);

/* ---- copies.c: this copy of the library among others in the process ---- */
#ifdef __wasm__
static inline uint64_t mseg__process_wide_id(uint64_t id) {
    return id;
}
static inline uint64_t mseg__copy_tag(void) {
    return 0;
}
static inline bool mseg__is_of_this_copy(uint64_t word) {
    (void)word;
    return true;
}
#else
/* Turns an id that no thread of this copy has into one that no other copy has either, or into 0. */
uint64_t mseg__process_wide_id(uint64_t id);
/* What a shared arena's key carries. The calling thread has an id. */
uint64_t mseg__copy_tag(void);
/* Of a thread's id, a confined arena's stamp or a shared arena's key. */
bool mseg__is_of_this_copy(uint64_t word);
void mseg__give_numbers(void);
#endif

/* ---- registry.c: arena states, which are recycled and never freed ---- */
enum { MSEG__READY_LIMIT = 32 };
extern mseg__arena_state *mseg__all_arenas;
mseg__arena_state *mseg__take_state(mseg__thread_state *thread);
void mseg__recycle_state(mseg__arena_state *state);
void mseg__return_states(mseg__thread_state *thread);
/* The handle of the arena that has this state, if one has. Other threads may be changing the
 * state, so only a hold can confirm it. */
mseg_arena mseg__guess_handle(mseg__arena_state *state);
mseg_arena_info mseg__info_of(const mseg__arena_state *state);

/* ---- chunk.c: an arena's memory. The caller owns or has locked the arena. ---- */
/* Small unzeroed memory that is not counted as live. */
MSEG__FOR_PARTS void *mseg__carve(mseg__arena_state *state, size_t size, size_t alignment);
MSEG__FOR_PARTS void *mseg__obtain(mseg__arena_state *state, size_t size, size_t alignment,
                                   bool zeroed);
void *mseg__backing_allocate(mseg__arena_state *state, size_t size, size_t alignment, bool zeroed);
void mseg__backing_free(const mseg__arena_state *state, void *block, size_t size);
/* Keeps the chunks, and some of the blocks, for the next lifetime. */
void mseg__rewind(mseg__arena_state *state);
/* Frees everything, except perhaps a first chunk for the state's next arena. */
void mseg__free_memory(mseg__arena_state *state, bool keep_first);
void mseg__drain_pool(mseg__thread_state *thread);

/* ---- block.c: the same, for allocations that have memory of their own ---- */
MSEG__FOR_PARTS void *mseg__obtain_block(mseg__arena_state *state, size_t size, size_t alignment,
                                         bool zeroed);
/* Frees what mseg__obtain gave, if that was a block. */
void mseg__unobtain(mseg__arena_state *state, const void *data);
/* Frees all the blocks, except for those that a reset keeps. */
void mseg__end_blocks(mseg__arena_state *state, bool for_reset);
/* Frees the blocks that a reset kept, and returns whether there were any. */
bool mseg__free_spare_blocks(mseg__arena_state *state);

/* ---- lifetime.c: checking and holding ---- */
/* MSEG_OK, MSEG_ERR_CLOSED or MSEG_ERR_THREAD. */
MSEG__FOR_PARTS mseg_status mseg__check(const mseg__cell *cell, uint64_t key);
/* Checks, and keeps the memory from being freed until mseg__unhold. */
MSEG__FOR_PARTS mseg_status mseg__hold(mseg__cell *cell, uint64_t key);
/* Frees a retired arena if this was its last hold; only debug mode makes that fail. */
MSEG__FOR_PARTS mseg_status mseg__unhold(mseg__cell *cell, uint64_t key);
/* Every check of an access to a range. */
MSEG__FOR_PARTS mseg_status mseg__check_range(const mseg_segment *segment, size_t offset,
                                              size_t size, bool writing);
/* The same, and then a hold. */
MSEG__FOR_PARTS mseg_status mseg__hold_range(const mseg_segment *segment, size_t offset,
                                             size_t size, bool writing);
/* Drops that hold, and returns `status` unless it is MSEG_OK and the unholding is not. */
MSEG__FOR_PARTS mseg_status mseg__unhold_range(const mseg_segment *segment, mseg_status status);

/* ---- allocate.c ---- */
/* Holds the arena, and keeps other threads out of its lists, until mseg__leave. */
MSEG__FOR_PARTS mseg_status mseg__enter(mseg_arena arena);
MSEG__FOR_PARTS void mseg__leave(mseg_arena arena);
/* Takes back an allocation that nobody has seen. The caller holds the arena. */
void mseg__refund(mseg_arena arena, mseg_segment segment);
/* Makes a segment of `size` bytes in the arena from the bytes of another. */
typedef mseg_status mseg__maker(mseg_arena arena, const mseg_segment *source, size_t size,
                                mseg_segment *made);
/* Calls `make` while both are held, and zeroes the result if anything fails. */
mseg_status mseg__make_from(mseg_arena arena, const mseg_segment *source, size_t size,
                            mseg__maker *make, mseg_segment *made);

/* ---- arena.c ---- */
/* Tests clear this before they open an arena, to have ASan watch the chunks and the pool. */
extern bool mseg__isolate_under_asan;
/* Retires an open confined arena, but neither frees it nor looks at its children. Returns whether
 * nothing holds it, and so whether the caller must see to mseg__finish. */
MSEG__FOR_PARTS bool mseg__retire_unfreed(mseg__arena_state *state, const char *origin);
/* Ends the borrows that this thread took after its serial was `mark`, and finishes the endings
 * that it began since. For an embedder whose traps and exceptions cut through C frames. */
void mseg__unwind(uint64_t mark);

/* ---- shared.c ---- */
/* The flags of a shared arena opened now. */
uint64_t mseg__shared_flags(void);
mseg_status mseg__hold_shared(mseg__cell *cell, uint64_t key);
mseg_status mseg__unhold_shared(mseg__cell *cell, uint64_t key);
mseg_status mseg__end_shared(mseg_arena arena, mseg__ending ending, const char *origin);
/* Around one access to native memory, which takes no hold and so never makes a close busy. */
MSEG__FOR_PARTS mseg_status mseg__begin_access(const mseg_segment *segment);
MSEG__FOR_PARTS void mseg__end_access(void);
void mseg__stop_announcing(mseg__thread_state *thread);
/* Frees the closed arenas whose freeing had to be put off. */
void mseg__free_postponed(void);

/* ---- bulk.c: on held segments, with ranges already checked ---- */
mseg_status mseg__read(const mseg_segment *segment, size_t offset, void *to, size_t size);
mseg_status mseg__write(const mseg_segment *segment, size_t offset, const void *from, size_t size);
/* Whether a heap segment's storage still reaches `end`. */
mseg_status mseg__probe(const mseg_segment *segment, size_t end);

/* ---- loans.c ---- */
/* NULL if memory has run out. */
mseg__loan_state *mseg__take_loan(void);
void mseg__give_loan(mseg__loan_state *loan);
/* Makes every borrow of every thread stale, without releasing it. */
void mseg__forget_loans(void);
void mseg__release_since(mseg__thread_state *thread, uint64_t mark);

/* ---- overlaps.c: sets of loans whose regions are not empty. NULL is the empty set. ---- */
mseg__loan_state *mseg__with_loan(mseg__loan_state *set, mseg__loan_state *loan);
mseg__loan_state *mseg__without_loan(mseg__loan_state *set, const mseg__loan_state *loan);
bool mseg__overlaps_any(const mseg__loan_state *set, const mseg__loan_state *loan);

/* ---- debug.c ---- */
/* `state` is the arena whose backing gave the memory, or NULL if mseg__os_allocate did. */
void mseg__set_guards(const mseg__arena_state *state, unsigned char *data, size_t size);
MSEG__FOR_PARTS mseg_status mseg__check_guards(const mseg__arena_state *state,
                                               const unsigned char *data, size_t size);
mseg_status mseg__check_blocks(const mseg__arena_state *state);
void mseg__poison(unsigned char *data, size_t size);
void mseg__note_ending(const mseg__arena_state *state, mseg_arena arena, const char *origin);
/* Returns MSEG_ERR_CLOSED, and reports it if the key is of an arena in debug mode. */
mseg_status mseg__closed(const mseg__cell *cell, uint64_t key);
/* Enters a loan among those that may not overlap; once its data is there, seals it. */
mseg_status mseg__track_loan(mseg__loan_state *loan);
void mseg__seal_loan(mseg__loan_state *loan);
mseg_status mseg__inspect_loan(const mseg__loan_state *loan);
void mseg__untrack_loan(mseg__loan_state *loan);

#endif
