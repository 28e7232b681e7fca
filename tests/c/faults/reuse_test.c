/* Memory that is used again instead of being taken anew, at N and at 10 N. */
#include "metered_malloc.h"
#include "spy.h"

typedef size_t size_rule(size_t turn, size_t index);

static size_t of_16_kib(size_t turn, size_t index) {
    (void)turn, (void)index;
    return 16384;
}

static size_t of_4_mib(size_t turn, size_t index) {
    (void)turn, (void)index;
    return 4 << 20;
}

static size_t creeping_up(size_t turn, size_t index) {
    return 16384 + 16 * turn + index;
}

static size_t scattered(size_t turn, size_t index) {
    return (turn * 7919 + index * 104729) % 100000;
}

/* The calls of the backing allocator, for `turns` lifetimes of `count` allocations each. */
static size_t calls_for_resets(size_t turns, size_t count, size_rule *size_of) {
    spy_backing spy = {0};
    const mseg_arena arena = test_arena(&(mseg_arena_options){.backing = spy_backing_of(&spy)});
    for (size_t turn = 0; turn < turns; turn++) {
        for (size_t i = 0; i < count; i++) {
            mseg_segment segment;
            CHECK_OK(mseg_allocate_unzeroed(arena, size_of(turn, i), 16, &segment));
        }
        CHECK_OK(mseg_arena_reset(arena));
    }
    CHECK_OK(mseg_arena_close(arena));
    CHECK_EQ(spy.blocks, 0);
    test_note("%zu calls for %zu turns of %zu", spy.calls, turns, count);
    return spy.calls;
}

TEST(resets_with_large_allocations_call_the_backing_a_few_times) {
    for (size_t turns = 1000; turns <= 10000; turns *= 10) {
        CHECK_EQ(calls_for_resets(turns, 1, of_16_kib), 2);
        CHECK_EQ(calls_for_resets(turns, 1, of_4_mib), 6);
        CHECK(calls_for_resets(turns, 1, creeping_up) < 20);
        CHECK(calls_for_resets(turns, 8, scattered) < 80);
    }
}

TEST(a_reset_keeps_at_most_64_mib_of_large_allocations) {
    spy_backing spy = {0};
    const mseg_arena arena = test_arena(&(mseg_arena_options){.backing = spy_backing_of(&spy)});
    for (size_t turn = 0; turn < 8; turn++) {
        mseg_segment segment;
        for (size_t i = 0; i < 25; i++)
            CHECK_OK(mseg_allocate_unzeroed(arena, 4 << 20, 8, &segment));
        CHECK_OK(mseg_arena_reset(arena));
        CHECK_EQ(spy.bytes >> 20, turn < 4 ? 0 : 64);
    }
    CHECK_OK(mseg_arena_close(arena));
}
