/* JavaScript's buffers as heap segments. C cannot address them, so there is no acquire. */
#include "boundary.h"

static mseg_status js_compare_exchange(void *storage, size_t offset, size_t size, uint64_t expected,
                                       uint64_t desired, uint64_t *found) {
    uint64_t values[2] = {expected, desired};
    MSEG_TRY(mseg_import_compare_exchange(storage, offset, size, values));
    *found = values[0];
    return MSEG_OK;
}

const mseg_host mseg__js_host = {
    .read = mseg_import_read,
    .write = mseg_import_write,
    .compare_exchange = js_compare_exchange,
};
