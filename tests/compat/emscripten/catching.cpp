// C++ that catches what a callback's own call of C++ throws.
#include <emscripten.h>

extern "C" EMSCRIPTEN_KEEPALIVE int catching(void (*body)()) {
    try {
        body();
    } catch (int value) {
        return value;
    }
    return 0;
}

extern "C" EMSCRIPTEN_KEEPALIVE void throwing(int value) {
    throw value;
}
