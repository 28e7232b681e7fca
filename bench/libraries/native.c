/* Prints a workload's checksum, and the milliseconds of a warm run. */
#include "work.h"

#include <stdio.h>
#include <time.h>

static double now(void) {
    struct timespec time;
    (void)timespec_get(&time, TIME_UTC);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

int main(void) {
    (void)run();
    const double start = now();
    const uint32_t sum = run();
    printf("[%u, %f]\n", sum, now() - start);
    return 0;
}
