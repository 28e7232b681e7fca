/* A segment as an array of elements, and how two segments lie to each other. */
#ifndef MEMSEG_ELEMENTS_H
#define MEMSEG_ELEMENTS_H

#include <memseg/layout.h>

/* Copies `count` values as mseg_copy copies bytes, and reverses each if the two layouts differ in
 * byte order. Offsets count bytes, and must be at their layout's alignment. MSEG_ERR_ARGUMENT
 * unless the layouts are values of one size; MSEG_ERR_LAYOUT if one is aligned beyond its size.
 * The swap is vector code: AVX2 or SSSE3, chosen at run time, on x86-64; NEON; or SIMD128. */
MSEG_API MSEG_CHECKED mseg_status mseg_copy_elements(mseg_segment to, size_t to_offset,
                                                     mseg_layout to_layout, mseg_segment from,
                                                     size_t from_offset, mseg_layout from_layout,
                                                     size_t count);

/* ---- Views: like a slice, they touch no memory ---- */

/* How many elements make up the segment. This and the next two fail with:
 *   MSEG_ERR_ARGUMENT   the element's size is 0, or does not divide the segment's
 *   MSEG_ERR_LAYOUT     that size is no multiple of its alignment
 *   MSEG_ERR_ALIGNMENT  the segment does not start at that alignment */
MSEG_API MSEG_CHECKED mseg_status mseg_element_count(mseg_segment segment, mseg_layout layout,
                                                     size_t *count);

/* Element `index`, or MSEG_ERR_BOUNDS. */
MSEG_API MSEG_CHECKED mseg_status mseg_element(mseg_segment segment, mseg_layout layout,
                                               size_t index, mseg_segment *element);

/* Part `index` of `parts` runs of whole elements that cover the segment, as for one thread each.
 * They differ by at most one element, the longer first, and may be empty. MSEG_ERR_ARGUMENT for no
 * parts, and MSEG_ERR_BOUNDS unless `index` is below `parts`. */
MSEG_API MSEG_CHECKED mseg_status mseg_split(mseg_segment segment, mseg_layout layout, size_t index,
                                             size_t parts, mseg_segment *part);

/* The view of `a` that `b` also covers. It has size 0 if they share no byte. */
MSEG_API MSEG_CHECKED mseg_status mseg_overlap(mseg_segment a, mseg_segment b,
                                               mseg_segment *overlap);

/* Where `view` starts in `segment`. MSEG_ERR_BOUNDS unless it lies wholly inside. */
MSEG_API MSEG_CHECKED mseg_status mseg_offset_in(mseg_segment view, mseg_segment segment,
                                                 size_t *offset);

#endif
