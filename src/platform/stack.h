/* Running out of a Wasm engine's stack before an operation, and not in the middle of it.
 *
 * Wasm shares its call stack with JavaScript. Any call can overflow it, which throws through the C
 * frames, and JavaScript may catch that and go on. A lock or a hold that those frames had would
 * stay taken for ever. So an operation first uses more stack than the rest of it will. */
#ifndef MEMSEG_PLATFORM_STACK_H
#define MEMSEG_PLATFORM_STACK_H

/* In units of 2 KiB. Each covers the probes that are made inside it, and the frames between. */
typedef enum mseg__stack_need {
    MSEG__STACK_FOR_LOCK = 1,
#ifdef __wasm_atomics__
    MSEG__STACK_FOR_OPERATION = 3,
#else
    MSEG__STACK_FOR_OPERATION = 1, /* without threads there are no locks */
#endif
    MSEG__STACK_FOR_NESTED_OPERATION = MSEG__STACK_FOR_OPERATION + 1,
} mseg__stack_need;

#ifdef __wasm__
void mseg__os_probe_stack(mseg__stack_need need);
#else
static inline void mseg__os_probe_stack(mseg__stack_need need) {
    (void)need;
}
#endif

#endif
