/* A thread is stopped between its check and its store, by a page that it may not yet write. */
#include "../team.h"
#include "barrier.h"

#include <sched.h>
#include <signal.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

static struct {
    uint8_t *page;
    size_t page_size;
    mseg_arena arena;
    mseg_segment segment;
    bool stalled, may_go_on, cleaned;
} scene;

static void stall(int signal_number) {
    (void)signal_number;
    flag_raise(&scene.stalled);
    flag_await(&scene.may_go_on);
}

static void *write_to_page(void *first) {
    /* A thread's first access is never inline. */
    CHECK_OK(mseg_set_u8(*(mseg_segment *)first, 0, 1));
    CHECK_OK(mseg_set_u8(scene.segment, 0, 7));
    return NULL;
}

static void unmap_page(void *unused) {
    (void)unused;
    flag_raise(&scene.cleaned);
    CHECK(flag_is_raised(&scene.may_go_on));
    CHECK_EQ(scene.page[0], 7);
    CHECK_EQ(munmap(scene.page, scene.page_size), 0);
}

static void *close_scene(void *unused) {
    (void)unused;
    CHECK_OK(mseg_arena_close(scene.arena));
    CHECK(flag_is_raised(&scene.cleaned));
    return NULL;
}

static void use_other_arenas(size_t member, void *unused) {
    (void)unused;
    for (size_t turn = 0; turn < 200; turn++) {
        mseg_arena arena;
        CHECK_OK(mseg_arena_open(&(mseg_arena_options){.shared = member % 2}, &arena));
        const mseg_segment segment = test_native(arena, 64);
        CHECK_OK(mseg_set_u8(segment, 0, 1));
        CHECK_OK(mseg_fill(segment, 2));
        CHECK_OK(mseg_arena_close(arena));
    }
}

static void check_that_only_the_closer_waits(void) {
    struct sigaction before;
    memset(&scene, 0, sizeof scene);
    scene.page_size = (size_t)sysconf(_SC_PAGESIZE);
    scene.page = mmap(NULL, scene.page_size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    CHECK(scene.page != MAP_FAILED);
    scene.arena = shared_arena();
    mseg_segment first = test_native(scene.arena, 1);
    CHECK_OK(mseg_adopt(scene.arena, scene.page, 1, unmap_page, NULL, &scene.segment));
    CHECK_EQ(sigaction(SIGSEGV, &(struct sigaction){.sa_handler = stall}, &before), 0);

    const pthread_t writer = thread_start(write_to_page, &first);
    flag_await(&scene.stalled);
    const pthread_t closer = thread_start(close_scene, NULL);
    while (mseg_arena_is_alive(scene.arena)) sched_yield();
    CHECK_STATUS(mseg_set_u8(first, 0, 1), MSEG_ERR_CLOSED);
    team_run(4, use_other_arenas, NULL);
    nanosleep(&(struct timespec){.tv_nsec = 20000000}, NULL);
    CHECK(!flag_is_raised(&scene.cleaned));

    CHECK_EQ(mprotect(scene.page, scene.page_size, PROT_READ | PROT_WRITE), 0);
    flag_raise(&scene.may_go_on);
    thread_join(writer);
    thread_join(closer);
    CHECK_EQ(sigaction(SIGSEGV, &before, NULL), 0);
}

TEST(a_close_waits_for_an_inline_access_and_other_arenas_do_not) {
    if (barrier_is_there()) check_that_only_the_closer_waits();
}

TEST(a_close_waits_for_a_fenced_access_and_other_arenas_do_not) {
    barrier_refuse();
    check_that_only_the_closer_waits();
}
