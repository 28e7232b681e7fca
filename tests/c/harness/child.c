#include "child.h"

#include "test.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static void read_to_end(int file, char *text, size_t capacity) {
    char overflow[4096];
    size_t length = 0;
    for (ssize_t count = 1; count > 0 && length < capacity - 1; length += (size_t)count) {
        count = read(file, text + length, capacity - 1 - length);
        CHECK(count >= 0);
    }
    text[length] = '\0';
    while (read(file, overflow, sizeof overflow) > 0) continue;
}

void child_run(int (*body)(void *context), void *context, child_result *result) {
    int ends[2];
    int status;
    CHECK_EQ(pipe(ends), 0);
    fflush(NULL);
    const pid_t child = fork();
    CHECK(child >= 0);
    if (child == 0) {
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        dup2(ends[1], STDERR_FILENO);
        exit(body(context));
    }
    close(ends[1]);
    read_to_end(ends[0], result->errors, sizeof result->errors);
    close(ends[0]);
    CHECK_EQ(waitpid(child, &status, 0), child);
    result->exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    result->signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
}
