/* Takes the place of wasi-libc's header. That one makes errno thread-local under shared memory, but
 * the library was compiled with a single errno, and the two do not link. */
#ifndef MEMSEG_WASM_ERRNO_H
#define MEMSEG_WASM_ERRNO_H

#ifdef __cplusplus
extern "C" int errno;
#else
extern int errno;
#endif
#define errno errno

#endif
