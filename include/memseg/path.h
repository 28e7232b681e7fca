/* A path selects a part of a layout, its root. Resolve it once; an access through it then costs
 * little more than a plain one.
 *
 *     mseg_path y;
 *     MSEG_TRY(mseg_layout_path(polygon, "corners[].y", &y));
 *     for (size_t i = 0; i < 4; i++) MSEG_TRY(mseg_path_set_f64(segment, 0, &y, &i, 1, 0.5));
 *
 * A resolved path is a value of about 1 KiB that owns nothing, never goes stale and serves any
 * thread. In a hot loop, keep it in a local variable: the checks that do not depend on the index
 * then leave the loop. The quickest access is to a value in the machine's order, in a confined
 * arena or a wrapped array. An all-zero path is MSEG_ERR_CLOSED. */
#ifndef MEMSEG_PATH_H
#define MEMSEG_PATH_H

#include <memseg/layout.h>

typedef struct mseg_path {
    size_t offset_; /* with every open index at 0 */
    size_t root_size_;
    size_t root_alignment_;
    size_t root_inverse_; /* SIZE_MAX / root_size_, or 0 if roots do not make an array */
    size_t signature_;    /* what an access must match to take the fast path */
    size_t open_count_;
    mseg_layout layout_;
    struct {
        size_t count, stride;
    } open_[MSEG_MAX_DEPTH];
} mseg_path;

/* Follows `steps`, which is "" for the root itself, or a chain of:
 *
 *     .name   the first member of that name; the dot may be left out at the start
 *     #2      a member by its position
 *     [2]     an element of a sequence
 *     []      an open element, whose index is given each time that the path is used
 *
 * MSEG_ERR_PATH if a step is malformed, is of the wrong kind, or names nothing. */
MSEG__INLINE MSEG_CHECKED mseg_status mseg_layout_path(mseg_layout root, const char *steps,
                                                       mseg_path *path);

/* The layout that the path selects; all zero for NULL. */
MSEG_API mseg_layout mseg_path_layout(const mseg_path *path);

/* Where the selected part lies in the root. Here and below, `indices` holds one index for each
 * open step, outermost first: any other `count` is MSEG_ERR_ARGUMENT, and an index past the end of
 * its sequence is MSEG_ERR_BOUNDS. */
MSEG__INLINE MSEG_CHECKED mseg_status mseg_path_offset(const mseg_path *path, const size_t *indices,
                                                       size_t count, size_t *offset);

/* A view of the selected part of the root at `offset`. The whole root must be inside the segment
 * (MSEG_ERR_BOUNDS) and at its alignment (MSEG_ERR_ALIGNMENT). */
MSEG__INLINE MSEG_CHECKED mseg_status mseg_path_slice(mseg_segment segment, size_t offset,
                                                      const mseg_path *path, const size_t *indices,
                                                      size_t count, mseg_segment *slice);

/* ---- Values, in the byte order of their layout ----
 *
 * For each NAME and TYPE of the table in segment.h, and for `address` and void *:
 *
 *   mseg_status mseg_path_get_NAME(mseg_segment segment, size_t offset, const mseg_path *path,
 *                                  const size_t *indices, size_t count, TYPE *value);
 *   mseg_status mseg_path_set_NAME(mseg_segment segment, size_t offset, const mseg_path *path,
 *                                  const size_t *indices, size_t count, TYPE value);
 *   mseg_status mseg_path_get_NAME_at(mseg_segment segment, size_t index, const mseg_path *path,
 *                                     TYPE *value);
 *   mseg_status mseg_path_set_NAME_at(mseg_segment segment, size_t index, const mseg_path *path,
 *                                     TYPE value);
 *
 * The last two take the segment as an array of roots, and a path with no open step. All fail as
 * mseg_path_slice and a plain access do, and with MSEG_ERR_ARGUMENT unless the path selects a
 * value of exactly that type. */

#include <memseg/internal/path_inline.h>

#endif
