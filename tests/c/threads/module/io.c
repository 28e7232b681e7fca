/* A module with THREADS that has imports: WASI's, and one of its own. */
#include "fixture.h"

#include <stdlib.h>

__attribute__((import_module("env"), import_name("scale"))) int scale(void);

EXPORT(long, scaled_setting)(void) {
    const char *const text = getenv("SETTING");
    return text ? scale() * strtol(text, NULL, 10) : -1;
}
