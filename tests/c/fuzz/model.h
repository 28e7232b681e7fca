/* The fuzzer reads its input as a sequence of calls. It makes each on the library and on a plain
 * model of arenas, segments and borrows, and the two must agree on every status and every byte. */
#ifndef MEMSEG_FUZZ_MODEL_H
#define MEMSEG_FUZZ_MODEL_H

#include "moving_heap.h"
#include "test.h"

enum {
    ARENAS = 4,
    VIEWS = 8,
    LOANS = 4,
    BLOCKS = 4,
    ARRAYS = 2,
    MAX_STEPS = 200,
    MAX_SIZE = 40000
};

/* One stretch of an arena's existence, from an open or a reset to the next ending. */
typedef struct model_life {
    bool alive, debug;
    size_t live_bytes;
    size_t deferred, cleaned;
    struct model_life *parent;
    bool waits_for_parent; /* it was not in use when its parent ended it, and is freed with that */
} model_life;

typedef struct model_arena {
    mseg_arena handle;
    model_life *life; /* NULL until it is first opened */
    size_t budget;
    bool shared;
} model_arena;

/* What an allocation or a host's storage ought to hold. */
typedef struct model_memory {
    unsigned char *bytes;
    size_t reach;      /* less than its size once the storage has shrunk */
    moving_heap *heap; /* NULL if it is native */
    bool lends;
    size_t alignment; /* of a heap */
} model_memory;

typedef struct model_view {
    mseg_segment handle;
    model_life *life; /* NULL for the all-zero segment */
    model_memory *memory;
    size_t offset, size;
    bool readonly;
} model_view;

typedef struct model_loan {
    mseg_borrow handle;
    model_view region;
    unsigned char *data;
    unsigned mode; /* 0 unless it is borrowed */
} model_loan;

/* A block of mseg_malloc, all of whose bytes are `fill`. */
typedef struct model_block {
    unsigned char *data; /* NULL if there is none */
    const model_arena *arena;
    model_life *life;
    size_t size;
    unsigned char fill;
} model_block;

/* An array of bytes, and an older copy of its struct. */
typedef MSEG_ARRAY(uint8_t) byte_array;
typedef struct model_array {
    byte_array handle, older;
    const model_arena *arena;
    model_life *life; /* NULL until it is first made */
    size_t count, capacity;
    bool has_moved; /* since `older` was copied */
    unsigned char bytes[MAX_SIZE];
} model_array;

/* Each step adds at most one life and one memory. */
typedef struct model_world {
    model_arena arenas[ARENAS];
    model_view views[VIEWS];
    model_loan loans[LOANS];
    model_block blocks[BLOCKS];
    model_array arrays[ARRAYS];
    model_life lives[MAX_STEPS];
    model_memory memories[MAX_STEPS];
    size_t life_count, memory_count;
} model_world;

extern model_world world;

/* ---- fuzz.c: the input, which reads as zeros once it is used up ---- */

unsigned pick(unsigned choices);
/* Usually at most `limit`; sometimes just beyond it, or near SIZE_MAX. */
size_t pick_number(size_t limit);
/* At most `limit` bytes of the input itself. */
const unsigned char *pick_bytes(size_t limit, size_t *size);

/* ---- Predictions ---- */

/* The errors that a call has reason to give, one bit each. With none, it must succeed. */
typedef unsigned faults;
#define FAULT_IF(condition, status) ((condition) ? 1U << (status) : 0U)

/* Fails the run unless the status is as predicted, and returns whether the call succeeded. */
#define AGREES(call, predicted) agrees(__FILE__, __LINE__, call, predicted)
bool agrees(const char *file, int line, mseg_status status, faults predicted);

faults arena_faults(const model_arena *arena);
faults allocation_faults(const model_arena *arena, size_t size);
faults access_faults(const model_view *view, size_t offset, size_t size, bool writing);
/* Whether touching that range would break the rules of borrowing, which leaves the result open. */
bool is_borrowed(const model_view *view, size_t offset, size_t size, bool writing);
bool is_aligned(const model_view *view, size_t offset, size_t alignment);
unsigned char *bytes_of(const model_view *view, size_t offset);

/* ---- The steps ---- */

/* lifetimes.c */
/* A view of new, zeroed memory. */
model_view new_view(mseg_segment handle, const model_arena *arena, size_t size);
void step_open(void);
void step_open_child(void);
void step_end(void);
void step_trim(void);
void step_defer(void);
void step_allocate(void);
void step_wrap_heap(void);
void step_copy_in(void);
void step_borrow(void);
void step_release(void);
void check_accounts(void);
void begin_world(void);
void end_world(void);

/* accesses.c */
void step_view(void);
void step_shrink(void);
void step_get_or_set(void);
void step_atomic(void);
void step_fill(void);
void step_copy(void);
void step_copy_from(void);
void step_mismatch(void);
void check_contents(const model_view *view);

/* growth.c */
void step_grow(void);
void step_use_block(void);

/* arrays.c */
void step_use_array(void);

/* streams.c */
void step_read(void);
void step_write(void);
void step_write_growing(void);

/* strings.c */
void step_read_text(void);
void step_decode(void);
void step_write_text(void);
void step_path(void);

#endif
