/* The locks, keys and `once` of include/pthread.h, for a module with one thread. Waiting for a lock
 * could never end, so it fails with EDEADLK. A module whose memory is shared gets none of these,
 * because they would not exclude its workers. They are weak, so that a library can have its own. */
#include <errno.h>
#include <pthread.h>
#include <stdbool.h>

#if defined(MEMSEG_LIBC_PTHREAD_H) && !defined(__wasm_atomics__)
#define WEAK __attribute__((weak))

/* The words of a mutex. A read-write lock has only a depth, which is WRITING for a writer. */
enum { DEPTH, TYPE };
enum { WRITING = -1, KEYS = 128 };

WEAK int pthread_mutexattr_init(pthread_mutexattr_t *attributes) {
    return pthread_mutexattr_settype(attributes, PTHREAD_MUTEX_DEFAULT);
}

WEAK int pthread_mutexattr_settype(pthread_mutexattr_t *attributes, int type) {
    attributes->__attr = (unsigned)type;
    return 0;
}

WEAK int pthread_mutexattr_destroy(pthread_mutexattr_t *attributes) {
    (void)attributes;
    return 0;
}

WEAK int pthread_mutex_init(pthread_mutex_t *mutex, const pthread_mutexattr_t *attributes) {
    mutex->__u.__i[DEPTH] = 0;
    mutex->__u.__i[TYPE] = attributes ? (int)attributes->__attr : PTHREAD_MUTEX_DEFAULT;
    return 0;
}

WEAK int pthread_mutex_trylock(pthread_mutex_t *mutex) {
    int *const words = mutex->__u.__i;
    if (words[DEPTH] > 0 && words[TYPE] != PTHREAD_MUTEX_RECURSIVE) return EBUSY;
    words[DEPTH]++;
    return 0;
}

WEAK int pthread_mutex_lock(pthread_mutex_t *mutex) {
    return pthread_mutex_trylock(mutex) ? EDEADLK : 0;
}

WEAK int pthread_mutex_unlock(pthread_mutex_t *mutex) {
    if (mutex->__u.__i[DEPTH] == 0) return EPERM;
    mutex->__u.__i[DEPTH]--;
    return 0;
}

WEAK int pthread_mutex_destroy(pthread_mutex_t *mutex) {
    return mutex->__u.__i[DEPTH] > 0 ? EBUSY : 0;
}

WEAK int pthread_rwlock_init(pthread_rwlock_t *lock, const pthread_rwlockattr_t *attributes) {
    (void)attributes;
    lock->__u.__i[DEPTH] = 0;
    return 0;
}

WEAK int pthread_rwlock_rdlock(pthread_rwlock_t *lock) {
    if (lock->__u.__i[DEPTH] == WRITING) return EDEADLK;
    lock->__u.__i[DEPTH]++;
    return 0;
}

WEAK int pthread_rwlock_wrlock(pthread_rwlock_t *lock) {
    if (lock->__u.__i[DEPTH] != 0) return EDEADLK;
    lock->__u.__i[DEPTH] = WRITING;
    return 0;
}

WEAK int pthread_rwlock_unlock(pthread_rwlock_t *lock) {
    int *const depth = &lock->__u.__i[DEPTH];
    if (*depth == 0) return EPERM;
    *depth = *depth == WRITING ? 0 : *depth - 1;
    return 0;
}

WEAK int pthread_rwlock_destroy(pthread_rwlock_t *lock) {
    return lock->__u.__i[DEPTH] != 0 ? EBUSY : 0;
}

/* Nothing can be waiting for a condition, so it has no state. */
static int ignore(pthread_cond_t *condition) {
    (void)condition;
    return 0;
}

WEAK int pthread_cond_signal(pthread_cond_t *condition) __attribute__((alias("ignore")));
WEAK int pthread_cond_broadcast(pthread_cond_t *condition) __attribute__((alias("ignore")));
WEAK int pthread_cond_destroy(pthread_cond_t *condition) __attribute__((alias("ignore")));

WEAK int pthread_cond_init(pthread_cond_t *condition, const pthread_condattr_t *attributes) {
    (void)attributes;
    return ignore(condition);
}

WEAK int pthread_cond_wait(pthread_cond_t *condition, pthread_mutex_t *mutex) {
    (void)condition, (void)mutex;
    /* Callers wait in a loop and ignore the result, so an error would only make them spin. */
    __builtin_trap();
}

WEAK int pthread_once(pthread_once_t *once, void (*run)(void)) {
    if (*once) return 0;
    run();
    *once = 1;
    return 0;
}

static struct {
    bool is_taken;
    const void *value;
} keys[KEYS];

/* The one thread never exits, so no destructor runs. */
WEAK int pthread_key_create(pthread_key_t *key, void (*destroy)(void *)) {
    (void)destroy;
    for (pthread_key_t i = 0; i < KEYS; i++) {
        if (keys[i].is_taken) continue;
        keys[i].is_taken = true;
        keys[i].value = NULL;
        *key = i;
        return 0;
    }
    return EAGAIN;
}

WEAK int pthread_key_delete(pthread_key_t key) {
    if (key >= KEYS) return EINVAL;
    keys[key].is_taken = false;
    return 0;
}

WEAK void *pthread_getspecific(pthread_key_t key) {
    return key < KEYS ? (void *)keys[key].value : NULL;
}

WEAK int pthread_setspecific(pthread_key_t key, const void *value) {
    if (key >= KEYS || !keys[key].is_taken) return EINVAL;
    keys[key].value = value;
    return 0;
}

WEAK pthread_t pthread_self(void) {
    return (pthread_t)keys;
}

WEAK int pthread_equal(pthread_t a, pthread_t b) {
    return a == b;
}
#endif
