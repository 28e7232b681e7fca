/* The kernel of `npm start`: the same source runs natively and in Wasm, on any kind of segment. */
#ifndef CONVERT_KERNEL_H
#define CONVERT_KERNEL_H

#include <memseg/memseg.h>

/* Writes the RGBA pixels of `from` to `to` in sepia, keeping their alpha. The two must not overlap,
 * and must be aligned to 4. MSEG_ERR_BOUNDS unless they hold the same whole number of pixels.
 *
 * `demand` is 0, MSEG_COPY or MSEG_NO_COPY. *copied gets the bytes that the borrows copied. */
mseg_status convert_to_sepia(mseg_segment to, mseg_segment from, unsigned demand, uint64_t *copied);

#endif
