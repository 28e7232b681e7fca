/* A fiber that is suspended on one thread and resumed on another. */
#include "spy.h"

#include <pthread.h>

/* musl has no fibers, and the sanitizers would have to be told of each switch. */
#if (defined(__GLIBC__) || defined(_WIN32)) && !defined(MSEG__UNDER_ASAN) && \
    !defined(MSEG__UNDER_TSAN)

#ifdef _WIN32
#include <windows.h>

static void *fiber, *resumer;
static void (*fiber_body)(void);

static void WINAPI run_fiber(void *unused) {
    (void)unused;
    fiber_body();
    SwitchToFiber(resumer);
}

static void make_fiber(void (*body)(void)) {
    fiber_body = body;
    fiber = CreateFiber(0, run_fiber, NULL);
    CHECK(fiber);
}

static void *resume(void *unused) {
    resumer = ConvertThreadToFiber(NULL);
    SwitchToFiber(fiber);
    CHECK(ConvertFiberToThread());
    return unused;
}

static void suspend(void) {
    SwitchToFiber(resumer);
}
#else
#include <ucontext.h>

static ucontext_t fiber, resumer;

static void make_fiber(void (*body)(void)) {
    static _Alignas(16) char stack[256 * 1024];
    CHECK_EQ(getcontext(&fiber), 0);
    fiber.uc_stack = (stack_t){.ss_sp = stack, .ss_size = sizeof stack};
    fiber.uc_link = &resumer;
    makecontext(&fiber, body, 0);
}

static void *resume(void *unused) {
    CHECK_EQ(swapcontext(&resumer, &fiber), 0);
    return unused;
}

static void suspend(void) {
    CHECK_EQ(swapcontext(&fiber, &resumer), 0);
}
#endif

/* Runs `body` on this thread until it suspends, and the rest of it on a new thread. */
static void run_on_two_threads(void (*body)(void)) {
    pthread_t thread;
    make_fiber(body);
    (void)resume(NULL);
    CHECK_EQ(pthread_create(&thread, NULL, resume, NULL), 0);
    CHECK_EQ(pthread_join(thread, NULL), 0);
}

enum { TURNS = 8, LAST_TURN_AT_HOME = 3 };

static volatile size_t unknown_turns = TURNS;
static mseg_arena arena;
static mseg_segment values;
static mseg_status answers[TURNS];

/* Defines a fiber that makes one call in a loop, and changes thread in the middle of it. */
#define LOOP(name, call)                           \
    static void name(void) {                       \
        const mseg_segment segment = values;       \
        const size_t turns = unknown_turns;        \
        for (size_t i = 0; i < turns; i++) {       \
            answers[i] = (call);                   \
            if (i == LAST_TURN_AT_HOME) suspend(); \
        }                                          \
        (void)segment;                             \
    }

LOOP(set_in_a_loop, mseg_set_u32(segment, 4 * i, 1))
LOOP(get_in_a_loop, mseg_get_u32_at(segment, i, &(uint32_t){0}))
LOOP(fill_in_a_loop, mseg_fill(segment, 1))
LOOP(add_in_a_loop, mseg_atomic_add_u32(segment, 0, 1, &(uint32_t){0}))
LOOP(allocate_in_a_loop, mseg_allocate_unzeroed(arena, 4, 4, &(mseg_segment){0}))

static void push_in_a_loop(void) {
    const size_t turns = unknown_turns;
    MSEG_ARRAY(size_t) array;
    CHECK_OK(MSEG_ARRAY_INIT(arena, &array));
    for (size_t i = 0; i < turns; i++) {
        answers[i] = MSEG_ARRAY_PUSH(&array, i);
        if (i == LAST_TURN_AT_HOME) suspend();
    }
}

TEST(a_fiber_that_moves_to_another_thread_loses_the_first_threads_arena) {
    void (*const loops[])(void) = {set_in_a_loop, get_in_a_loop,      fill_in_a_loop,
                                   add_in_a_loop, allocate_in_a_loop, push_in_a_loop};
    arena = test_arena(NULL);
    values = test_native(arena, TURNS * sizeof(uint32_t));
    for (size_t loop = 0; loop < sizeof loops / sizeof *loops; loop++) {
        run_on_two_threads(loops[loop]);
        for (size_t i = 0; i < TURNS; i++) {
            test_note("turn %zu of loop %zu", i, loop);
            CHECK_STATUS(answers[i], i <= LAST_TURN_AT_HOME ? MSEG_OK : MSEG_ERR_THREAD);
        }
    }
}

static mseg_borrow left_borrowed;

static void end_a_scoped_arena_elsewhere(void) {
    MSEG_SCOPED_ARENA(scoped);
    CHECK_OK(mseg_arena_open(NULL, &scoped));
    arena = scoped;
    suspend();
}

static void end_a_scoped_borrow_elsewhere(void) {
    MSEG_SCOPED_BORROW(scoped);
    void *data;
    CHECK_OK(mseg_borrow_region(values, 0, 1, 1, MSEG_READ, &scoped, &data));
    left_borrowed = scoped;
    suspend();
}

TEST(a_scope_that_ends_on_another_thread_reports_what_it_leaves_open) {
    const spy_reports *const reports = spy_on_reports();
    run_on_two_threads(end_a_scoped_arena_elsewhere);
    CHECK_EQ(reports->count, 1);
    CHECK_STATUS(reports->status, MSEG_ERR_THREAD);
    CHECK_STRING(reports->problem, "an arena went out of scope on another thread, and stays open");

    values = test_native(arena, 1);
    run_on_two_threads(end_a_scoped_borrow_elsewhere);
    CHECK_EQ(reports->count, 2);
    CHECK_STRING(reports->problem, "a borrow went out of scope on another thread, and stays taken");
    CHECK_OK(mseg_release(left_borrowed));
    CHECK_OK(mseg_arena_close(arena));
}
#endif
