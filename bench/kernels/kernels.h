/* The work that copy against view is measured with. A kernel has a function for each direction. */
#ifndef BENCH_KERNELS_H
#define BENCH_KERNELS_H

#include <stddef.h>
#include <stdint.h>

/* Reads every byte, and returns something that depends on them. */
typedef uint32_t kernel_reader(const uint8_t *data, size_t size);
/* For `out`, writes every byte and reads none. For `inout`, changes them in place. */
typedef void kernel_writer(uint8_t *data, size_t size);

kernel_reader light_in, heavy_in;
kernel_writer light_out, light_inout, heavy_out, heavy_inout;

typedef enum kernel_family { KERNEL_LIGHT, KERNEL_HEAVY } kernel_family;

/* Chooses what kernel_call runs. The direction is a borrow's mode: 1 for in, 2 for out and 3 for
 * both. */
void kernel_select(kernel_family family, unsigned direction);
uint32_t kernel_call(uint8_t *data, size_t size);

#endif
