/* A Wasm module has no files. A WASI program replaces these with wasm/wasi/files.c. */
#include "../system.h"

#include "../mapping.h"

#ifdef __wasm__
__attribute__((weak)) mseg_status mseg__os_map(const char *path, mseg_map_mode mode,
                                               uint64_t offset, size_t size,
                                               mseg__mapping *mapping) {
    (void)path, (void)mode, (void)offset, (void)size, (void)mapping;
    return MSEG_ERR_UNSUPPORTED;
}

__attribute__((weak)) void mseg__os_unmap(mseg__mapping mapping) {
    (void)mapping;
}

__attribute__((weak)) mseg_status mseg__os_flush(mseg__mapping range) {
    (void)range;
    return MSEG_ERR_UNSUPPORTED;
}
#endif
