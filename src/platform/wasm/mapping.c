/* Wasm cannot map files. */
#include "../system.h"

#include "../mapping.h"

#ifdef __wasm__
mseg_status mseg__os_map(const char *path, mseg_map_mode mode, uint64_t offset, size_t size,
                         mseg__mapping *mapping) {
    (void)path, (void)mode, (void)offset, (void)size, (void)mapping;
    return MSEG_ERR_UNSUPPORTED;
}

void mseg__os_unmap(mseg__mapping mapping) {
    (void)mapping;
}

mseg_status mseg__os_flush(mseg__mapping range) {
    (void)range;
    return MSEG_ERR_UNSUPPORTED;
}
#endif
