/* What a call can answer. JavaScript's SegmentError.code uses the same words. */
#ifndef MEMSEG_STATUS_H
#define MEMSEG_STATUS_H

#include <memseg/internal/base.h>

/* Without a type of its own, a C++ enum could not hold the caller's statuses. */
#if defined(__cplusplus) && __cplusplus >= 201103L
#define MSEG__STATUS_TYPE : int
#else
#define MSEG__STATUS_TYPE
#endif

typedef enum mseg_status MSEG__STATUS_TYPE {
    MSEG_OK = 0,
    MSEG_ERR_BOUNDS = 1,       /* A range or index lies outside its segment or sequence. */
    MSEG_ERR_CLOSED = 2,       /* The handle's lifetime has ended, or it is all zero. */
    MSEG_ERR_ALIGNMENT = 3,    /* The address is misaligned, or a heap segment cannot promise it. */
    MSEG_ERR_READONLY = 4,     /* A write to a read-only view, even of no bytes. */
    MSEG_ERR_ARGUMENT = 5,     /* A value that is never valid, such as an alignment of 3. */
    MSEG_ERR_EXHAUSTED = 6,    /* A slicing or prefix allocator has no room. */
    MSEG_ERR_UNTERMINATED = 7, /* The segment ends before the string does. */
    MSEG_ERR_LAYOUT = 8,       /* A layout contradicts itself, or the C type it describes. */
    MSEG_ERR_OVERFLOW = 9,     /* A layout is too large to have a size. */
    MSEG_ERR_PATH = 10,        /* A step of a path names no member or element. */
    MSEG_ERR_THREAD = 11,      /* The handle is confined to another thread. */
    MSEG_ERR_BUSY = 12,        /* The arena is borrowed from, or otherwise in use. */
    MSEG_ERR_MEMORY = 13,      /* Out of memory, or over the arena's budget. */
    MSEG_ERR_DETACHED = 14,    /* The host's storage has gone, or shrunk. */
    MSEG_ERR_UNSUPPORTED = 15, /* This target, host, arena or copy of memseg cannot do it. */
    MSEG_ERR_CORRUPT = 16,     /* Debug mode found misuse of a raw pointer or a borrow. */
    MSEG_ERR_IO = 17           /* The operating system refused a file operation. */
} mseg_status;

/* A status for an error of the caller's own, with `number` from 0 to 65535. memseg gives these no
 * meaning, now or later, and passes them on unchanged from a host, a reader or MSEG_TRY. To
 * switch on one, cast the status to int. */
#define MSEG_USER_STATUS(number) MSEG__CAST(mseg_status, 0x10000 + (number))

/* The status as one word: "ok", "bounds", "closed" and so on, "user" for any of the caller's, or
 * "unknown". Static storage. */
MSEG_API const char *mseg_status_name(mseg_status status);

/* For memseg.hpp without exceptions: prints the status, natively, and aborts. */
MSEG_API MSEG__COLD __attribute__((noreturn)) void mseg__abort(mseg_status status);

/* Returns the status of `call` from the enclosing function, unless it is MSEG_OK. */
#define MSEG_TRY(call)                                  \
    do {                                                \
        const mseg_status mseg__tried = (call);         \
        if (mseg__tried != MSEG_OK) return mseg__tried; \
    } while (0)

#endif
