/* What the JavaScript library calls. */
#include "boundary.h"

#include "../src/swap.h"

#define HANDLE mseg__cell *cell, uint32_t low, uint32_t high
#define KEY ((uint64_t)high << 32 | low)
#define ARENA ((mseg_arena){KEY, cell})

static MSEG__THREAD_LOCAL mseg__exchange exchange;

MSEG__EXPORT(int, mseg_abi_version, (void)) {
    return MSEG__ABI_VERSION;
}

/* ---- A thread's start ---- */

static void keep_report(const mseg_report *report) {
    if (mseg__forward_report) mseg__forward_report(report);
    if (report->status != MSEG_ERR_CORRUPT) return;
    exchange.problem = report->problem;
    exchange.problem_address = report->address;
    exchange.problem_size = report->size;
}

/* Returns this thread's exchange, or NULL if there is no memory. Handlers that the module's own
 * code has set stay in place. */
MSEG__EXPORT(mseg__exchange *, mseg_js_start, (void)) {
    static bool has_handlers;
    const mseg__thread_state *const thread = mseg__need_thread();
    if (!thread) return NULL;
    if (!__atomic_exchange_n(&has_handlers, true, __ATOMIC_RELAXED)) {
        mseg_fault_handler *const handler = mseg_set_fault_handler(mseg_import_fault);
        mseg_reporter *const reporter = mseg_set_reporter(keep_report);
        if (handler) (void)mseg_set_fault_handler(handler);
        if (reporter) (void)mseg_set_reporter(reporter);
    }
    exchange.host = &mseg__js_host;
    exchange.serial = &thread->head.serial;
    return &exchange;
}

/* ---- Arenas ---- */

static void describe_state(mseg__arena_state *state, mseg_arena arena) {
    const mseg_arena_info info = mseg__info_of(state);
    exchange.segment = mseg__native(0, 0, state->head.life, state->head.key);
    exchange.arena = arena;
    exchange.name = info.name;
    exchange.live_bytes = info.live_bytes;
    exchange.budget = info.budget;
    if (state->shared) return;
    state->watcher = mseg_import_ending;
    state->plain = false;
}

/* Describes the arena of a segment or of an arena's handle, and from now on tells JavaScript when
 * a confined one ends. On success the arena is held, for the sake of its name. */
MSEG__EXPORT(mseg_status, mseg_js_describe, (HANDLE)) {
    MSEG_TRY(mseg__hold(cell, KEY));
    mseg__arena_state *const state = mseg__state_of(cell);
    describe_state(state, state->shared ? ARENA : mseg__guess_handle(state));
    if (state->isolated) exchange.arena.key_ |= state->debug ? MSEG__DEBUG : MSEG__ISOLATED;
    return MSEG_OK;
}

/* Opens an arena, and describes it without a hold. A budget of SIZE_MAX is none. */
MSEG__EXPORT(mseg_status, mseg_js_open,
             (const char *name, size_t budget, bool shared, bool debug)) {
    mseg_arena arena;
    MSEG_TRY(mseg_arena_open(&(mseg_arena_options){.name = name, .shared = shared, .debug = debug},
                             &arena));
    arena.cell_->arena->budget = budget;
    describe_state(mseg__state_of(arena.cell_), arena);
    return MSEG_OK;
}

#if !MSEG__THREADS
/* Where it says that a confined arena is open. JavaScript clears this to keep the arena for reuse:
 * mseg_stats and mseg_list_arenas then leave it out. Earlier modules lack this export. */
MSEG__EXPORT(bool *, mseg_js_open_flag, (mseg__cell * cell)) {
    return &mseg__state_of(cell)->open;
}
#endif

/* Leaves the global arena's handle in the exchange. */
MSEG__EXPORT(void, mseg_js_global, (void)) {
    exchange.arena = mseg_arena_global();
}

/* Steps through all arena states, from NULL to NULL, leaving in the exchange a handle to try. */
MSEG__EXPORT(mseg__arena_state *, mseg_js_next, (const mseg__arena_state *previous)) {
    mseg__arena_state *const state =
        previous ? previous->older : __atomic_load_n(&mseg__all_arenas, __ATOMIC_ACQUIRE);
    if (state) exchange.arena = mseg__guess_handle(state);
    return state;
}

MSEG__EXPORT(void, mseg_js_stats, (void)) {
    const mseg_totals totals = mseg_stats();
    exchange.live_bytes = totals.live_bytes;
    exchange.open_arenas = totals.open_arenas;
}

/* Returns the address, or a status: no allocation lies among the first 256 bytes. */
MSEG__EXPORT(uintptr_t, mseg_js_allocate, (HANDLE, size_t size, size_t alignment, bool zeroed)) {
    mseg_segment segment;
    const mseg_status status = mseg_allocate_unzeroed(ARENA, size, alignment, &segment);
    if (status != MSEG_OK) return status;
    const mseg_status filled = zeroed ? mseg_fill(segment, 0) : MSEG_OK;
    return filled == MSEG_OK ? segment.address_ : filled;
}

MSEG__EXPORT(mseg_status, mseg_js_defer, (HANDLE, void *number)) {
    return mseg_defer(ARENA, mseg_import_cleanup, number);
}

MSEG__EXPORT(mseg_status, mseg_js_end, (HANDLE, mseg__ending ending)) {
    return mseg__end(NULL, ending, ARENA);
}

/* ---- Lifetimes that JavaScript cannot judge alone: shared ones, and other threads' ---- */

MSEG__EXPORT(mseg_status, mseg_js_check, (HANDLE)) {
    return mseg__check(cell, KEY);
}

MSEG__EXPORT(mseg_status, mseg_js_hold, (HANDLE)) {
    return mseg__hold(cell, KEY);
}

MSEG__EXPORT(mseg_status, mseg_js_unhold, (HANDLE)) {
    return mseg__unhold(cell, KEY);
}

/* Moves `size` bytes, at most 8, between `address` and the exchange. */
MSEG__EXPORT(mseg_status, mseg_js_access, (HANDLE, uintptr_t address, size_t size, bool writing)) {
    const mseg_segment segment = mseg__native(address, size, cell, KEY);
    return mseg__access_slow(&segment, 0, &exchange.value, size, writing);
}

/* ---- Vector code, on bytes that JavaScript has checked and holds ---- */

MSEG__EXPORT(size_t, mseg_js_mismatch,
             (const unsigned char *a, const unsigned char *b, size_t size)) {
    return mseg__mismatch_long(a, b, size);
}

MSEG__EXPORT(void, mseg_js_swap,
             (unsigned char *to, const unsigned char *from, size_t size, size_t width)) {
    mseg__swap_bytes(to, from, size, width);
}

/* ---- Recovery from a trap or an exception that cut through C frames ---- */

/* A double holds every serial exactly, since their low byte is zero. */
MSEG__EXPORT(double, mseg_js_mark, (void)) {
    return (double)MSEG__HERE.thread->serial;
}

MSEG__EXPORT(void, mseg_js_unwind, (double mark)) {
    mseg__unwind((uint64_t)mark);
}

/* JavaScript could use the exported global, but a call is several times faster. Both are naked, or
 * an unoptimised build would give them frames of their own. */
#define STACK_POINTER ".globaltype __stack_pointer, i32\n"

__attribute__((naked)) MSEG__EXPORT(void *, mseg_js_stack_save, (void)) {
    __asm__(STACK_POINTER "global.get __stack_pointer\nreturn");
}

__attribute__((naked)) MSEG__EXPORT(void, mseg_js_stack_restore, (void *pointer)) {
    __asm__(STACK_POINTER "local.get 0\nglobal.set __stack_pointer\nreturn");
}
