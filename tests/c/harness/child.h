/* Child processes, for what ends a program or needs a fresh one. Native targets only. */
#ifndef MEMSEG_TEST_CHILD_H
#define MEMSEG_TEST_CHILD_H

typedef struct child_result {
    int exit_code;      /* -1 if a signal ended it */
    int signal;         /* 0 if it exited */
    char errors[16384]; /* the start of its standard error */
} child_result;

/* Forks, and the child exits with what `body` returns. The caller must have no other thread. On
 * Windows, a test that calls this must be run by its name, and may call it once. */
void child_run(int (*body)(void *context), void *context, child_result *result);

#define CHECK_SAYS(result, text)   \
    (strstr((result).errors, text) \
         ? (void)0                 \
         : test_fail(__FILE__, __LINE__, "no \"%s\" in: %s", text, (result).errors))

#endif
