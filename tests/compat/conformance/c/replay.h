/* Replays conformance vectors (../README.md) through the public C API. An operation reads its
 * operands, makes the calls and prints what they gave; it works out no answer itself. */
#ifndef MEMSEG_REPLAY_H
#define MEMSEG_REPLAY_H

#include <memseg/memseg.h>

/* ---- Between the replayer and a target: native.c or wasm.c ---- */

/* Replays a whole file, and calls replay_verdict for each line but a blank or a `case`. */
void replay_text(const char *text, size_t size);

/* `problem` is NULL if the line passed. */
void replay_verdict(size_t number, const char *problem);
/* A zeroed heap segment that lasts as long as `arena`. */
mseg_status replay_heap(mseg_arena arena, size_t size, size_t alignment, mseg_segment *segment);

/* ---- operands.c: each call takes the next token, or marks the line as malformed ---- */

enum { LINE_SIZE = 256, NAME_COUNT = 128 };

typedef struct bytes {
    char data[LINE_SIZE];
    size_t size;
} bytes;

/* What the names of a case stand for. */
typedef struct named {
    bool defined;
    union {
        mseg_arena arena;
        mseg_segment segment;
        mseg_allocator allocator;
        mseg_layout layout;
    } is;
} named;

typedef struct replay {
    mseg_arena scratch; /* for the case's layouts and heap segments */
    named arenas[NAME_COUNT], segments[NAME_COUNT], allocators[NAME_COUNT], layouts[NAME_COUNT];
    char *operands; /* what is left of the line, or NULL */
    bool malformed;
    named *defines; /* the name that the line defines if it succeeds */
    char answer[2 * LINE_SIZE];
} replay;

const char *next_token(replay *r);
/* The position of the token among `words`, which are separated by spaces. */
size_t next_choice(replay *r, const char *words);
size_t next_number(replay *r);
/* A bit pattern of `size` bytes. */
uint64_t next_bits(replay *r, size_t size);
bytes next_bytes(replay *r);
mseg_kind next_type(replay *r);
mseg_layout next_access(replay *r);

mseg_arena next_arena(replay *r);
mseg_segment next_segment(replay *r);
mseg_allocator *next_allocator(replay *r);
mseg_layout next_layout(replay *r);

mseg_arena *new_arena(replay *r);
mseg_segment *new_segment(replay *r);
mseg_allocator *new_allocator(replay *r);
mseg_layout *new_layout(replay *r);

/* Each adds a token to the answer, and returns MSEG_OK. */
mseg_status say(replay *r, const char *word);
mseg_status say_number(replay *r, size_t number);
mseg_status say_bits(replay *r, uint64_t bits, size_t size);
mseg_status say_bytes(replay *r, const void *data, size_t size);

/* ---- The operations, in tables that end with a NULL name ---- */

typedef struct operation {
    const char *name;
    mseg_status (*run)(replay *r);
} operation;

extern const operation view_operations[], value_operations[], bulk_operations[],
    layout_operations[];

#endif
