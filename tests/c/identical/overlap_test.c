/* Debug mode's rule on overlapping borrows, with many live at once, against a plain search. */
#include "spy.h"

enum { SLOTS = 300, SIZE = 2000, STORAGES = 3 };

typedef struct live_borrow {
    mseg_borrow handle;
    size_t storage, start, end;
    bool live, writes;
} live_borrow;

static size_t next_below(uint32_t *seed, size_t bound) {
    *seed = *seed * 1664525 + 1013904223;
    return (*seed >> 8) % bound;
}

static bool conflicts(const live_borrow *all, const live_borrow *one) {
    for (const live_borrow *other = all; other < all + SLOTS; other++) {
        const size_t start = other->start > one->start ? other->start : one->start;
        const size_t end = other->end < one->end ? other->end : one->end;
        if (other->live && other->storage == one->storage && start < end &&
            (other->writes || one->writes)) {
            return true;
        }
    }
    return false;
}

TEST(among_many_debug_borrows_exactly_those_that_overlap_a_writer_are_refused) {
    static live_borrow all[SLOTS];
    const mseg_arena arena = test_arena(&(mseg_arena_options){.debug = true});
    const mseg_segment storages[STORAGES] = {test_native(arena, SIZE), test_heap(arena, SIZE, 8),
                                             test_heap(arena, SIZE, 8)};
    const spy_reports *const reports = spy_on_reports();
    uint32_t seed = 1;
    for (size_t turn = 0; turn < 5000; turn++) {
        live_borrow *const one = &all[next_below(&seed, SLOTS)];
        void *data;
        if (one->live) CHECK_OK(mseg_release(one->handle));
        one->live = false;
        one->storage = next_below(&seed, STORAGES);
        one->start = next_below(&seed, SIZE - 200) / 4 * 4;
        one->end = one->start + next_below(&seed, turn % 16 ? 13 : 200);
        one->writes = next_below(&seed, 3) == 0;
        const bool refused = conflicts(all, one);
        test_note("turn %zu", turn);
        CHECK_STATUS(mseg_borrow_region(storages[one->storage], one->start, one->end - one->start,
                                        1, one->writes ? MSEG_READ_WRITE : MSEG_READ, &one->handle,
                                        &data),
                     refused ? MSEG_ERR_CORRUPT : MSEG_OK);
        one->live = !refused;
    }
    CHECK(reports->count > 500 && reports->count < 2500);
    for (size_t i = 0; i < SLOTS; i++) {
        if (all[i].live) CHECK_OK(mseg_release(all[i].handle));
    }
}
