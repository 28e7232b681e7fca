/* Functions of scalars, arrays and strings, whose bindings need no runtime. */
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/** @memseg inout values[count] */
void scale(float *values, unsigned count, float by) {
    for (unsigned i = 0; i < count; i++) values[i] *= by;
}

/* Writes half of the output, and says whether it is the input.
 * @memseg out to[size], from[size], trap */
int copy_half(uint8_t *to, const uint8_t *from, uint8_t size, int trap) {
    memmove(to, from, size / 2u);
    if (trap) __builtin_trap();
    return to == from;
}

/** @memseg nullable text, out size */
const char *tail(const char *text, size_t *size) {
    *size = text ? strlen(text) : 0;
    return *size ? text + 1 : NULL;
}

/** @memseg nullable values[count] */
int64_t grow_and_sum(const int16_t *values, size_t count, void *unused) {
    int64_t sum = unused ? 1000 : 0;
    __builtin_wasm_memory_grow(0, 1);
    while (count--) sum += values[count];
    return sum;
}
