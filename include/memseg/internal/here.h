/* MSEG__HERE, the calling thread's own variables.
 *
 * A compiler assumes that a function stays on one thread, so it finds a thread-local variable once
 * and keeps the address. A fiber or a coroutine can resume on another thread after any call, and
 * would then pass for the owner of the first thread's arenas. So the address is found again after
 * every call that the compiler cannot see into. */
#ifndef MEMSEG_INTERNAL_HERE_H
#define MEMSEG_INTERNAL_HERE_H

#include <memseg/internal/base.h>

MSEG__BEGIN_INLINE_CODE

/* A member may be added at the end. Any other change needs a new SONAME. */
typedef struct mseg__local {
    uint64_t id; /* placed as in a stamp; 0, which owns nothing, until the thread needs one */
    struct mseg__thread *thread;
    struct mseg__cell **announcement; /* NULL unless closers supply the fence; see src/shared.c */
    uint64_t pass;                    /* 0 if there is none; see src/core.h */
    uint32_t announced_kind;          /* of the keys that may use `announcement`, or else 0 */
} mseg__local;

/* A DLL cannot export a thread-local variable. */
#ifndef _WIN32
MSEG_API MSEG__THREAD_LOCAL mseg__local mseg__here;
#endif

#ifndef __wasm__
/* The argument is ignored. It only tells the compiler when an earlier result cannot be reused. */
MSEG_API __attribute__((const, nothrow)) mseg__local *mseg__find_here(unsigned calls);
#endif

#if (defined(__x86_64__) || defined(__i386__)) && defined(__GLIBC__)
#define MSEG__HERE mseg__here /* each access goes through the thread's segment register */
#elif defined(__wasm__)
#define MSEG__HERE mseg__here /* a Wasm stack cannot move to another thread */
#else

/* This never changes, but the compiler must assume that any unknown call reaches the function
 * below. Its address is never taken, so the stores of a loop are known to leave it alone. */
static unsigned mseg__calls;
static __attribute__((used)) void mseg__count_call(void) {
    mseg__calls++;
}

#if defined(__aarch64__) && defined(__GLIBC__) && defined(__LP64__)
/* The usual sequence for an initial-exec variable, which saves the call. */
MSEG__INLINE mseg__local *mseg__find_here_inline(unsigned calls) {
    mseg__local *here;
    uintptr_t offset;
    __asm__("adrp %1, :gottprel:mseg__here\n\t"
            "ldr %1, [%1, #:gottprel_lo12:mseg__here]\n\t"
            "mrs %0, tpidr_el0\n\t"
            "add %0, %0, %1"
            : "=r"(here), "=r"(offset)
            : "r"(calls));
    return here;
}
#define MSEG__HERE (*mseg__find_here_inline(mseg__calls))
#else
#define MSEG__HERE (*mseg__find_here(mseg__calls))
#endif

#endif

MSEG__END_INLINE_CODE

#endif
