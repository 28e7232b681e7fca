/* The functions that the compiler's instrumentation calls before each load and store. */
#include "checks.h"

/* An address below this is treated as NULL plus an offset. */
enum { NEAR_NULL = 1024 };

void mseg__check_access(mseg__action action, const volatile void *address, size_t size) {
    const uintptr_t start = (uintptr_t)address;
    /* The stack ends at address 0, and all of it below this frame is unused. */
    const bool is_null = start < NEAR_NULL && start < (uintptr_t)__builtin_frame_address(0);
    const size_t usable = is_null ? 0 : mseg__usable_prefix(start, size);
    if (usable < size) mseg__violate(action, start, size, start + usable);
}

#define ACCESSES_OF(size)                                \
    void __asan_load##size(const void *address) {        \
        mseg__check_access(MSEG__READS, address, size);  \
    }                                                    \
    void __asan_store##size(void *address) {             \
        mseg__check_access(MSEG__WRITES, address, size); \
    }

ACCESSES_OF(1)
ACCESSES_OF(2)
ACCESSES_OF(4)
ACCESSES_OF(8)
ACCESSES_OF(16)

void __asan_loadN(const void *address, size_t size) {
    mseg__check_access(MSEG__READS, address, size);
}

void __asan_storeN(void *address, size_t size) {
    mseg__check_access(MSEG__WRITES, address, size);
}

void *__asan_memmove(void *to, const void *from, size_t size) {
    mseg__check_access(MSEG__READS, from, size);
    mseg__check_access(MSEG__WRITES, to, size);
    return __builtin_memmove(to, from, size);
}

void *__asan_memcpy(void *to, const void *from, size_t size) {
    return __asan_memmove(to, from, size);
}

void *__asan_memset(void *to, int byte, size_t size) {
    mseg__check_access(MSEG__WRITES, to, size);
    return __builtin_memset(to, byte, size);
}

/* The rest of AddressSanitizer's interface, which libraries call once they see that it is on. */
/* NOLINTBEGIN(misc-unused-parameters) */
#pragma clang diagnostic ignored "-Wunused-parameter"
void __asan_init(void) {}
void __asan_version_mismatch_check_v8(void) {}
void __asan_handle_no_return(void) {}
void __asan_poison_memory_region(const volatile void *address, size_t size) {}
void __asan_unpoison_memory_region(const volatile void *address, size_t size) {}
void __lsan_ignore_object(const void *block) {}
void __sanitizer_annotate_contiguous_container(const void *start, const void *end,
                                               const void *old_middle, const void *new_middle) {}
void __sanitizer_annotate_double_ended_contiguous_container(const void *start, const void *end,
                                                            const void *old_first,
                                                            const void *old_last,
                                                            const void *new_first,
                                                            const void *new_last) {}
/* NOLINTEND(misc-unused-parameters) */
