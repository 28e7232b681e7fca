/* What -fstack-protector needs, and an older wasi-libc lacks. Many libraries' builds turn it on.
 * The guard is constant, so that a module imports nothing for it, and its zero byte stops a string
 * from overwriting it with its own value. Both are weak, so that a library can have its own. */
#include <stdint.h>

__attribute__((weak)) uintptr_t __stack_chk_guard = 0xff0a0d00;

__attribute__((weak)) void __stack_chk_fail(void) {
    __builtin_trap();
}
