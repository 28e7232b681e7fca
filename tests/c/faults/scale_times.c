/* Prints the time for each item at full scale and at a tenth of it. It passes no judgement. */
#include <memseg/memseg.h>

#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { MOST_ARENAS = 100000, RUNS = 5 };

static mseg_status cycle(size_t count) {
    for (size_t i = 0; i < count; i++) {
        mseg_arena arena;
        mseg_segment segment;
        MSEG_TRY(mseg_arena_open(NULL, &arena));
        MSEG_TRY(mseg_allocate(arena, 64, 8, &segment));
        MSEG_TRY(mseg_arena_close(arena));
    }
    return MSEG_OK;
}

static mseg_status allocate(size_t count) {
    mseg_arena arena;
    mseg_segment segment;
    MSEG_TRY(mseg_arena_open(NULL, &arena));
    for (size_t i = 0; i < count; i++) MSEG_TRY(mseg_allocate(arena, 64, 8, &segment));
    return mseg_arena_close(arena);
}

static mseg_status keep_open(size_t count) {
    static mseg_arena arenas[MOST_ARENAS];
    mseg_segment segment;
    for (size_t i = 0; i < count; i++) {
        MSEG_TRY(mseg_arena_open(NULL, &arenas[i]));
        MSEG_TRY(mseg_allocate(arenas[i], 64, 8, &segment));
    }
    for (size_t i = 0; i < count; i++) MSEG_TRY(mseg_arena_close(arenas[i]));
    return MSEG_OK;
}

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e9 + (double)time.tv_nsec;
}

/* Each run has a new process, so that none finds the pages or the slots of the one before. */
static double nanoseconds_each(mseg_status (*work)(size_t count), size_t count) {
    double best = 0;
    for (int run = 0; run < RUNS; run++) {
        int status = 1;
        fflush(stdout);
        const double start = now();
        if (fork() == 0) _exit((int)work(count));
        if (wait(&status) < 0 || status != 0) exit(EXIT_FAILURE);
        const double time = now() - start;
        if (run == 0 || time < best) best = time;
    }
    return best / (double)count;
}

static void measure(const char *what, mseg_status (*work)(size_t count), size_t count) {
    const double tenth = nanoseconds_each(work, count / 10);
    const double full = nanoseconds_each(work, count);
    printf("%8zu %-30s %6.1f ns each, %6.1f at a tenth: %.2fx\n", count, what, full, tenth,
           full / tenth);
}

int main(void) {
    measure("open, allocate, close cycles", cycle, 10000000);
    measure("live 64-byte allocations", allocate, 1000000);
    measure("open arenas", keep_open, MOST_ARENAS);
    return 0;
}
