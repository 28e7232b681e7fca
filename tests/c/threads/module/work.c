/* C that workers run side by side on one memory. */
#include "../../../../src/core.h"
#include "fixture.h"

#include <errno.h>
#include <stdlib.h>

static _Thread_local int local_value = 7;
static int times_constructed;

__attribute__((constructor)) static void construct(void) {
    __atomic_add_fetch(&times_constructed, 1, __ATOMIC_SEQ_CST);
}

EXPORT(int, constructions)(void) {
    return times_constructed;
}

EXPORT(int, swap_local)(int value) {
    const int before = local_value;
    local_value = value;
    return before;
}

EXPORT(int, errno_of_a_failed_malloc)(void) {
    static void *volatile block;
    errno = 0;
    block = malloc((size_t)1 << 30);
    return block ? 0 : *(volatile int *)&errno == ENOMEM;
}

/* Writes `size` bytes of the C stack `turns` times, and counts those that changed under it. */
EXPORT(int, use_stack)(size_t size, uint8_t mark, int turns) {
    volatile uint8_t bytes[size];
    int changed = 0;
    for (int turn = 0; turn < turns; turn++) {
        for (size_t i = 0; i < size; i++) bytes[i] = mark;
        for (size_t i = 0; i < size; i++) changed += bytes[i] != mark;
    }
    return changed;
}

static uint8_t *allocate_somehow(int turn, size_t size) {
    void *block = NULL;
    switch (turn % 5) {
    case 0: return malloc(size);
    case 1: return calloc(size, 1);
    case 2: return realloc(malloc(1), size);
    case 3: return aligned_alloc(8, size);
    default: return posix_memalign(&block, 64, size) == 0 ? block : NULL;
    }
}

/* Churns the heap through each of libc's ways in, and counts the blocks that went wrong. */
EXPORT(int, use_heap)(uint8_t mark, int turns) {
    enum { KEPT = 16 };
    uint8_t *volatile blocks[KEPT] = {NULL};
    int wrong = 0;
    for (int turn = 0; turn < turns + KEPT; turn++) {
        const int place = turn % KEPT;
        const size_t size = 8 + 24 * (size_t)place;
        uint8_t *block = blocks[place];
        wrong += block && (block[0] != mark || block[size - 1] != mark);
        free(block);
        blocks[place] = block = turn < turns ? allocate_somehow(turn, size) : NULL;
        if (block) memset(block, mark, size);
        wrong += turn < turns && !block;
    }
    return wrong;
}

static mseg_arena common_arena;

EXPORT(mseg_status, open_common_arena)(void) {
    return mseg_arena_open(&(mseg_arena_options){.shared = true}, &common_arena);
}

EXPORT(mseg_status, close_common_arena)(void) {
    return mseg_arena_close(common_arena);
}

enum { GROWTHS = 20, DAWDLE_SIZE = 8 << 20 };

static mseg_segment grown[GROWTHS];
static size_t grown_count;
static bool is_dawdling;
static uint8_t *dawdle;

/* Grows the memory again and again, and publishes a segment in the newest page each time. */
EXPORT(mseg_status, keep_growing)(bool global) {
    for (size_t i = 0; i < GROWTHS; i++) {
        while (!__atomic_exchange_n(&is_dawdling, false, __ATOMIC_SEQ_CST)) {
        }
        mseg_segment block;
        const mseg_arena arena = global ? mseg_arena_global() : common_arena;
        MSEG_TRY(mseg_allocate_unzeroed(arena, 66000, 16, &block));
        MSEG_TRY(mseg_slice_from(block, 65000, &grown[i]));
        __atomic_store_n(&grown_count, i + 1, __ATOMIC_RELEASE);
    }
    return MSEG_OK;
}

MSEG__INLINE mseg_status touch(mseg_segment segment, int how) {
    mseg_borrow borrow;
    mseg_span_u8 span;
    switch (how) {
    case 0: return mseg_fill(segment, 1);
    case 1: return mseg_copy(segment, 0, segment, 500, 500);
    case 2: return mseg_atomic_store_i32(segment, 0, 1);
    default:
        MSEG_TRY(mseg_borrow_u8(segment, 0, mseg_size(segment), MSEG_WRITE, &borrow, &span));
        memset(span.data, 1, span.count);
        return mseg_release(borrow);
    }
}

/* V8 hears of growth at the top of a loop or a function. A long fill has neither, so the segment
 * that is read after it is often newer than this thread's idea of the memory's size. */
EXPORT(mseg_status, keep_touching)(int how) {
    dawdle = malloc(DAWDLE_SIZE);
    if (!dawdle) return MSEG_ERR_MEMORY;
    for (size_t count = 0; count < GROWTHS;) {
        __atomic_store_n(&is_dawdling, true, __ATOMIC_SEQ_CST);
        memset(dawdle, (int)count, DAWDLE_SIZE);
        count = __atomic_load_n(&grown_count, __ATOMIC_ACQUIRE);
        if (count > 0) MSEG_TRY(touch(grown[count - 1], how));
    }
    return MSEG_OK;
}

/* Leaves this thread as if it had been stopped in the middle of one access to the common arena. */
EXPORT(bool, begin_access)(void) {
    return mseg__announce(&mseg__this_thread()->announcement, common_arena.cell_,
                          common_arena.key_);
}

EXPORT(void, end_access)(void) {
    mseg__withdraw(&mseg__this_thread()->announcement);
}
