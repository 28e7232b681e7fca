#include "barrier.h"

#include "../team.h"

#include <dlfcn.h>
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>

/* From <linux/membarrier.h>, which not every C library ships. */
enum { MEMBARRIER_CMD_QUERY = 0, MEMBARRIER_CMD_PRIVATE_EXPEDITED = 1 << 3 };

static bool refused;
static size_t successes;
static long (*real_syscall)(long number, ...);

__attribute__((constructor)) static void find_real_syscall(void) {
    *(void **)&real_syscall = dlsym(RTLD_NEXT, "syscall");
}

/* Takes the place of the C library's, for a static or a shared memseg. */
long syscall(long number, ...) {
    va_list list;
    va_start(list, number);
    const int command = va_arg(list, int);
    va_end(list);
    CHECK_EQ(number, SYS_membarrier);
    if (flag_is_raised(&refused)) {
        errno = EPERM;
        return -1;
    }
    const long result = real_syscall(number, command, 0, 0);
    if (result == 0) __atomic_add_fetch(&successes, 1, __ATOMIC_RELAXED);
    return result;
}

void barrier_refuse(void) {
    flag_raise(&refused);
}

size_t barrier_count(void) {
    return __atomic_load_n(&successes, __ATOMIC_RELAXED);
}

bool barrier_is_there(void) {
    const long commands = syscall(SYS_membarrier, MEMBARRIER_CMD_QUERY);
    if (commands > 0 && commands & MEMBARRIER_CMD_PRIVATE_EXPEDITED) return true;
    const char *const ci = getenv("CI");
    (void)fputs("!!! COULD NOT RUN: membarrier is missing, or an earlier test refused it\n",
                stderr);
    CHECK(!ci || strcmp(ci, "true") != 0);
    return false;
}
