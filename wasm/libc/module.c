/* Replaces two functions of the C library that assume a process. The linker redirects them here
 * (wasm/flags.cmake), and drops each unless the module calls it. */
#include <stdio.h>
#include <stdio_ext.h>
#include <unistd.h>

int __real___towrite(FILE *stream);

/* This runs before a stream's first write. A module never exits, so a partial line would never be
 * flushed. Standard output is therefore unbuffered, unless C has asked for full buffering. */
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
