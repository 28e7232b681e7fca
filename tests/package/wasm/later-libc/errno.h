/* Stands in for the later versions of wasi-libc, which declare errno here and have no __errno.h. */
#ifndef LATER_LIBC_ERRNO_H
#define LATER_LIBC_ERRNO_H

#include <__errno_values.h>

extern _Thread_local int errno;
#define errno errno

#endif
