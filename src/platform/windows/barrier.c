/* The process-wide barrier. */
#include "../system.h"

#include "../platform.h"

#ifdef _WIN32
/* Wine accepts the call, but some of its versions do nothing. */
bool mseg__os_has_barrier(void) {
    static enum { UNKNOWN, ON_WINDOWS, ON_WINE } known;
    if (MSEG__PEEK(known) == UNKNOWN) {
        const bool on_wine = GetProcAddress(GetModuleHandleW(L"ntdll.dll"), "wine_get_version");
        MSEG__POKE(known, on_wine ? ON_WINE : ON_WINDOWS);
    }
    return MSEG__PEEK(known) == ON_WINDOWS;
}

bool mseg__os_barrier(void) {
    FlushProcessWriteBuffers();
    return true;
}
#endif
