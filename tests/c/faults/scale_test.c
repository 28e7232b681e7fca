/* Memory at scale. scale_times.c measures the time. */
#include "metered_malloc.h"
#include "test.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static const size_t MIB = (size_t)1 << 20;

static size_t resident_bytes(void) {
    char line[128];
    char *second;
    FILE *const file = fopen("/proc/self/statm", "r");
    CHECK(file && fgets(line, sizeof line, file));
    fclose(file);
    (void)strtoul(line, &second, 10);
    return strtoul(second, NULL, 10) * (size_t)sysconf(_SC_PAGESIZE);
}

/* One cycle in a hundred takes the longer ways: a name, sharing, a second chunk and a borrow. */
static void run_cycles(size_t count) {
    for (size_t i = 0; i < count; i++) {
        const mseg_arena_options options = {.name = "cycle", .shared = i % 200 == 0};
        const bool rare = i % 100 == 0;
        mseg_arena arena;
        mseg_borrow borrow;
        void *data;
        CHECK_OK(mseg_arena_open(rare ? &options : NULL, &arena));
        const mseg_segment segment = test_native(arena, rare ? 2000 : 64);
        if (rare) {
            CHECK_OK(mseg_borrow_region(segment, 0, 8, 8, MSEG_READ | MSEG_COPY, &borrow, &data));
            CHECK_OK(mseg_release(borrow));
        }
        CHECK_OK(mseg_arena_close(arena));
    }
}

TEST(ten_million_cycles_leave_memory_flat) {
    run_cycles(1000);
    const size_t held = meter.bytes;
    const size_t resident = resident_bytes();
    run_cycles(10000000);
    CHECK_EQ(meter.bytes, held);
    CHECK(resident_bytes() < resident + MIB);
}

TEST(a_million_live_allocations_cost_their_size_and_under_a_tenth_more) {
    const mseg_arena arena = test_arena(NULL);
    const size_t before = meter.bytes;
    for (size_t count = 1; count <= 1000000; count++) {
        (void)test_native(arena, 64);
        if (count % 100000 == 0) CHECK(meter.bytes - before < count * 70);
    }
    CHECK_EQ(mseg_stats().live_bytes, 64000000);
}

TEST(a_hundred_thousand_open_arenas_cost_1_kib_each_and_their_slots_are_reused) {
    enum { COUNT = 100000 };
    static mseg_arena arenas[COUNT];
    const size_t before = meter.bytes;
    for (int round = 0; round < 2; round++) {
        for (size_t count = 1; count <= COUNT; count++) {
            CHECK_OK(mseg_arena_open(NULL, &arenas[count - 1]));
            (void)test_native(arenas[count - 1], 64);
            if (round == 0 && count % 10000 == 0) CHECK(meter.bytes - before <= count * 1024);
        }
        CHECK(meter.bytes - before <= COUNT * 1024);
        CHECK_EQ(mseg_stats().open_arenas, COUNT);
        for (size_t i = 0; i < COUNT; i++) CHECK_OK(mseg_arena_close(arenas[i]));
        CHECK(meter.bytes - before <= COUNT * 256 + 2 * MIB);
    }
}

TEST(a_large_zeroed_allocation_takes_no_pages_until_it_is_touched) {
    for (size_t alignment = 1; alignment <= 4096; alignment *= 8) {
        const size_t before = resident_bytes();
        const mseg_arena arena = test_arena(NULL);
        mseg_segment segment;
        uint8_t last;
        test_note("alignment %zu", alignment);
        CHECK_OK(mseg_allocate(arena, 1024 * MIB, alignment, &segment));
        CHECK_OK(mseg_get_u8(segment, 1024 * MIB - 1, &last));
        CHECK(last == 0 && mseg_max_alignment(segment) >= alignment);
        CHECK(resident_bytes() < before + 16 * MIB);
        CHECK_OK(mseg_arena_close(arena));
    }
}

/* Touches 1 GiB in allocations of one size. A block that outlives them tops the heap, so that the
 * allocator cannot give the memory back merely by shrinking. */
static void check_given_back(size_t size) {
    const size_t before = resident_bytes();
    const mseg_arena arena = test_arena(NULL);
    for (size_t total = 0; total < 1024 * MIB; total += size) {
        mseg_segment segment;
        CHECK_OK(mseg_allocate_unzeroed(arena, size, 8, &segment));
        CHECK_OK(mseg_fill(segment, 1));
    }
    (void)test_native(test_arena(NULL), 100000);
    CHECK(resident_bytes() > before + 1000 * MIB);
    CHECK_OK(mseg_arena_close(arena));
    test_note("%zu MiB stay resident", resident_bytes() / MIB);
    CHECK(resident_bytes() < before + 16 * MIB);
}

TEST(closing_an_arena_of_one_1_gib_block_gives_it_back) {
    check_given_back(1024 * MIB);
}

TEST(closing_an_arena_of_1_gib_in_medium_blocks_gives_it_back) {
    check_given_back(32768);
}

TEST(closing_an_arena_of_1_gib_in_small_allocations_gives_it_back) {
    check_given_back(256);
}
