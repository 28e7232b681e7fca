/* Files mapped as native segments.
 *
 * In a Wasm module both calls are MSEG_ERR_UNSUPPORTED. A WASI program, such as a test, gets a copy
 * of the range in memory instead, and only MSEG_MAP_READ_WRITE is MSEG_ERR_UNSUPPORTED.
 *
 * After MSEG_ERR_IO, errno says why. No check can cover a file that is truncated while it is
 * mapped: an access past its new end raises SIGBUS.
 *
 * No descriptor stays open, except that on Windows a mapping that writes to its file keeps one
 * handle. There the path is UTF-8. */
#ifndef MEMSEG_FILE_H
#define MEMSEG_FILE_H

#include <memseg/arena.h>

typedef enum mseg_map_mode {
    MSEG_MAP_READ = 0,       /* the segment is read-only */
    MSEG_MAP_READ_WRITE = 1, /* writes reach the file */
    MSEG_MAP_PRIVATE = 2     /* writes stay in this mapping */
} mseg_map_mode;

/* As a `size`: all of the file from the offset on. */
#define MSEG_TO_END SIZE_MAX

/* Maps `size` bytes of an existing regular file from any `offset`, until the arena's lifetime ends.
 * They do not count as its live bytes. The file is never created or grown: a range that is not all
 * inside it is MSEG_ERR_BOUNDS. MSEG_ERR_MEMORY if the address space has no room. An empty file
 * gives an empty segment. */
MSEG_API MSEG_CHECKED mseg_status mseg_map_file(mseg_arena arena, const char *path,
                                                mseg_map_mode mode, uint64_t offset, size_t size,
                                                mseg_segment *segment);

/* Waits until the changes in a mapped segment, or in a slice of one, are on the device. Other
 * native memory has nothing to flush, and a heap segment is MSEG_ERR_UNSUPPORTED. */
MSEG_API MSEG_CHECKED mseg_status mseg_flush(mseg_segment segment);

#endif
