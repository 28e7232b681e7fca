/* Waiting for another thread. */
#include "../system.h"

#include "../platform.h"

#ifdef MSEG__POSIX
#include <pthread.h>
#include <sched.h>
#include <time.h>

bool mseg__os_relax(unsigned turns) {
    if (turns >= MSEG__TURNS_BEFORE_SLEEPING) {
        /* Sleeping is a cancellation point, and the caller is halfway through something. */
        int cancel_state;
        pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &cancel_state);
        nanosleep(&(struct timespec){.tv_nsec = 1000}, NULL);
        pthread_setcancelstate(cancel_state, &cancel_state);
    } else if (turns >= MSEG__TURNS_BEFORE_YIELDING) {
        sched_yield();
    }
    return true;
}
#endif
