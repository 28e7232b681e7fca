/* Adds to wasi-libc's header the functions of ../permissions.c. The names are in parentheses, in
 * case a library has defined them as macros. */
#include_next <unistd.h>

#ifndef MEMSEG_LIBC_UNISTD_H
#define MEMSEG_LIBC_UNISTD_H

#ifdef __cplusplus
extern "C" {
#endif

int(chown)(const char *, uid_t, gid_t);
int(fchown)(int, uid_t, gid_t);
uid_t(getuid)(void);
uid_t(geteuid)(void);
gid_t(getgid)(void);
gid_t(getegid)(void);

#ifdef __cplusplus
}
#endif

#endif
