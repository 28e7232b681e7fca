/* C that leaves its frames in every way but returning, and C that sleeps. */
#include <emscripten.h>
#include <setjmp.h>
#include <stdlib.h>
#include <string.h>

static jmp_buf landing;
static int runs_on;

/* Gives the value of a longjmp from inside `body`, or 0. */
EMSCRIPTEN_KEEPALIVE int protect(void (*body)(void)) {
    const int value = setjmp(landing);
    if (value) return value;
    body();
    runs_on++;
    return 0;
}

EMSCRIPTEN_KEEPALIVE int count_runs_on(void) {
    return runs_on;
}

EMSCRIPTEN_KEEPALIVE void jump(int value) {
    longjmp(landing, value);
}

EMSCRIPTEN_KEEPALIVE void call_then_jump(void (*body)(void), int value) {
    body();
    longjmp(landing, value);
}

EMSCRIPTEN_KEEPALIVE void leave(int status) {
    exit(status);
}

EMSCRIPTEN_KEEPALIVE void give_up(void) {
    abort();
}

#ifdef SLEEPS
EMSCRIPTEN_KEEPALIVE int sleep_then_fill(unsigned char *out, size_t size) {
    emscripten_sleep(1);
    memset(out, 7, size);
    return ++runs_on;
}
#endif
