#include "team.h"

#include <stdlib.h>
#include <time.h>
#include <unistd.h>

typedef struct team_member {
    pthread_t thread;
    size_t index;
    void (*body)(size_t member, void *context);
    void *context;
    const bool *go;
} team_member;

size_t team_size(void) {
#ifdef _WIN32
    const long wanted = pthread_num_processors_np() + 4;
#else
    const long wanted = sysconf(_SC_NPROCESSORS_ONLN) + 4;
#endif
    return wanted < TEAM_LIMIT ? (size_t)wanted : TEAM_LIMIT;
}

static void *run_member(void *context) {
    const team_member *const member = context;
    flag_await(member->go);
    member->body(member->index, member->context);
    return NULL;
}

void team_run(size_t count, void (*body)(size_t member, void *context), void *context) {
    team_member members[TEAM_LIMIT];
    bool go = false;
    CHECK(count <= TEAM_LIMIT);
    for (size_t i = 0; i < count; i++) {
        members[i] = (team_member){.index = i, .body = body, .context = context, .go = &go};
        members[i].thread = thread_start(run_member, &members[i]);
    }
    flag_raise(&go);
    for (size_t i = 0; i < count; i++) thread_join(members[i].thread);
}

pthread_t thread_start(void *(*body)(void *context), void *context) {
    pthread_t thread;
    CHECK_EQ(pthread_create(&thread, NULL, body, context), 0);
    return thread;
}

void thread_join(pthread_t thread) {
    CHECK_EQ(pthread_join(thread, NULL), 0);
}

/* NOLINTNEXTLINE(readability-non-const-parameter): the builtin writes through it. */
void flag_raise(bool *flag) {
    __atomic_store_n(flag, true, __ATOMIC_RELEASE);
}

bool flag_is_raised(const bool *flag) {
    return __atomic_load_n(flag, __ATOMIC_ACQUIRE);
}

void flag_await(const bool *flag) {
#ifdef _WIN32
    enum { NAP_NANOSECONDS = 1000000 }; /* a shorter one is no nap at all */
#else
    enum { NAP_NANOSECONDS = 200000 };
#endif
    enum { NAPS_IN_A_MINUTE = 60 * (1000000000 / NAP_NANOSECONDS) };
    for (size_t naps = 0; !flag_is_raised(flag); naps++) {
        CHECK(naps < NAPS_IN_A_MINUTE);
        nanosleep(&(struct timespec){.tv_nsec = NAP_NANOSECONDS}, NULL);
    }
}

void flag_cleanup(void *context) {
    flag_raise(context);
}

size_t setting(const char *name, size_t otherwise) {
    const char *const text = getenv(name);
    if (!text) return otherwise;
    char *end;
    const size_t value = strtoul(text, &end, 10);
    if (*text < '0' || *text > '9' || *end) {
        test_fail(__FILE__, __LINE__, "%s is \"%s\", which is not a count", name, text);
    }
    return value;
}

/* Knuth's 64-bit linear congruence, whose high half is random enough. */
uint32_t random_below(uint64_t *state, uint32_t bound) {
    *state = *state * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (uint32_t)(((*state >> 32) * bound) >> 32);
}

mseg_arena shared_arena(void) {
    return test_arena(&(mseg_arena_options){.shared = true});
}
