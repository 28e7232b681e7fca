/* The function that `memseg bench` measures. This follows the user's own source, so it includes
 * nothing and is C89. */
#ifndef BENCH_FUNCTION_H
#define BENCH_FUNCTION_H

/* ---- What cli/bench/adapter.js writes ---- */

typedef struct memseg_bench_buffer {
    unsigned mode; /* of its borrow; 0 after the last buffer */
    int holds_floats;
    int is_fixed; /* whether its size does not depend on the count */
} memseg_bench_buffer;

extern const memseg_bench_buffer memseg_bench_buffers[];
extern const __INT64_TYPE__ memseg_bench_most_count;

__INT64_TYPE__ memseg_bench_bytes(unsigned buffer, __INT64_TYPE__ count);
int memseg_bench_call(void *const *buffers, __SIZE_TYPE__ count);

/* ---- function.c ---- */

/* The count at which the largest buffer has up to `size` bytes, and over half of them; or 0. */
__SIZE_TYPE__ memseg_bench_count(__SIZE_TYPE__ size);
__SIZE_TYPE__ memseg_bench_size(unsigned buffer, __SIZE_TYPE__ count);

#endif
