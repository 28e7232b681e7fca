/* C that sleeps with frames of its own on the stack. The test provides Module.wait. */
#include <emscripten.h>
#include <stdint.h>
#include <string.h>

// clang-format off
EM_ASYNC_JS(int, wait_in_js, (int token), { return await Module['wait'](token); })
// clang-format on

/* Waits at each of `depth` levels, and gives how many bytes of its frames were overwritten
 * meanwhile. */
EMSCRIPTEN_KEEPALIVE int nest(int token, int depth, int sleeps) {
    volatile unsigned char frame[200];
    for (size_t i = 0; i < sizeof frame; i++) frame[i] = (unsigned char)(token + depth);
    int damage = sleeps ? wait_in_js(token) : 0;
    if (depth > 0) damage += nest(token, depth - 1, sleeps) + (sleeps ? wait_in_js(token) : 0);
    for (size_t i = 0; i < sizeof frame; i++) damage += frame[i] != (unsigned char)(token + depth);
    return damage;
}

EMSCRIPTEN_KEEPALIVE int nest_now(int token, int depth) {
    return nest(token, depth, 0);
}

/* Waits, and then copies. It traps at the end if the wait gave -1. */
EMSCRIPTEN_KEEPALIVE int64_t wait_then_copy(void *out, const void *in, size_t size) {
    volatile int answer = wait_in_js(0);
    memcpy(out, in, size);
    if (answer == -1) __builtin_trap();
    return (int64_t)answer << 32;
}

EMSCRIPTEN_KEEPALIVE int64_t wait_and_add(int64_t value) {
    return value + wait_in_js(0);
}
