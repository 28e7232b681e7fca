/* C that workers run side by side on one memory. */
#include "../../../src/core.h"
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

/* Each turn puts a new segment on a board, which grows the memory, and then fills and copies the
 * newest one of another thread. Returns the first status that is not MSEG_OK. */
static mseg_status grow_and_fill_in(mseg_arena arena, int turns) {
    static struct {
        bool lock;
        mseg_segment newest;
    } board;
    for (int turn = 0; turn < turns; turn++) {
        mseg_segment mine;
        MSEG_TRY(mseg_allocate_unzeroed(arena, 66000, 16, &mine));
        MSEG_TRY(mseg_slice_from(mine, 65000, &mine));
        for (int look = 0; look < 50; look++) {
            /* Not mseg__lock, which would itself catch up with the growth. */
            while (__atomic_exchange_n(&board.lock, true, __ATOMIC_ACQUIRE)) {
            }
            if (look == 0) board.newest = mine;
            const mseg_segment newest = board.newest;
            __atomic_store_n(&board.lock, false, __ATOMIC_RELEASE);
            MSEG_TRY(mseg_fill(newest, 1));
            MSEG_TRY(mseg_copy(newest, 0, newest, 500, 500));
        }
    }
    return MSEG_OK;
}

static mseg_arena common_arena;

EXPORT(mseg_status, open_common_arena)(void) {
    return mseg_arena_open(&(mseg_arena_options){.shared = true}, &common_arena);
}

EXPORT(mseg_status, close_common_arena)(void) {
    return mseg_arena_close(common_arena);
}

EXPORT(mseg_status, grow_and_fill)(int turns) {
    return grow_and_fill_in(common_arena, turns);
}

/* Leaves this thread as if it had been stopped in the middle of one access to the common arena. */
EXPORT(bool, begin_access)(void) {
    return mseg__announce(&mseg__this_thread()->announcement, common_arena.cell_,
                          common_arena.key_);
}

EXPORT(void, end_access)(void) {
    mseg__withdraw(&mseg__this_thread()->announcement);
}
