/* The library as one of several in a process: numbers of its own, and being unloaded. */
#include "../system.h"

#include "../platform.h"

#ifdef _WIN32
/* The index of a thread-local slot is a small integer that nothing else in the process has. */
unsigned mseg__os_take_number(unsigned limit) {
    const DWORD index = TlsAlloc();
    if (index < limit - 1) return (unsigned)index + 1;
    if (index != TLS_OUT_OF_INDEXES) TlsFree(index);
    return 0;
}

void mseg__os_give_number(unsigned number) {
    if (number > 0) TlsFree(number - 1);
}

void mseg__os_watch_unload(void) {}

extern IMAGE_DOS_HEADER __ImageBase; /* NOLINT(bugprone-reserved-identifier): the linker's. */

/* At exit, other threads are still at work or were stopped halfway, so nothing may be freed. */
static bool is_exiting(void) {
    const FARPROC ask = GetProcAddress(GetModuleHandleW(L"ntdll.dll"), "RtlDllShutdownInProgress");
    const bool is_in_program = (HMODULE)&__ImageBase == GetModuleHandleW(NULL);
    return is_in_program || !ask || ((BOOLEAN(NTAPI *)(void))(void (*)(void))ask)();
}

/* The last of the library's destructors, since the others may still close arenas. */
__attribute__((destructor(101))) static void on_unload_or_exit(void) {
    if (!is_exiting()) mseg__unload();
}
#endif
