/* Apart from memory.c, so that a program that has a malloc of its own needs a realloc only if it
 * reallocates. The linker would otherwise take the C library's, and with it a second malloc. */
#include "../system.h"

#include "../platform.h"

#ifndef _WIN32
#include <stdlib.h>

void *mseg__os_reallocate(void *block, size_t size) {
    return size > PTRDIFF_MAX ? NULL : realloc(block, size);
}
#endif
