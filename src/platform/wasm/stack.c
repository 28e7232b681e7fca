/* Wasm cannot ask how much of the engine's stack is left; it can only call a function with a large
 * frame. An engine checks for room on entry, for all that any branch of the function must save. So
 * a branch that never runs keeps 128 vectors alive across calls, and costs no time. */
#include "../system.h"

#include "../stack.h"

#ifdef __wasm__
typedef float lanes __attribute__((vector_size(16)));

static lanes large_frames(int count);

/* Volatile, so that no compiler or engine can inline the function or know what it returns. */
static lanes (*volatile call_large_frames)(int count) = large_frames;
static volatile lanes unknown_lanes;

/* NOLINTNEXTLINE(bugprone-macro-parentheses): more would pass the compiler's limit of nesting. */
#define KEEP_2(rest) (large_frames(1) - (large_frames(1) - rest))
#define KEEP_8(rest) KEEP_2(KEEP_2(KEEP_2(KEEP_2(rest))))
#define KEEP_32(rest) KEEP_8(KEEP_8(KEEP_8(KEEP_8(rest))))

/* NOLINTNEXTLINE(misc-no-recursion): `count` deep. */
__attribute__((noinline)) static lanes large_frames(int count) {
#pragma clang fp reassociate(off)
    if (count > 1) (void)call_large_frames(count - 1);
    return count > 0 ? unknown_lanes : KEEP_32(KEEP_32(KEEP_32(KEEP_32(unknown_lanes))));
}

void mseg__os_probe_stack(mseg__stack_need need) {
    (void)call_large_frames((int)need);
}
#endif
