#include <memseg/status.h>

const char *mseg_status_name(mseg_status status) {
    static const char *const names[] = {
        "ok",        "bounds",       "closed",   "alignment",   "readonly", "argument",
        "exhausted", "unterminated", "layout",   "overflow",    "path",     "thread",
        "busy",      "memory",       "detached", "unsupported", "corrupt",  "io",
    };
    return (size_t)status < sizeof names / sizeof *names ? names[status] : "unknown";
}
