/* For a wasi-libc that has no such header. The compiler turns each call into Wasm's exception
 * handling and the functions of ../setjmp.c. */
#ifndef MEMSEG_LIBC_SETJMP_H
#define MEMSEG_LIBC_SETJMP_H

#ifdef __cplusplus
extern "C" {
#endif

/* As large as Emscripten's, so that a struct which holds one has the same layout there. */
typedef struct __jmp_buf_tag {
    unsigned long __words[39];
} jmp_buf[1], sigjmp_buf[1];

__attribute__((__returns_twice__)) int setjmp(jmp_buf place);
__attribute__((__noreturn__)) void longjmp(jmp_buf place, int value);

#ifdef __cplusplus
}
#endif

#define setjmp setjmp
/* WASI has no mask of signals to save. */
#define _setjmp setjmp
#define _longjmp longjmp
#define sigsetjmp(place, saves_mask) setjmp(place)
#define siglongjmp longjmp

#endif
