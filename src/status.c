#include "platform/platform.h"

const char *mseg_status_name(mseg_status status) {
    static const char *const names[] = {
        "ok",        "bounds",       "closed",   "alignment",   "readonly", "argument",
        "exhausted", "unterminated", "layout",   "overflow",    "path",     "thread",
        "busy",      "memory",       "detached", "unsupported", "corrupt",  "io",
    };
    if (status >= MSEG_USER_STATUS(0) && status <= MSEG_USER_STATUS(UINT16_MAX)) return "user";
    return (size_t)status < sizeof names / sizeof *names ? names[status] : "unknown";
}

void mseg__abort(mseg_status status) {
    mseg__os_report(
        &(mseg_report){status, "a call failed, and exceptions are off", "", "", "", NULL, 0});
    mseg__os_abort();
}
