/* Mapped files over POSIX. */
#include "../system.h"

#include "../mapping.h"

#ifdef MSEG__POSIX
#include "descriptor.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

/* How far into its page an address or a file offset lies. */
static size_t page_lead(uint64_t position) {
    return (size_t)(position % (uint64_t)sysconf(_SC_PAGESIZE));
}

/* The range, grown to start at a page. */
static mseg__mapping whole_pages(mseg__mapping range) {
    const size_t lead = page_lead((uintptr_t)range.data);
    return (mseg__mapping){(unsigned char *)range.data - lead, range.size + lead};
}

static mseg_status map_descriptor(int file, mseg_map_mode mode, uint64_t offset, size_t size,
                                  mseg__mapping *mapping) {
    MSEG_TRY(mseg__plan_for_file(file, offset, size, mapping));
    if (mapping->size == 0) return MSEG_OK;

    const size_t lead = page_lead(offset);
    unsigned char *const pages =
        mmap(NULL, lead + mapping->size, mode == MSEG_MAP_READ ? PROT_READ : PROT_READ | PROT_WRITE,
             mode == MSEG_MAP_PRIVATE ? MAP_PRIVATE : MAP_SHARED, file, (off_t)(offset - lead));
    if (pages == MAP_FAILED) return errno == ENOMEM ? MSEG_ERR_MEMORY : MSEG_ERR_IO;
    mapping->data = pages + lead;
    return MSEG_OK;
}

mseg_status mseg__os_map(const char *path, mseg_map_mode mode, uint64_t offset, size_t size,
                         mseg__mapping *mapping) {
    /* Without O_NONBLOCK, opening a named pipe would wait for a writer. */
    const int file = open(path, (mode == MSEG_MAP_READ_WRITE ? O_RDWR : O_RDONLY) | O_CLOEXEC |
                                    O_NOCTTY | O_NONBLOCK);
    if (file < 0) return MSEG_ERR_IO;
    return mseg__close_file(file, map_descriptor(file, mode, offset, size, mapping));
}

void mseg__os_unmap(mseg__mapping mapping) {
    if (mapping.size == 0) return;
    const mseg__mapping pages = whole_pages(mapping);
    munmap(pages.data, pages.size);
}

mseg_status mseg__os_flush(mseg__mapping range) {
    if (range.size == 0) return MSEG_OK;
    const mseg__mapping pages = whole_pages(range);
    return msync(pages.data, pages.size, MS_SYNC) == 0 ? MSEG_OK : MSEG_ERR_IO;
}

#endif
