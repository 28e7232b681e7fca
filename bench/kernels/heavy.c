/* A kernel in which each byte waits for the one before, as in a hash or an entropy coder. */
#include "kernels.h"

static uint32_t mix(uint32_t state, uint8_t byte) {
    state = (state ^ byte) * 0x9e3779b1U;
    return state ^ state >> 15;
}

uint32_t heavy_in(const uint8_t *data, size_t size) {
    uint32_t state = 1;
    for (size_t i = 0; i < size; i++) state = mix(state, data[i]);
    return state;
}

void heavy_out(uint8_t *data, size_t size) {
    uint32_t state = 1;
    for (size_t i = 0; i < size; i++) data[i] = (uint8_t)(state = mix(state, (uint8_t)i));
}

void heavy_inout(uint8_t *data, size_t size) {
    uint32_t state = 1;
    for (size_t i = 0; i < size; i++) data[i] = (uint8_t)(state = mix(state, data[i]));
}
