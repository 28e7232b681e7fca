/* A thread's own variables, and learning that it ends, through the loader's thread-local storage.
 *
 * GCC emulates `__thread` here. That is slow, and the variables may be freed before the library
 * hears that their thread is ending. So under GCC the variable is put in the loader's section, and
 * found, by hand. */
#include "../system.h"

#include "../platform.h"

#ifdef _WIN32
#ifdef __clang__
__attribute__((noinline)) mseg__local *mseg__find_here(unsigned calls) {
    static __thread mseg__local here;
    return mseg__depending_on(calls, &here);
}
#elif defined(__x86_64__)
extern ULONG _tls_index; /* NOLINT(bugprone-reserved-identifier): the loader's. */

/* The linker sorts these by name, and only those before .tls$ZZZ are copied for each thread. */
__attribute__((section(".tls$MEMSEG"), used)) static mseg__local mseg__first_here = {0};

__attribute__((noinline)) mseg__local *mseg__find_here(unsigned calls) {
    unsigned char *const *blocks;
    uint32_t offset;
    /* The thread's environment block points at its storage for each module. */
    __asm__("movq %%gs:0x58, %0" : "=r"(blocks));
    __asm__("movl $mseg__first_here@secrel32, %0" : "=r"(offset) : "X"(&mseg__first_here));
    return mseg__depending_on(calls, (mseg__local *)(blocks[_tls_index] + offset));
}
#else
#error "On Windows, memseg needs Clang unless the processor is x86-64"
#endif

/* Unlike the callback of a fiber-local slot, this runs only when the thread itself ends. */
static void NTAPI on_loader_event(void *module, DWORD event, void *unused) {
    (void)module, (void)unused;
    if (event == DLL_THREAD_DETACH) mseg__thread_exit();
}

/* The loader calls these in the order of their sections' names. Destructors of C++ variables and of
 * pthread keys, which may still close arenas, have earlier letters. */
__attribute__((section(".CRT$XLY"), used)) static const PIMAGE_TLS_CALLBACK loader_callback =
    on_loader_event;

/* Naming the C runtime's directory of thread-local storage makes the linker include it. */
extern const IMAGE_TLS_DIRECTORY _tls_used; /* NOLINT(bugprone-reserved-identifier) */
__attribute__((used)) static const IMAGE_TLS_DIRECTORY *const tls_directory = &_tls_used;

bool mseg__os_watch_thread(void) {
    return true;
}
#endif
