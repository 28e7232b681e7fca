/* Reversing the bytes of many values. */
#ifndef MEMSEG_SWAP_H
#define MEMSEG_SWAP_H

#include <stddef.h>

/* Copies `size` bytes, reversing each group of `width`: 2, 4 or 8. The two ranges are the same, or
 * do not overlap. */
void mseg__swap_bytes(unsigned char *to, const unsigned char *from, size_t size, size_t width);

#endif
