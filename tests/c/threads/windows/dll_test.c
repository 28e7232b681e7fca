/* A plugin with the library inside it, or one that links the library's own DLL. */
#include "../../../../src/core.h"
#include "../plugin/plugin.h"
#include "../team.h"

#include <windows.h>

static loaded_plugin loaded;

static void load_plugin(void) {
    loaded.library = LoadLibraryA(PLUGIN_NAME);
    CHECK(loaded.library);
    loaded.calls = (const plugin *)(uintptr_t)GetProcAddress(loaded.library, "plugin_calls");
    CHECK(loaded.calls);
}

typedef struct handles {
    mseg_arena arena;
    mseg_segment segment;
    mseg_status expected;
    uint64_t owner;
} handles;

static handles open_in_plugin(bool shared) {
    handles made = {.expected = MSEG_OK};
    CHECK_OK(loaded.calls->open(&(mseg_arena_options){.shared = shared}, &made.arena));
    CHECK_OK(loaded.calls->allocate(made.arena, 16, &made.segment));
    made.owner = made.arena.cell_->stamp & MSEG__FIELD;
    return made;
}

/* The last use closes the arena. */
static void *use_in_every_way(void *context) {
    const handles *const made = context;
    for (size_t use = 0; use < PLUGIN_USES; use++) {
        test_note("use %zu", use);
        CHECK_STATUS(loaded.calls->use(use, made->arena, made->segment), made->expected);
    }
    return NULL;
}

TEST(a_dll_keeps_threads_and_other_copies_out_of_a_confined_arena) {
    load_plugin();
    handles confined = open_in_plugin(false);
    handles shared = open_in_plugin(true);
    CHECK_STATUS(mseg_set_u8(confined.segment, 0, 1), MSEG_ERR_UNSUPPORTED);
    CHECK_OK(mseg_arena_close(test_arena(NULL)));
    CHECK_STATUS(mseg_set_u8(confined.segment, 0, 1), MSEG_ERR_UNSUPPORTED);
    CHECK_STATUS(mseg_set_u8(shared.segment, 0, 1), MSEG_ERR_UNSUPPORTED);
    confined.expected = MSEG_ERR_THREAD;
    thread_join(thread_start(use_in_every_way, &confined));
    thread_join(thread_start(use_in_every_way, &shared));
    confined.expected = MSEG_OK;
    use_in_every_way(&confined);
}

static DWORD WINAPI open_and_use(void *context) {
    *(handles *)context = open_in_plugin(false);
    use_in_every_way(context);
    return 0;
}

static void on_a_windows_thread(LPTHREAD_START_ROUTINE body, void *context) {
    HANDLE thread = CreateThread(NULL, 0, body, context, 0, NULL);
    CHECK(thread && WaitForSingleObject(thread, INFINITE) == WAIT_OBJECT_0);
    CloseHandle(thread);
}

TEST(a_dll_hears_that_a_thread_ends_and_gives_its_id_to_the_next) {
    handles made[2];
    load_plugin();
    on_a_windows_thread(open_and_use, &made[0]);
    on_a_windows_thread(open_and_use, &made[1]);
    CHECK(made[0].owner != 0 && made[0].owner == made[1].owner);
}

static DWORD WINAPI use_and_unload(void *context) {
    load_plugin();
    *(handles *)context = open_in_plugin(false);
    loaded.calls->close_at_unload(open_in_plugin(false).arena);
    CHECK(FreeLibrary(loaded.library) && !GetModuleHandleA(PLUGIN_NAME));
    return 0;
}

TEST(a_thread_can_end_after_an_unloading_and_a_later_copy_finds_the_handles_closed) {
    handles made;
    on_a_windows_thread(use_and_unload, &made);
    load_plugin();
    CHECK_OK(loaded.calls->close(open_in_plugin(false).arena));
    made.expected = MSEG_ERR_CLOSED;
    use_in_every_way(&made);
}

TEST(the_barrier_is_relied_on_everywhere_but_under_wine) {
    const bool on_wine = GetProcAddress(GetModuleHandleA("ntdll.dll"), "wine_get_version") != NULL;
    CHECK_EQ(mseg__os_has_barrier(), !on_wine);
    CHECK(mseg__os_barrier());
}
