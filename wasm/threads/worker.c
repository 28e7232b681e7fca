/* A stack and thread-local storage for each further instance on a shared memory.
 *
 *   mseg_status mseg_thread_join(void);    the instance's first call, in place of _initialize
 *   mseg_status mseg_thread_leave(void);   its last, unless that is MSEG_ERR_BUSY
 *
 * A new instance starts with the first one's stack pointer, so it may run no C at all until it has
 * a stack of its own. To allocate that, and to free it, it takes its turn on a spare stack. */
#include "../../src/core.h"
#include "../heap/layers.h"

#define SPARE_STACK_SIZE 2048
#define QUOTED(text) #text
#define EXPANDED(macro) QUOTED(macro)

enum { STACK_ALIGNMENT = 16 };

/* The only overflow check in a module to which Binaryen has not added its check of the stack
 * pointer. */
static const uint64_t stack_guard = UINT64_C(0xfdfdfdfdfdfdfdfd);

/* The guard, the stack, and then the thread-local storage. NULL in the first instance. */
static MSEG__THREAD_LOCAL unsigned char *worker_block;

_Alignas(STACK_ALIGNMENT) unsigned char mseg__spare_stack[SPARE_STACK_SIZE];
uint32_t mseg__spare_stack_lock;
/* The stack pointer of the instance whose turn it is: before the turn, and then for after it. */
uintptr_t mseg__own_stack;

void __wasm_init_tls(void *storage); /* NOLINT(bugprone-reserved-identifier): the linker's. */

/* Not inlined, or the address of a thread-local could be worked out before there is one. */
__attribute__((noinline)) static void remember_block(unsigned char *block) {
    worker_block = block;
}

/* The first stack starts at address 0, so the pointer that an instance starts with is its size. */
mseg_status mseg__join_on_spare_stack(void) {
    const size_t tls_alignment = __builtin_wasm_tls_align();
    const size_t alignment = tls_alignment > STACK_ALIGNMENT ? tls_alignment : STACK_ALIGNMENT;
    const size_t top = (sizeof stack_guard + mseg__own_stack + alignment - 1) & ~(alignment - 1);
    unsigned char *const block =
        mseg__os_allocate(top + __builtin_wasm_tls_size(), alignment, false);
    if (!block) return MSEG_ERR_MEMORY;
    memcpy(block, &stack_guard, sizeof stack_guard);
    __wasm_init_tls(block + top);
    remember_block(block);
    mseg__own_stack = (uintptr_t)(block + top);
    return MSEG_OK;
}

mseg_status mseg__leave_on_spare_stack(void) {
    const mseg__thread_state *const thread = mseg__this_thread();
    unsigned char *const block = worker_block;
    if (!block) return MSEG_ERR_UNSUPPORTED;
    const bool within_a_call = mseg__own_stack != (uintptr_t)__builtin_wasm_tls_base();
    if (within_a_call || (thread && thread->open_arenas > 0)) return MSEG_ERR_BUSY;
    const bool overflowed = memcmp(block, &stack_guard, sizeof stack_guard) != 0;
    mseg__thread_exit();
    if (mseg__stop_watching) mseg__stop_watching();
    /* After an overflow, the allocator's own words below the block cannot be trusted. */
    if (!overflowed) mseg__os_free(block);

    /* Any C that the instance still runs traps, instead of writing to what was freed. */
    mseg__own_stack = 0;
    __asm__ volatile(".globaltype __tls_base, i32\n"
                     "i32.const -65536\n"
                     "global.set __tls_base\n" ::
                         : "memory");
    return overflowed ? MSEG_ERR_CORRUPT : MSEG_OK;
}

/* In assembly, since C may touch the stack before its first statement. */
/* clang-format off */
#define ON_SPARE_STACK(name, body)                                       \
    __asm__(".globaltype __stack_pointer, i32\n"                         \
            ".functype " #body " () -> (i32)\n"                          \
            ".section .text." #name ",\"\",@\n"                          \
            ".globl " #name "\n"                                         \
            #name ":\n"                                                  \
            ".functype " #name " () -> (i32)\n"                          \
            "loop\n"                                                     \
            "  i32.const mseg__spare_stack_lock\n"                       \
            "  i32.const 1\n"                                            \
            "  i32.atomic.rmw.xchg 0\n"                                  \
            "  br_if 0\n"                                                \
            "end_loop\n"                                                 \
            "i32.const mseg__own_stack\n"                                \
            "global.get __stack_pointer\n"                               \
            "i32.store 0\n"                                              \
            "i32.const mseg__spare_stack+" EXPANDED(SPARE_STACK_SIZE) "\n" \
            "global.set __stack_pointer\n"                               \
            "call " #body "\n"                                           \
            "i32.const mseg__own_stack\n"                                \
            "i32.load 0\n"                                               \
            "global.set __stack_pointer\n"                               \
            "i32.const mseg__spare_stack_lock\n"                         \
            "i32.const 0\n"                                              \
            "i32.atomic.store 0\n"                                       \
            "end_function\n")
/* clang-format on */

ON_SPARE_STACK(mseg_thread_join, mseg__join_on_spare_stack);
ON_SPARE_STACK(mseg_thread_leave, mseg__leave_on_spare_stack);
