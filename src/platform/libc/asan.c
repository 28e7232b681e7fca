/* AddressSanitizer, which a program may have even if memseg was built without it. */
#include "../system.h"

#include "../platform.h"

#if defined(__ELF__) && !defined(__wasm__)
#define MSEG__ASAN_LINKAGE __attribute__((weak))
#elif defined(MSEG__UNDER_ASAN)
#define MSEG__ASAN_LINKAGE
#endif

#ifdef MSEG__ASAN_LINKAGE
/* NOLINTBEGIN(bugprone-reserved-identifier): they are ASan's. */
MSEG__ASAN_LINKAGE void __asan_poison_memory_region(const volatile void *address, size_t size);
MSEG__ASAN_LINKAGE void __asan_unpoison_memory_region(const volatile void *address, size_t size);
/* NOLINTEND(bugprone-reserved-identifier) */

bool mseg__os_has_asan(void) {
    void (*const poison)(const volatile void *, size_t) = __asan_poison_memory_region;
    return poison != NULL;
}

void mseg__os_tell_asan(const void *data, size_t size, bool usable) {
    if (!mseg__os_has_asan()) return;
    (usable ? __asan_unpoison_memory_region : __asan_poison_memory_region)(data, size);
}
#else
bool mseg__os_has_asan(void) {
    return false;
}

void mseg__os_tell_asan(const void *data, size_t size, bool usable) {
    (void)data, (void)size, (void)usable;
}
#endif
