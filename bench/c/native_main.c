/* Answers the requests of bench/lib/session.js, a line for a line. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */
#include "bench.h"

#include <inttypes.h>
#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

void bench_fail(const char *why) {
    (void)fprintf(stderr, "the workload failed: %s\n", why);
    _Exit(1);
}

static uint64_t now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (uint64_t)time.tv_sec * 1000000000U + (uint64_t)time.tv_nsec;
}

static pthread_t rival;
static void (*rival_work)(void);
static atomic_bool rival_runs;
static uint64_t untimed; /* spent starting and stopping the rival */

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
    const uint64_t start = now();
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    avoid_this_core(&attributes);
    rival_work = work;
    if (pthread_create(&rival, &attributes, run_rival, NULL) != 0) bench_fail("no second thread");
    pthread_attr_destroy(&attributes);
    while (!rival_runs) sched_yield();
    untimed += now() - start;
}

void bench_stop_rival(void) {
    const uint64_t start = now();
    rival_runs = false;
    pthread_join(rival, NULL);
    untimed += now() - start;
}

static const char *next_word(void) {
    return strtok(NULL, " \n");
}

static size_t number(const char *word) {
    if (!word) bench_fail("a request lacks a number");
    return (size_t)strtoull(word, NULL, 10);
}

static void answer_open(void) {
    const char *const name = next_word();
    printf("%zu", bench_open(name, number(next_word())));
    for (size_t i = 0; bench_variant_name(i); i++) printf(" %s", bench_variant_name(i));
}

static void answer_time(void) {
    for (const char *word = next_word(); word; word = next_word()) {
        const size_t variant = number(word);
        const size_t turns = number(next_word());
        untimed = 0;
        const uint64_t start = now();
        bench_run(variant, turns);
        printf("%" PRIu64 " ", now() - start - untimed);
    }
}

int main(void) {
    char *line = NULL;
    size_t capacity = 0;
    while (getline(&line, &capacity, stdin) > 1) {
        const char *const request = strtok(line, " \n");
        if (strcmp(request, "open") == 0) answer_open();
        if (strcmp(request, "check") == 0) printf("%" PRIu64, bench_check(number(next_word())));
        if (strcmp(request, "time") == 0) answer_time();
        putchar('\n');
        (void)fflush(stdout);
    }
    free(line);
    return 0;
}
