#include "metered_malloc.h"

#include <errno.h>
#include <malloc.h>

void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);
int __real_posix_memalign(void **block, size_t alignment, size_t size);
void __real_free(void *block);

volatile malloc_meter meter;

static bool must_fail(void) {
    if (!meter.armed) return false;
    const size_t call = ++meter.calls;
    if (call < meter.first_failure || call > meter.last_failure) return false;
    meter.failures++;
    return true;
}

static void *counted(void *block) {
    meter.blocks += block != NULL;
    meter.bytes += malloc_usable_size(block);
    return block;
}

void *__wrap_malloc(size_t size) {
    return must_fail() ? NULL : counted(__real_malloc(size));
}

void *__wrap_calloc(size_t count, size_t size) {
    return must_fail() ? NULL : counted(__real_calloc(count, size));
}

void *__wrap_realloc(void *block, size_t size) {
    const size_t old_size = malloc_usable_size(block);
    void *const moved = must_fail() ? NULL : __real_realloc(block, size);
    if (!moved) return NULL;
    meter.blocks -= block != NULL;
    meter.bytes -= old_size;
    return counted(moved);
}

int __wrap_posix_memalign(void **block, size_t alignment, size_t size) {
    const int error = must_fail() ? ENOMEM : __real_posix_memalign(block, alignment, size);
    if (!error) counted(*block);
    return error;
}

void __wrap_free(void *block) {
    meter.blocks -= block != NULL;
    meter.bytes -= malloc_usable_size(block);
    __real_free(block);
}
