/* The functions of standard C that wasi-libc declares and does not define. They fail as the
 * standard allows on a system with no shell and no temporary files. Weak, so that a library can
 * have its own. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

__attribute__((weak)) int system(const char *command) {
    if (!command) return 0;
    errno = ENOSYS;
    return -1;
}

__attribute__((weak)) FILE *tmpfile(void) {
    errno = ENOSYS;
    return NULL;
}

__attribute__((weak)) char *tmpnam(char *name) {
    (void)name;
    return NULL;
}
