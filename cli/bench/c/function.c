/* From a size of the sweep to the function's count, on both targets. */
#include "function.h"

#include <stddef.h>
#include <stdint.h>

static int64_t largest_buffer(int64_t count) {
    if (count > memseg_bench_most_count) return INT64_MAX;
    int64_t largest = 0;
    for (unsigned i = 0; count > 0 && memseg_bench_buffers[i].mode; i++) {
        const int64_t bytes = memseg_bench_buffers[i].is_fixed ? 0 : memseg_bench_bytes(i, count);
        if (bytes > largest) largest = bytes;
    }
    return largest;
}

/* A binary search that takes only the steps which gain bytes. So the count is a power of two where
 * one will do, as a function that works on blocks may need. */
size_t memseg_bench_count(size_t size) {
    const int64_t room = (int64_t)size;
    int64_t count = 0, step = 1;
    while (largest_buffer(step) <= room) step *= 2;
    for (; step > 0; step /= 2) {
        const int64_t bytes = largest_buffer(count + step);
        if (bytes <= room && bytes > largest_buffer(count)) count += step;
    }
    return largest_buffer(count) > room / 2 ? (size_t)count : 0;
}

size_t memseg_bench_size(unsigned buffer, size_t count) {
    const int64_t bytes = memseg_bench_bytes(buffer, (int64_t)count);
    return bytes > 0 ? (size_t)bytes : 0;
}
