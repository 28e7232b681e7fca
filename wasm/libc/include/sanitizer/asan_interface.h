/* Libraries include this once they see AddressSanitizer's pass, which a debug build runs. A
 * compiler has it only if its run-time library is installed. */
#ifndef MEMSEG_LIBC_ASAN_INTERFACE_H
#define MEMSEG_LIBC_ASAN_INTERFACE_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif
void __asan_poison_memory_region(const volatile void *address, size_t size);
void __asan_unpoison_memory_region(const volatile void *address, size_t size);
#ifdef __cplusplus
}
#endif

#define ASAN_POISON_MEMORY_REGION(address, size) __asan_poison_memory_region(address, size)
#define ASAN_UNPOISON_MEMORY_REGION(address, size) __asan_unpoison_memory_region(address, size)

#endif
