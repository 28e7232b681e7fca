/* Debug mode finds what the checks cannot: misuse of a raw pointer or of a borrow.
 *
 * Turn it on for one arena with mseg_arena_options.debug. Or compile with -DMSEG_DEBUG: every arena
 * that the file opens is then in debug mode, and remembers the lines that opened and ended it. The
 * library needs no rebuild, and other arenas pay nothing. In such an arena:
 *
 * - Guard bytes surround each allocation. If one has changed, the call that frees the memory
 *   returns MSEG_ERR_CORRUPT, having done its work. Freed memory is filled with 0xdd.
 * - A borrow is a guarded copy unless it demands MSEG_NO_COPY. Its release is MSEG_ERR_CORRUPT
 *   after an overrun, or after a write to a region borrowed for reading.
 * - A borrow that overlaps another, where either writes, is refused with MSEG_ERR_CORRUPT.
 * - Each of these is reported, and so is a use after the lifetime has ended.
 *
 * Under AddressSanitizer, with or without debug mode, every allocation is a block of its own, so
 * ASan reports an overrun or a use after close just as it does for malloc. */
#ifndef MEMSEG_DEBUG_H
#define MEMSEG_DEBUG_H

#include <memseg/arena.h>

/* The strings are never NULL, are "" where unknown, and last until the reporter returns. */
typedef struct mseg_report {
    mseg_status status;
    const char *problem;
    const char *arena_name;
    const char *opened_at;
    const char *ended_at;
    const void *address; /* of the allocation or the borrowed bytes, or NULL */
    size_t size;
} mseg_report;

/* It may be called on any thread, and must not call memseg. */
typedef void mseg_reporter(const mseg_report *report);

/* Sets the reporter of the whole process, and returns the one before. NULL is the default, which
 * prints to stderr natively and is silent in Wasm. */
MSEG_API mseg_reporter *mseg_set_reporter(mseg_reporter *reporter);

/* Looks at the arena's guard bytes now. MSEG_OK if it is not in debug mode. */
MSEG_API MSEG_CHECKED mseg_status mseg_arena_check(mseg_arena arena);

/* Calls `visit` for each open arena that this thread may use, in debug mode or not. The arena is
 * held open meanwhile. */
MSEG_API void mseg_list_arenas(void (*visit)(const mseg_arena_info *info, void *context),
                               void *context);

typedef enum mseg__ending { MSEG__CLOSE, MSEG__RETIRE, MSEG__RESET } mseg__ending;

/* With an origin, the arena is in debug mode. */
MSEG_API MSEG_CHECKED mseg_status mseg__open(const char *origin, const mseg_arena_options *options,
                                             mseg_arena *arena);
MSEG_API MSEG_CHECKED mseg_status mseg__open_child(const char *origin, mseg_arena parent,
                                                   const mseg_arena_options *options,
                                                   mseg_arena *child);
MSEG_API mseg_status mseg__end(const char *origin, mseg__ending ending, mseg_arena arena);
/* "file:line", in storage that lasts for ever. If there is no memory for that, it returns `file`.
 */
MSEG_API const char *mseg__origin_at(const char *file, int line);

#ifdef MSEG_DEBUG
#define MSEG__QUOTE(line) #line
#define MSEG__ORIGIN(line) __FILE__ ":" MSEG__QUOTE(line)
#define mseg_arena_open(...) mseg__open(MSEG__ORIGIN(__LINE__), __VA_ARGS__)
#define mseg_arena_open_child(...) mseg__open_child(MSEG__ORIGIN(__LINE__), __VA_ARGS__)
#define mseg_arena_close(...) mseg__end(MSEG__ORIGIN(__LINE__), MSEG__CLOSE, __VA_ARGS__)
#define mseg_arena_retire(...) mseg__end(MSEG__ORIGIN(__LINE__), MSEG__RETIRE, __VA_ARGS__)
#define mseg_arena_reset(...) mseg__end(MSEG__ORIGIN(__LINE__), MSEG__RESET, __VA_ARGS__)
#endif

#endif
