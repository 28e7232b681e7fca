/* Goes in front of wasi-libc's header. That one makes errno thread-local under shared memory, but
 * the library was compiled with a single errno, and the two do not link. Versions differ in which
 * header declares it, so this leaves their declaration unused and reaches the symbol by another. */
#pragma clang system_header

#include_next <errno.h>

extern int mseg__errno __asm__("errno");
#undef errno
#define errno mseg__errno
