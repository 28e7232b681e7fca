/* Threads for tests, natively and under Emscripten. */
#ifndef MEMSEG_TEST_TEAM_H
#define MEMSEG_TEST_TEAM_H

#include "test.h"

#include <pthread.h>

enum { TEAM_LIMIT = 32 };

/* More threads than there are cores, up to TEAM_LIMIT, so that some are stopped at any moment. */
size_t team_size(void);

/* Runs `body` on `count` new threads, which start together, and joins them. */
void team_run(size_t count, void (*body)(size_t member, void *context), void *context);

pthread_t thread_start(void *(*body)(void *context), void *context);
void thread_join(pthread_t thread);

/* A one-way signal between threads. It starts as false. */
void flag_raise(bool *flag);
bool flag_is_raised(const bool *flag);
void flag_await(const bool *flag);
/* Raises the flag that it is given. */
mseg_cleanup flag_cleanup;

/* The number in an environment variable, or `otherwise`. */
size_t setting(const char *name, size_t otherwise);

/* The next number below `bound` in the sequence that *state seeds. */
uint32_t random_below(uint64_t *state, uint32_t bound);

mseg_arena shared_arena(void);

#endif
