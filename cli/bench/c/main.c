/* Answers the requests of cli/bench/child-session.js, a line for a line. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */
#include "workload.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

void bench_fail(const char *why) {
    (void)fprintf(stderr, "the workload failed: %s\n", why);
    _Exit(1);
}

uint64_t bench_now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (uint64_t)time.tv_sec * 1000000000U + (uint64_t)time.tv_nsec;
}

static uint64_t untimed;

void bench_discount(uint64_t nanoseconds) {
    untimed += nanoseconds;
}

static FILE *answers;

static const char *next_word(void) {
    return strtok(NULL, " \n");
}

static size_t number(const char *word) {
    if (!word) bench_fail("a request lacks a number");
    return (size_t)strtoull(word, NULL, 10);
}

static void answer_open(void) {
    const char *const name = next_word();
    fprintf(answers, "%zu", bench_open(name, number(next_word())));
    for (size_t i = 0; bench_variant_name(i); i++) fprintf(answers, " %s", bench_variant_name(i));
}

static void answer_time(void) {
    for (const char *word = next_word(); word; word = next_word()) {
        const size_t variant = number(word);
        const size_t turns = number(next_word());
        untimed = 0;
        const uint64_t start = bench_now();
        bench_run(variant, turns);
        fprintf(answers, "%" PRIu64 " ", bench_now() - start - untimed);
    }
}

int main(void) {
    /* What a workload prints goes to standard error, where it cannot be taken for an answer. */
    const int output = dup(STDOUT_FILENO);
    answers = output < 0 ? NULL : fdopen(output, "w");
    if (!answers || dup2(STDERR_FILENO, STDOUT_FILENO) < 0) bench_fail("no standard output");
    (void)setvbuf(stdout, NULL, _IONBF, 0);
    char *line = NULL;
    size_t capacity = 0;
    while (getline(&line, &capacity, stdin) > 1) {
        const char *const request = strtok(line, " \n");
        if (strcmp(request, "open") == 0) answer_open();
        if (strcmp(request, "check") == 0)
            fprintf(answers, "%" PRIu64, bench_check(number(next_word())));
        if (strcmp(request, "time") == 0) answer_time();
        fputc('\n', answers);
        (void)fflush(answers);
    }
    free(line);
    return 0;
}
