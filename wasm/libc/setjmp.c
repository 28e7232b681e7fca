/* What LLVM's lowering of setjmp and longjmp calls. A longjmp throws a Wasm exception. Each
 * function that has called setjmp catches it, and asks whether the jmp_buf is one of its own. */
#include <stdint.h>

enum { LONGJMP_TAG = 1 };

/* The start of a jmp_buf. */
typedef struct place {
    uintptr_t owner;
    uint32_t label; /* which call of setjmp in its function, from 1 */
    struct {
        struct place *place;
        int value;
    } thrown;
} place;

void __wasm_longjmp(place *to, int value) {
    to->thrown.place = to;
    to->thrown.value = value ? value : 1;
    __builtin_wasm_throw(LONGJMP_TAG, &to->thrown);
}

#if __clang_major__ >= 22
/* Earlier compilers define the tag wherever they use it. */
__asm__(".weak __c_longjmp\n"
        ".tagtype __c_longjmp i32\n"
        "__c_longjmp:\n");
#endif

#if __clang_major__ >= 19
void __wasm_setjmp(place *here, uint32_t label, void *invocation) {
    here->owner = (uintptr_t)invocation;
    here->label = label;
}

uint32_t __wasm_setjmp_test(const place *to, void *invocation) {
    return to->owner == (uintptr_t)invocation ? to->label : 0;
}
#else
/* In this scheme each invocation allocates a table, whose address can identify the invocation. The
 * test receives only the first word of a jmp_buf, so that word points to the rest. */
typedef struct saved {
    const void *table;
    uint32_t label;
} saved;

void *saveSetjmp(place *here, uint32_t label, void *table, uint32_t size) {
    saved *const rest = (saved *)(here + 1);
    (void)size;
    *rest = (saved){table, label};
    here->owner = (uintptr_t)rest;
    return table;
}

uint32_t testSetjmp(const saved *rest, const void *table, uint32_t size) {
    (void)size;
    return rest->table == table ? rest->label : 0;
}

/* The table's size, which is never needed. */
uint32_t getTempRet0(void) {
    return 0;
}
#endif
