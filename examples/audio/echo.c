/* An echo, written as audio code usually is: over pointers and counts. */
#include <stddef.h>

/* Adds to each sample the output of `delay` samples ago, which `line` remembers. Starts at
 * `position` in the line, and returns where the next block starts. */
size_t echo(float *samples, size_t count, float *line, size_t delay, size_t position) {
    for (size_t i = 0; i < count; i++, position++) {
        if (position >= delay) position = 0;
        samples[i] = line[position] = samples[i] + 0.5F * line[position];
    }
    return position;
}
