/* What mapped files ask of a platform. */
#ifndef MEMSEG_PLATFORM_MAPPING_H
#define MEMSEG_PLATFORM_MAPPING_H

#include <memseg/file.h>

/* `data` is NULL if `size` is 0: nothing is mapped then. */
typedef struct mseg__mapping {
    void *data;
    size_t size;
} mseg__mapping;

/* Takes its arguments, and fails, as mseg_map_file does. */
mseg_status mseg__os_map(const char *path, mseg_map_mode mode, uint64_t offset, size_t size,
                         mseg__mapping *mapping);
void mseg__os_unmap(mseg__mapping mapping);
mseg_status mseg__os_flush(mseg__mapping range);

#endif
