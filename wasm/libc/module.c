/* Where the C library's idea of a process does not fit a module. The linker sends two of its
 * functions here (wasm/flags.cmake), and drops each unless the module calls it. */
#include <stdio.h>
#include <stdio_ext.h>
#include <unistd.h>

int __real___towrite(FILE *stream);

/* It runs before a stream's first write. A module has no exit at which the rest of a line would be
 * flushed, so standard output has no buffer, unless C has asked for a full one. */
int __wrap___towrite(FILE *stream) {
    if (__flbf(stream) && fileno(stream) == STDOUT_FILENO) (void)setvbuf(stream, NULL, _IONBF, 0);
    return __real___towrite(stream);
}

/* The linker's error shows this name. */
int no_threads(void) __asm__("pthread_create, since a module cannot start a thread. Build the "
                             "library with its threads turned "
                             "off, or use memseg_add_module(THREADS) with Emscripten");

int __wrap_pthread_create(void *thread, const void *attributes, void *(*run)(void *),
                          void *context) {
    (void)thread, (void)attributes, (void)run, (void)context;
    return no_threads();
}
