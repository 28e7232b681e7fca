#include <errno.h>
#include <memseg/memseg.h>
#include <stdlib.h>

mseg_status fill_with_sevens(mseg_segment segment) {
    return mseg_fill(segment, 7);
}

/* Takes about `kibibytes` of the stack, and returns that number. */
int use_stack(int kibibytes) {
    volatile char frame[1024];
    frame[kibibytes % 1024] = 1;
    if (kibibytes <= 0) return 0;
    const int below = use_stack(kibibytes - 1);
    return below + frame[kibibytes % 1024];
}

/* Whether this file's errno is the one that the C library sets. */
int sees_errno(void) {
    errno = 0;
    (void)strtol("99999999999999999999", NULL, 10);
    return errno == ERANGE;
}
