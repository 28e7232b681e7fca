/* Between the harness and a target. target_native.c and target_wasm.c each define test_heap and
 * its two companions, test_catch, test_throw and what is declared here. */
#ifndef MEMSEG_TEST_TARGET_H
#define MEMSEG_TEST_TARGET_H

#include "test.h"

/* Whether a borrow of a test_heap segment can be direct. */
extern const bool test_heap_is_lent;

/* Ends the test as failed. */
__attribute__((noreturn)) void test_abort(const char *message);

/* ---- The harness's, for the target to call. Tests are in the order of their names. ---- */

size_t test_count(void);
/* "file/sentence", until the next call. */
const char *test_name(size_t index);
/* Returns only if the test passed. */
void test_run(size_t index);

#endif
