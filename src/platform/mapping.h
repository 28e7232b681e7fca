/* What mapped files ask of a platform. */
#ifndef MEMSEG_PLATFORM_MAPPING_H
#define MEMSEG_PLATFORM_MAPPING_H

#include <memseg/file.h>

/* `data` is NULL if `size` is 0: nothing is mapped then. */
typedef struct mseg__mapping {
    void *data;
    size_t size;
} mseg__mapping;

/* Checks a range against a file's size, and gives a mapping of that size with no data yet. */
static inline mseg_status mseg__plan_mapping(uint64_t file_size, uint64_t offset, size_t size,
                                             mseg__mapping *mapping) {
    if (offset > file_size) return MSEG_ERR_BOUNDS;
    const uint64_t wanted = size == MSEG_TO_END ? file_size - offset : size;
    if (wanted > file_size - offset) return MSEG_ERR_BOUNDS;
    if (wanted > PTRDIFF_MAX) return MSEG_ERR_MEMORY;
    *mapping = (mseg__mapping){NULL, (size_t)wanted};
    return MSEG_OK;
}

/* Takes its arguments, and fails, as mseg_map_file does. */
mseg_status mseg__os_map(const char *path, mseg_map_mode mode, uint64_t offset, size_t size,
                         mseg__mapping *mapping);
void mseg__os_unmap(mseg__mapping mapping);
mseg_status mseg__os_flush(mseg__mapping range);

#endif
