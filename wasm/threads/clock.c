/* Each worker reads its own timer, and those timers agree only roughly. So the monotonic clock
 * never returns less than any thread has already seen. The linker redirects every reading here. */
#include <stdbool.h>
#include <wasi/api.h>

__wasi_errno_t __real___wasi_clock_time_get(__wasi_clockid_t clock, __wasi_timestamp_t precision,
                                            __wasi_timestamp_t *time);

__wasi_errno_t __wrap___wasi_clock_time_get(__wasi_clockid_t clock, __wasi_timestamp_t precision,
                                            __wasi_timestamp_t *time) {
    static __wasi_timestamp_t latest;
    const __wasi_errno_t error = __real___wasi_clock_time_get(clock, precision, time);
    if (error || clock != __WASI_CLOCKID_MONOTONIC) return error;
    __wasi_timestamp_t seen = __atomic_load_n(&latest, __ATOMIC_SEQ_CST);
    while (seen < *time && !__atomic_compare_exchange_n(&latest, &seen, *time, true,
                                                        __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST)) {
    }
    if (seen > *time) *time = seen;
    return 0;
}
