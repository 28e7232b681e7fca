/* Linked into a program under test. Its output goes to a pipe, which stdio would buffer in blocks,
 * and so a crash would lose the last lines that it printed. */
#include <stdio.h>

__attribute__((constructor)) static void flush_each_line(void) {
    static char buffer[BUFSIZ];
    (void)setvbuf(stdout, buffer, _IOLBF, sizeof buffer);
}
