/* The process-wide barrier, which of these systems only Linux has. */
#include "../system.h"

#include "../platform.h"

#ifdef MSEG__POSIX
#ifdef __linux__
#include <pthread.h>
#include <sys/syscall.h>
#include <unistd.h>
#endif

#ifdef SYS_membarrier
/* From <linux/membarrier.h>, which not every C library ships. */
enum { PRIVATE_EXPEDITED = 1 << 3, REGISTER_PRIVATE_EXPEDITED = 1 << 4 };

static bool barrier_works;

bool mseg__os_barrier(void) {
    return syscall(SYS_membarrier, PRIVATE_EXPEDITED, 0, 0) == 0;
}

static void register_barrier(void) {
    barrier_works =
        syscall(SYS_membarrier, REGISTER_PRIVATE_EXPEDITED, 0, 0) == 0 && mseg__os_barrier();
}

bool mseg__os_has_barrier(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, register_barrier);
    return barrier_works;
}
#else
bool mseg__os_has_barrier(void) {
    return false;
}

bool mseg__os_barrier(void) {
    return false;
}
#endif
#endif
