/* A failed assertion. wasi-libc's own calls fprintf, which is 15 KB of a module that never prints.
 */
#include <stdlib.h>
#include <string.h>
#include <wasi/api.h>

enum { STANDARD_ERROR = 2 };

__attribute__((weak)) _Noreturn void __assert_fail(const char *condition, const char *file,
                                                   int line, const char *function) {
    char number[sizeof "4294967295"] = "", *digits = number + sizeof number - 1;
    for (unsigned rest = (unsigned)line; rest > 0; rest /= 10) *--digits = (char)('0' + rest % 10);
    const char *const pieces[] = {
        "Assertion failed: ", condition, " (", file, ": ", function, ": ", digits, ")\n"};
#pragma clang loop unroll(disable)
    for (size_t i = 0; i < sizeof pieces / sizeof *pieces; i++) {
        __wasi_size_t written;
        const __wasi_ciovec_t piece = {(const uint8_t *)pieces[i], strlen(pieces[i])};
        if (__wasi_fd_write(STANDARD_ERROR, &piece, 1, &written) != 0) break;
    }
    abort();
}
