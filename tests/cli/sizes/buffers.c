/* Scalars and buffers. */
#include <stddef.h>
#include <stdint.h>
#include <string.h>

double mix(int8_t a, uint16_t b, int64_t c, float d) {
    return a + b + (double)c + d;
}

/** @memseg inout values[count] */
void scale(float *values, unsigned count, float by) {
    for (unsigned i = 0; i < count; i++) values[i] *= by;
}

/** @memseg out to[size], from[size] */
int copy(uint8_t *to, const uint8_t *from, size_t size) {
    memcpy(to, from, size);
    return 0;
}
