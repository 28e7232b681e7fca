/* A library that takes locks, but starts no thread. */
#include <errno.h>
#include <pthread.h>
#include <stddef.h>

static pthread_key_t key;
static int starts;

static void start(void) {
    starts += pthread_key_create(&key, NULL) == 0;
}

/* The line of the first check that fails, or 0. */
int first_surprise(void) {
#define CHECK(condition) \
    if (!(condition)) return __LINE__
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    CHECK(pthread_once(&once, start) == 0);
    CHECK(pthread_once(&once, start) == 0 && starts == 1);
    CHECK(pthread_getspecific(key) == NULL);
    CHECK(pthread_setspecific(key, &starts) == 0 && pthread_getspecific(key) == &starts);
    CHECK(pthread_key_delete(key) == 0);

    static pthread_mutex_t plain = PTHREAD_MUTEX_INITIALIZER;
    CHECK(pthread_mutex_lock(&plain) == 0 && pthread_mutex_trylock(&plain) == EBUSY);
    CHECK(pthread_mutex_unlock(&plain) == 0 && pthread_mutex_destroy(&plain) == 0);

    pthread_mutexattr_t attributes;
    pthread_mutex_t nested;
    CHECK(pthread_mutexattr_init(&attributes) == 0);
    CHECK(pthread_mutexattr_settype(&attributes, PTHREAD_MUTEX_RECURSIVE) == 0);
    CHECK(pthread_mutex_init(&nested, &attributes) == 0);
    CHECK(pthread_mutexattr_destroy(&attributes) == 0);
    for (int i = 0; i < 2; i++) CHECK(pthread_mutex_lock(&nested) == 0);
    for (int i = 0; i < 2; i++) CHECK(pthread_mutex_unlock(&nested) == 0);
    CHECK(pthread_mutex_unlock(&nested) == EPERM);

    pthread_rwlock_t shared;
    CHECK(pthread_rwlock_init(&shared, NULL) == 0);
    for (int i = 0; i < 2; i++) CHECK(pthread_rwlock_rdlock(&shared) == 0);
    for (int i = 0; i < 2; i++) CHECK(pthread_rwlock_unlock(&shared) == 0);
    CHECK(pthread_rwlock_wrlock(&shared) == 0 && pthread_rwlock_rdlock(&shared) == EDEADLK);
    CHECK(pthread_rwlock_unlock(&shared) == 0 && pthread_rwlock_destroy(&shared) == 0);

    pthread_cond_t ready;
    CHECK(pthread_cond_init(&ready, NULL) == 0 && pthread_cond_signal(&ready) == 0);
    CHECK(pthread_cond_broadcast(&ready) == 0 && pthread_cond_destroy(&ready) == 0);
    CHECK(pthread_equal(pthread_self(), pthread_self()));
    return 0;
}
