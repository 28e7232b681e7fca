#include "../team.h"

#include <dlfcn.h>

#ifdef __SANITIZE_ADDRESS__
#define HAS_LEAK_CHECKER 1
#elif defined(__has_feature)
#define HAS_LEAK_CHECKER __has_feature(address_sanitizer)
#endif
#if HAS_LEAK_CHECKER
#include <sanitizer/lsan_interface.h>
#endif

static void *use_and_unload(void *unused) {
    (void)unused;
#if HAS_LEAK_CHECKER
    __lsan_disable(); /* the states that memseg never frees go with the library */
#endif
    void *const plugin = dlopen(PLUGIN_PATH, RTLD_NOW);
    CHECK(plugin);
    mseg_status (*const *const entry)(void) =
        (mseg_status(*const *)(void))dlsym(plugin, "plugin_entry");
    CHECK(entry);
    CHECK_OK((*entry)());
    CHECK_EQ(dlclose(plugin), 0);
    CHECK(!dlopen(PLUGIN_PATH, RTLD_NOW | RTLD_NOLOAD));
#if HAS_LEAK_CHECKER
    __lsan_enable();
#endif
    return NULL;
}

TEST(a_thread_can_exit_after_the_library_has_been_unloaded) {
    thread_join(thread_start(use_and_unload, NULL));
}
