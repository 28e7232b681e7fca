/* For a module with THREADS: a pthread does what JavaScript asks, while the main thread goes on. */
#include <memseg/memseg.h>
#include <pthread.h>

static mseg_segment target;
static int outcome;

static void *fill_target(void *unused) {
    (void)unused;
    __atomic_store_n(&outcome, (int)mseg_fill(target, 9), __ATOMIC_RELEASE);
    return NULL;
}

mseg_status start_fill(mseg_segment segment) {
    pthread_t thread;
    target = segment;
    outcome = -1;
    if (pthread_create(&thread, NULL, fill_target, NULL) != 0) return MSEG_ERR_MEMORY;
    pthread_detach(thread);
    return MSEG_OK;
}

/* The status of the fill, or -1 until there is one. */
int fill_outcome(void) {
    return __atomic_load_n(&outcome, __ATOMIC_ACQUIRE);
}
