/* malloc, calloc, realloc, posix_memalign and free, counted and made to fail. One thread at a time.
 */
#ifndef MEMSEG_TEST_METERED_MALLOC_H
#define MEMSEG_TEST_METERED_MALLOC_H

#include <stdbool.h>
#include <stddef.h>

typedef struct malloc_meter {
    size_t blocks, bytes; /* live; the bytes include the allocator's rounding */
    size_t calls;         /* made while armed */
    bool armed;
    size_t first_failure, last_failure; /* these calls, counted from 1, get no memory */
    size_t failures;
} malloc_meter;

/* Volatile, since the compiler takes it that malloc changes no variable of ours. */
extern volatile malloc_meter meter;

#endif
