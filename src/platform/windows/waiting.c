/* Waiting for another thread. */
#include "../system.h"

#include "../platform.h"

#ifdef _WIN32
bool mseg__os_relax(unsigned turns) {
    if (turns >= MSEG__TURNS_BEFORE_SLEEPING) {
        Sleep(1);
    } else if (turns >= MSEG__TURNS_BEFORE_YIELDING) {
        SwitchToThread();
    }
    return true;
}
#endif
