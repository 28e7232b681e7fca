#include "test.h"

#include <stdlib.h>

static const mseg_arena_options kinds[] = {{0}, {.shared = true}, {.debug = true}};
enum { KINDS = sizeof kinds / sizeof *kinds };

static bool is_all(mseg_segment segment, unsigned char value) {
    const unsigned char *const bytes = mseg_address(segment);
    for (size_t i = 0; i < mseg_size(segment); i++) {
        if (bytes[i] != value) return false;
    }
    return true;
}

TEST(every_power_of_two_alignment_is_honoured) {
    static const size_t sizes[] = {0, 1, 24, 700, 20000};
    for (size_t kind = 0; kind < KINDS; kind++) {
        const mseg_arena arena = test_arena(&kinds[kind]);
        for (size_t alignment = 1; alignment <= 1 << 20; alignment *= 2) {
            for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
                mseg_segment segment;
                test_note("kind %zu, %zu bytes aligned to %zu", kind, sizes[i], alignment);
                CHECK_OK(mseg_allocate(arena, sizes[i], alignment, &segment));
                CHECK(mseg_address(segment) && mseg_is_native(segment));
                CHECK_EQ((uintptr_t)mseg_address(segment) % alignment, 0);
                CHECK(mseg_max_alignment(segment) >= alignment);
                CHECK_EQ(mseg_size(segment), sizes[i]);
                CHECK(is_all(segment, 0));
                CHECK_OK(mseg_fill(segment, 0xff));
            }
        }
    }
}

TEST(an_alignment_that_is_no_power_of_two_is_an_argument_error) {
    static const size_t alignments[] = {0, 3, 12, SIZE_MAX};
    const mseg_arena arena = test_arena(NULL);
    for (size_t i = 0; i < sizeof alignments / sizeof *alignments; i++) {
        mseg_segment segment = test_native(arena, 0);
        CHECK_STATUS(mseg_allocate(arena, 8, alignments[i], &segment), MSEG_ERR_ARGUMENT);
        CHECK(!mseg_is_alive(segment));
    }
}

TEST(no_two_allocations_share_a_byte) {
    enum { COUNT = 2000 };
    static mseg_segment segments[COUNT];
    for (size_t kind = 0; kind < KINDS; kind++) {
        const mseg_arena arena = test_arena(&kinds[kind]);
        for (size_t i = 0; i < COUNT; i++) {
            const size_t size = i % 97 == 0 ? 15000 + i : i * 7 % 331;
            CHECK_OK(mseg_allocate_unzeroed(arena, size, (size_t)1 << i % 7, &segments[i]));
            CHECK_OK(mseg_fill(segments[i], (uint8_t)i));
        }
        for (size_t i = 0; i < COUNT; i++) CHECK(is_all(segments[i], (uint8_t)i));
    }
}

TEST(an_allocation_of_no_bytes_has_an_address_wherever_the_chunk_ends) {
    for (size_t before = 0; before < 1100; before++) {
        mseg_arena arena;
        mseg_segment segment;
        test_note("after %zu bytes", before);
        CHECK_OK(mseg_arena_open(NULL, &arena));
        if (before) CHECK_OK(mseg_allocate(arena, before, 1, &segment));
        CHECK_OK(mseg_allocate(arena, 0, 8, &segment));
        CHECK(mseg_address(segment) && (uintptr_t)mseg_address(segment) % 8 == 0);
        CHECK_STATUS(mseg_set_u8(segment, 0, 1), MSEG_ERR_BOUNDS);
        CHECK_OK(mseg_arena_close(arena));
    }
}

TEST(memory_that_is_used_again_is_zeroed_again) {
    static const size_t sizes[] = {1, 7, 16, 17, 64, 65, 300, 5000, 16383, 16384, 300000};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        test_note("%zu bytes", sizes[i]);
        for (int round = 0; round < 2; round++) {
            const mseg_arena arena = test_arena(NULL);
            for (int life = 0; life < 2; life++) {
                const mseg_segment segment = test_native(arena, sizes[i]);
                CHECK(is_all(segment, 0));
                CHECK_OK(mseg_fill(segment, 77));
                CHECK_OK(life ? mseg_arena_close(arena) : mseg_arena_reset(arena));
            }
        }
    }
}

TEST(an_array_is_its_count_times_its_size) {
    const mseg_arena arena = test_arena(NULL);
    mseg_segment segment;
    CHECK_OK(mseg_allocate_array(arena, 5, 12, 4, &segment));
    CHECK_BYTES(segment, (char[60]){0}, 60);
    CHECK_OK(mseg_allocate_array(arena, SIZE_MAX, 0, 1, &segment));
    CHECK_EQ(mseg_size(segment), 0);
}

TEST(a_size_that_overflows_is_out_of_memory_and_the_arena_goes_on) {
    /* Volatile, or GCC would rightly warn of these sizes. */
    const volatile size_t most = SIZE_MAX;
    const size_t half = most / 2 + 1;
    const size_t root = (size_t)1 << sizeof(size_t) * 4;
    for (size_t kind = 0; kind < KINDS; kind++) {
        const mseg_arena arena = test_arena(&kinds[kind]);
        mseg_segment segment;
        for (size_t used = 0; used < 2; used++) {
            for (size_t less = 0; less < 80; less++) {
                CHECK_STATUS(mseg_allocate(arena, most - less, 32, &segment), MSEG_ERR_MEMORY);
            }
            CHECK_STATUS(mseg_allocate(arena, half, half, &segment), MSEG_ERR_MEMORY);
            CHECK_STATUS(mseg_allocate(arena, 1, half, &segment), MSEG_ERR_MEMORY);
            CHECK_STATUS(mseg_allocate_array(arena, half + 1, 2, 1, &segment), MSEG_ERR_MEMORY);
            CHECK_STATUS(mseg_allocate_array(arena, root, root, 1, &segment), MSEG_ERR_MEMORY);
            CHECK_EQ(mseg_stats().live_bytes, used * 16);
            CHECK_OK(mseg_fill(test_native(arena, 16), 1));
        }
        CHECK_OK(mseg_arena_close(arena));
    }
}

TEST(a_budget_is_met_to_the_byte) {
    for (size_t kind = 0; kind < KINDS; kind++) {
        mseg_arena_options options = kinds[kind];
        options.budget = 100;
        const mseg_arena arena = test_arena(&options);
        mseg_segment segment;
        CHECK_OK(mseg_allocate(arena, 60, 64, &segment));
        CHECK_STATUS(mseg_allocate(arena, 41, 1, &segment), MSEG_ERR_MEMORY);
        CHECK_OK(mseg_allocate(arena, 40, 64, &segment));
        CHECK_STATUS(mseg_allocate_unzeroed(arena, 1, 1, &segment), MSEG_ERR_MEMORY);
        CHECK_OK(mseg_allocate(arena, 0, 1, &segment));
    }
}

TEST(a_loop_runs_out_of_budget_unless_it_resets) {
    const mseg_arena arena = test_arena(&(mseg_arena_options){.budget = 1 << 20});
    mseg_segment segment;
    size_t turns = 0;
    while (mseg_allocate(arena, 64, 8, &segment) == MSEG_OK) turns++;
    CHECK_EQ(turns, (1 << 20) / 64);
    CHECK_EQ(mseg_stats().live_bytes, 1 << 20);
    for (size_t turn = 0; turn < 2 * turns; turn++) {
        CHECK_OK(mseg_arena_reset(arena));
        CHECK_OK(mseg_allocate(arena, 64, 8, &segment));
    }
    CHECK_EQ(mseg_stats().live_bytes, 64);
}

SEGMENT_TEST(a_segment_survives_the_growth_of_memory) {
    const mseg_segment segment = test_segment(way, 256);
    unsigned char counting[256];
    void *volatile scratch = malloc((size_t)64 << 20);
    CHECK(scratch);
    for (size_t i = 0; i < 256; i++) {
        counting[i] = (uint8_t)i;
        CHECK_OK(mseg_set_u8(segment, i, (uint8_t)i));
    }
    CHECK_BYTES(segment, counting, 256);
    free(scratch);
}
