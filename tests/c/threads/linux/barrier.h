/* Stands between memseg and the membarrier system call, to count it or refuse it as a sandbox
 * would. A seccomp filter would be closer still, but qemu-user has none. */
#ifndef MEMSEG_TEST_BARRIER_H
#define MEMSEG_TEST_BARRIER_H

#include <stdbool.h>
#include <stddef.h>

/* From now on the call fails with EPERM. Memseg remembers that, so it cannot be undone. */
void barrier_refuse(void);

/* How many calls have succeeded. */
size_t barrier_count(void);

/* Whether the call works. If not, says that the test cannot run, and fails it when CI=true. */
bool barrier_is_there(void);

#endif
