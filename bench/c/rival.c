/* A second thread that competes with the one being timed. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */
#include "bench.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>

static pthread_t rival;
static void (*rival_work)(void);
static atomic_bool rival_runs;

static void *run_rival(void *unused) {
    rival_work();
    rival_runs = true;
    while (rival_runs) rival_work();
    return unused;
}

/* Left to itself, the scheduler can take longer than a sample to move a new thread off this core.
 */
static void avoid_this_core(pthread_attr_t *attributes) {
#ifdef __GLIBC__
    cpu_set_t cores;
    if (sched_getaffinity(0, sizeof cores, &cores) != 0 || CPU_COUNT(&cores) < 2) return;
    CPU_CLR((size_t)sched_getcpu(), &cores);
    pthread_attr_setaffinity_np(attributes, sizeof cores, &cores);
#else
    (void)attributes;
#endif
}

void bench_start_rival(void (*work)(void)) {
    const uint64_t start = bench_now();
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    avoid_this_core(&attributes);
    rival_work = work;
    if (pthread_create(&rival, &attributes, run_rival, NULL) != 0) bench_fail("no second thread");
    pthread_attr_destroy(&attributes);
    while (!rival_runs) sched_yield();
    bench_discount(bench_now() - start);
}

void bench_stop_rival(void) {
    const uint64_t start = bench_now();
    rival_runs = false;
    pthread_join(rival, NULL);
    bench_discount(bench_now() - start);
}
