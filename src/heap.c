/* The built-in host for tests. Its storage is the address of an allocation, which it never lends
 * directly. */
#include "core.h"

enum { HEAP_ALIGNMENT = 8 };

static unsigned char *heap_bytes(void *storage, size_t offset, size_t size) {
    unsigned char *const bytes = (unsigned char *)storage + offset;
    mseg__reach(bytes, size);
    return bytes;
}

static mseg_status read_heap(void *storage, size_t offset, void *to, size_t size) {
    memcpy(to, heap_bytes(storage, offset, size), size);
    return MSEG_OK;
}

static mseg_status write_heap(void *storage, size_t offset, const void *from, size_t size) {
    memcpy(heap_bytes(storage, offset, size), from, size);
    return MSEG_OK;
}

static mseg_status exchange_in_heap(void *storage, size_t offset, size_t size, uint64_t expected,
                                    uint64_t desired, uint64_t *found) {
    *found =
        mseg__operate(heap_bytes(storage, offset, size), size, MSEG__COMPARE, expected, desired);
    return MSEG_OK;
}

mseg_status mseg_allocate_heap(mseg_arena arena, size_t size, mseg_segment *segment) {
    static const mseg_host host = {
        .read = read_heap, .write = write_heap, .compare_exchange = exchange_in_heap};
    MSEG_TRY(mseg_allocate(arena, size, HEAP_ALIGNMENT, segment));
    return mseg_wrap_heap(arena, &host, mseg_address(*segment), size, HEAP_ALIGNMENT, segment);
}
