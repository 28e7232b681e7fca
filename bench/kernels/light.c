/* A kernel that vectorises, and runs about as fast as memory does. */
#include "kernels.h"

uint32_t light_in(const uint8_t *data, size_t size) {
    uint8_t sum = 0;
    for (size_t i = 0; i < size; i++) sum += data[i];
    return sum;
}

void light_out(uint8_t *data, size_t size) {
    uint8_t value = 0;
    for (size_t i = 0; i < size; i++) data[i] = value++;
}

void light_inout(uint8_t *data, size_t size) {
    for (size_t i = 0; i < size; i++) data[i] += 3;
}
