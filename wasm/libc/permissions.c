/* WASI has no users and no permissions, but portable libraries such as FLAC assume that any system
 * other than Windows does. So there is one user, and changing a file's owner or mode fails. The
 * functions are weak, so that a library can have its own. */
#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

#define WEAK __attribute__((weak))

static int unsupported(void) {
    errno = ENOSYS;
    return -1;
}

WEAK int chmod(const char *path, mode_t mode) {
    (void)path, (void)mode;
    return unsupported();
}

WEAK int fchmod(int file, mode_t mode) {
    (void)file, (void)mode;
    return unsupported();
}

WEAK int chown(const char *path, uid_t user, gid_t group) {
    (void)path, (void)user, (void)group;
    return unsupported();
}

WEAK int fchown(int file, uid_t user, gid_t group) {
    (void)file, (void)user, (void)group;
    return unsupported();
}

WEAK mode_t umask(mode_t mask) {
    static mode_t current = S_IWGRP | S_IWOTH;
    const mode_t previous = current;
    current = mask & (S_IRWXU | S_IRWXG | S_IRWXO);
    return previous;
}

WEAK uid_t getuid(void) {
    return 0;
}

WEAK uid_t geteuid(void) {
    return 0;
}

WEAK gid_t getgid(void) {
    return 0;
}

WEAK gid_t getegid(void) {
    return 0;
}
