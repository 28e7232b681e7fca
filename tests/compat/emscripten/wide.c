/* For builds that split 64-bit integers, hide their malloc or fix their table. */
#include <emscripten.h>
#include <errno.h>
#include <stdint.h>

EMSCRIPTEN_KEEPALIVE int64_t multiply(int small, int64_t wide) {
    return small * wide;
}

EMSCRIPTEN_KEEPALIVE int64_t apply(int64_t (*function)(int64_t), int64_t value) {
    return function(value);
}

EMSCRIPTEN_KEEPALIVE int fail_with(int code) {
    errno = code;
    return -1;
}
