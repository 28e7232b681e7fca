#include "plugin.h"
#include "test.h"

#include <dlfcn.h>

#ifdef __SANITIZE_ADDRESS__
#define HAS_LEAK_CHECKER 1
#elif defined(__has_feature)
#define HAS_LEAK_CHECKER __has_feature(address_sanitizer)
#endif
#if HAS_LEAK_CHECKER
#include <sanitizer/lsan_interface.h>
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
