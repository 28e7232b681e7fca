/* What mapping a file over POSIX and reading one over WASI have in common. */
#ifndef MEMSEG_PLATFORM_POSIX_DESCRIPTOR_H
#define MEMSEG_PLATFORM_POSIX_DESCRIPTOR_H

#include "../mapping.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

/* Like mseg__plan_mapping, but for an open file, which must be a regular file. */
static inline mseg_status mseg__plan_for_file(int file, uint64_t offset, size_t size,
                                              mseg__mapping *mapping) {
    struct stat about;
    if (fstat(file, &about) != 0) return MSEG_ERR_IO;
    if (!S_ISREG(about.st_mode)) {
        errno = S_ISDIR(about.st_mode) ? EISDIR : ENODEV;
        return MSEG_ERR_IO;
    }
    return mseg__plan_mapping((uint64_t)about.st_size, offset, size, mapping);
}

/* Returns `status`, and keeps the errno that goes with it. */
static inline mseg_status mseg__close_file(int file, mseg_status status) {
    const int reason = errno;
    close(file);
    errno = reason;
    return status;
}

#endif
