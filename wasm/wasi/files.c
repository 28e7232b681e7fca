/* Mapped files for a WASI program, which replace those of src/platform/wasm/mapping.c. Wasm cannot
 * map a file, so the range is read into memory. A module does not link this, since it would then
 * import WASI's functions for files. */
#include "../../src/platform/system.h"

#include "../../src/platform/platform.h"
#include "../../src/platform/posix/descriptor.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

/* Align the copy like a page, because a caller may rely on the alignment of data within the
 * file. */
enum { FILE_ALIGNMENT = 4096 };

static mseg_status read_range(int file, uint64_t offset, mseg__mapping mapping) {
    for (size_t done = 0; done < mapping.size;) {
        const ssize_t step = pread(file, (unsigned char *)mapping.data + done, mapping.size - done,
                                   (off_t)(offset + done));
        if (step == 0) errno = EIO; /* the file has been truncated meanwhile */
        if (step <= 0) return MSEG_ERR_IO;
        done += (size_t)step;
    }
    return MSEG_OK;
}

static mseg_status load_descriptor(int file, uint64_t offset, size_t size, mseg__mapping *mapping) {
    MSEG_TRY(mseg__plan_for_file(file, offset, size, mapping));
    if (mapping->size == 0) return MSEG_OK;

    const size_t lead = (size_t)(offset % FILE_ALIGNMENT);
    unsigned char *const block = mseg__os_allocate(lead + mapping->size, FILE_ALIGNMENT, false);
    if (!block) return MSEG_ERR_MEMORY;
    mapping->data = block + lead;
    const mseg_status status = read_range(file, offset, *mapping);
    if (status != MSEG_OK) mseg__os_free(block);
    return status;
}

mseg_status mseg__os_map(const char *path, mseg_map_mode mode, uint64_t offset, size_t size,
                         mseg__mapping *mapping) {
    if (mode == MSEG_MAP_READ_WRITE) return MSEG_ERR_UNSUPPORTED;
    /* NOLINTNEXTLINE(clang-analyzer-unix.API): it takes one of these flags for O_CREAT. */
    const int file = open(path, O_RDONLY | O_NONBLOCK);
    if (file < 0) return MSEG_ERR_IO;
    return mseg__close_file(file, load_descriptor(file, offset, size, mapping));
}

void mseg__os_unmap(mseg__mapping mapping) {
    if (mapping.size == 0) return;
    mseg__os_free((unsigned char *)mapping.data - (uintptr_t)mapping.data % FILE_ALIGNMENT);
}

/* No mapping writes to its file. */
mseg_status mseg__os_flush(mseg__mapping range) {
    (void)range;
    return MSEG_OK;
}
