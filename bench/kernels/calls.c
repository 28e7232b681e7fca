/* Functions that do next to nothing, so that timing a call of one times the crossing. */
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* Reads the first and the last byte. */
int32_t ends(const uint8_t *in, size_t size) {
    return in[0] + in[size - 1];
}

/* Writes every byte of `out`, as a function with an output must. */
int32_t echo(uint8_t *out, const uint8_t *in, size_t size) {
    memcpy(out, in, size);
    return ends(in, size);
}
