/* Thread-specific keys as Android makes them, with bit 31 set. The linker reroutes the calls. */
#include "../../../src/core.h"
#include "test.h"

#include <pthread.h>

#define MARK 0x80000000U

int __real_pthread_key_create(pthread_key_t *key, void (*destructor)(void *));
int __real_pthread_key_delete(pthread_key_t key);

static pthread_key_t last_created, last_deleted;

int __wrap_pthread_key_create(pthread_key_t *key, void (*destructor)(void *)) {
    const int error = __real_pthread_key_create(key, destructor);
    if (!error) last_created = *key |= MARK;
    return error;
}

int __wrap_pthread_key_delete(pthread_key_t key) {
    CHECK(key & MARK);
    last_deleted = key;
    return __real_pthread_key_delete(key & ~MARK);
}

TEST(copies_get_numbers_of_their_own_and_give_them_back_though_keys_have_a_high_bit) {
    const unsigned first = mseg__os_take_number(1024);
    const unsigned second = mseg__os_take_number(1024);
    CHECK(first != 0 && second != 0 && first != second);
    mseg__os_give_number(second);
    CHECK_EQ(last_deleted, last_created);
    last_deleted = 0;
    CHECK_EQ(mseg__os_take_number(1), 0);
    CHECK_EQ(last_deleted, last_created);
}
