#include "plugin.h"
#include "test.h"

#include <dlfcn.h>

#ifdef __SANITIZE_ADDRESS__
#define HAS_LEAK_CHECKER 1
#elif defined(__has_feature)
#define HAS_LEAK_CHECKER __has_feature(address_sanitizer)
#endif
#if HAS_LEAK_CHECKER
#include <sanitizer/asan_interface.h>
#include <sanitizer/lsan_interface.h>

/* The plugins define the same globals on purpose, since each has a copy of the library. */
const char *__asan_default_options(void) { /* NOLINT(bugprone-reserved-identifier): ASan's. */
    return "detect_odr_violation=0";
}
#endif

loaded_plugin plugin_load(const char *path, int scope) {
    void *const library = dlopen(path, RTLD_NOW | scope);
    CHECK(library);
    const loaded_plugin loaded = {library, dlsym(library, "plugin_calls")};
    CHECK(loaded.calls);
    return loaded;
}

void plugin_ignore_leaks(void) {
#if HAS_LEAK_CHECKER
    __lsan_disable();
#endif
}
