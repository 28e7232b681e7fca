/* Adds to wasi-libc's header the functions of ../../permissions.c, as ../unistd.h does. */
#include_next <sys/stat.h>

#ifndef MEMSEG_LIBC_SYS_STAT_H
#define MEMSEG_LIBC_SYS_STAT_H

#ifdef __cplusplus
extern "C" {
#endif

int(chmod)(const char *, mode_t);
int(fchmod)(int, mode_t);
mode_t(umask)(mode_t);

#ifdef __cplusplus
}
#endif

#endif
