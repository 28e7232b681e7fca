/* malloc, realloc and free within an arena. */
#include "spy.h"

static spy_backing backing;

/* Plain, shared, in debug mode, and over a backing, in turn. */
static bool open_each_kind(unsigned number, size_t budget, mseg_arena *arena) {
    mseg_arena_options options = {.budget = budget, .shared = number == 1, .debug = number == 2};
    if (number == 4) return false;
    if (number == 3) options.backing = spy_backing_of(&backing);
    test_note("kind %u", number);
    *arena = test_arena(&options);
    return true;
}

static unsigned char *filled(void *block, int value, size_t size) {
    CHECK(block);
    CHECK_EQ((uintptr_t)block % _Alignof(max_align_t), 0);
    return memset(block, value, size);
}

static void check_filled(const unsigned char *block, int value, size_t size) {
    CHECK(block);
    for (size_t i = 0; i < size; i++) CHECK_EQ(block[i], value);
}

TEST(blocks_are_live_until_they_are_freed_in_any_order_or_the_arena_ends) {
    mseg_arena arena;
    for (unsigned kind = 0; open_each_kind(kind, 0, &arena); kind++) {
        unsigned char *blocks[5];
        for (size_t i = 0; i < 5; i++)
            blocks[i] = filled(mseg_malloc(arena, 10 * i), (int)i, 10 * i);
        CHECK_EQ(mseg_stats().live_bytes, 100);
        for (size_t i = 0; i < 3; i++) CHECK_OK(mseg_free(arena, blocks[(2 + 2 * i) % 6]));
        CHECK_OK(mseg_free(arena, NULL));
        CHECK_EQ(mseg_stats().live_bytes, 40);
        check_filled(blocks[1], 1, 10);
        check_filled(blocks[3], 3, 30);
        CHECK_OK(mseg_arena_close(arena));
        CHECK_EQ(backing.blocks, 0);
    }
}

TEST(calloc_zeroes_and_refuses_a_product_that_overflows) {
    mseg_arena arena;
    for (unsigned kind = 0; open_each_kind(kind, 0, &arena); kind++) {
        CHECK_OK(mseg_free(arena, filled(mseg_malloc(arena, 60), 1, 60)));
        check_filled(mseg_calloc(arena, 20, 3), 0, 60);
        CHECK(!mseg_calloc(arena, SIZE_MAX / 2 + 2, 2));
        CHECK(!mseg_malloc(arena, SIZE_MAX - 70));
        CHECK(!mseg_malloc(arena, SIZE_MAX));
    }
}

TEST(realloc_keeps_the_bytes_and_its_neighbours_and_counts_the_new_size) {
    static const size_t sizes[] = {1, 40, 100000, 300000, 17, 0, 9};
    mseg_arena arena;
    for (unsigned kind = 0; open_each_kind(kind, 0, &arena); kind++) {
        void *const before = mseg_malloc(arena, 0);
        unsigned char *block = mseg_realloc(arena, NULL, 0);
        void *const after = mseg_malloc(arena, 0);
        for (size_t i = 0, old = 0; i < sizeof sizes / sizeof *sizes; old = sizes[i++]) {
            block = mseg_realloc(arena, block, sizes[i]);
            check_filled(block, (int)i, old < sizes[i] ? old : sizes[i]);
            filled(block, (int)i + 1, sizes[i]);
            CHECK_EQ(mseg_stats().live_bytes, sizes[i]);
        }
        CHECK(!mseg_realloc(arena, block, SIZE_MAX - 8));
        CHECK_OK(mseg_free(arena, before));
        CHECK_OK(mseg_free(arena, after));
        CHECK_OK(mseg_arena_close(arena));
    }
}

TEST(blocks_share_the_budget_with_segments_and_a_free_gives_it_back) {
    mseg_arena arena;
    mseg_segment segment;
    for (unsigned kind = 0; open_each_kind(kind, 100, &arena); kind++) {
        (void)test_native(arena, 30);
        CHECK(!mseg_malloc(arena, 71));
        unsigned char *block = filled(mseg_malloc(arena, 50), 7, 50);
        CHECK(!mseg_realloc(arena, block, 71));
        block = mseg_realloc(arena, block, 70);
        check_filled(block, 7, 50);
        CHECK_STATUS(mseg_allocate(arena, 1, 1, &segment), MSEG_ERR_MEMORY);
        CHECK_OK(mseg_free(arena, block));
        (void)test_native(arena, 70);
    }
}

TEST(what_is_freed_goes_back_to_the_backing_at_once) {
    void *block = NULL;
    const mseg_arena arena = test_arena(&(mseg_arena_options){.backing = spy_backing_of(&backing)});
    for (size_t size = 0; size < 20000; size += 7) {
        block = filled(mseg_realloc(arena, block, size), 1, size);
        CHECK_OK(mseg_free(arena, mseg_malloc(arena, size)));
        CHECK(backing.bytes < size + 1024);
    }
}

TEST(many_small_blocks_cost_a_few_words_each_and_nothing_once_freed) {
    enum { COUNT = 5000 };
    static void *blocks[COUNT];
    const mseg_arena arena = test_arena(&(mseg_arena_options){.backing = spy_backing_of(&backing)});
    for (size_t i = 0; i < COUNT; i++) blocks[i] = filled(mseg_malloc(arena, 8), 1, 8);
    for (size_t left = COUNT; left > 0; left--) {
        CHECK(backing.bytes <= left * (8 + 26) + 2048);
        CHECK_OK(mseg_free(arena, blocks[left * 7 % COUNT]));
    }
}

TEST(debug_mode_checks_and_frees_sound_blocks_in_silence) {
    const spy_reports *const reports = spy_on_reports();
    const mseg_arena arena = test_arena(&(mseg_arena_options){.debug = true});
    filled(mseg_realloc(arena, mseg_malloc(arena, 3), 9), 0, 9);
    CHECK_OK(mseg_arena_check(arena));
    CHECK_OK(mseg_arena_close(arena));
    CHECK_EQ(reports->count, 0);
}

TEST(a_close_frees_more_blocks_than_are_worth_keeping_in_the_heap) {
    const mseg_arena arena = test_arena(NULL);
    for (int i = 0; i < 5; i++) CHECK(mseg_malloc(arena, 16 << 20));
    CHECK_EQ(mseg_stats().live_bytes, 80 << 20);
    CHECK_OK(mseg_arena_close(arena));
}

TEST(without_memory_a_block_still_shrinks_and_does_not_grow) {
    const mseg_arena arena = test_arena(&(mseg_arena_options){.backing = spy_backing_of(&backing)});
    unsigned char *const block = filled(mseg_malloc(arena, 100), 5, 100);
    backing.limit = backing.bytes;
    CHECK(!mseg_realloc(arena, block, 101));
    CHECK(mseg_realloc(arena, block, 10) == block);
    check_filled(block, 5, 10);
    CHECK_OK(mseg_free(arena, block));
    CHECK_EQ(mseg_stats().live_bytes, 0);
    backing.limit = 0;
}

typedef struct library {
    mseg_arena arena;
    unsigned char *state;
    mseg_status freed;
} library;

static void shut_down(void *context) {
    library *const used = context;
    used->freed = mseg_free(used->arena, used->state);
    check_filled(used->state, 9, 50);
}

TEST(blocks_outlast_every_cleanup_and_a_reset_frees_them) {
    library used = {test_arena(&(mseg_arena_options){.backing = spy_backing_of(&backing)}), NULL,
                    0};
    for (int closes = 0; closes < 2; closes++) {
        CHECK_OK(mseg_defer(used.arena, shut_down, &used));
        used.state = filled(mseg_malloc(used.arena, 50), 9, 50);
        CHECK_OK(closes ? mseg_arena_close(used.arena) : mseg_arena_reset(used.arena));
        CHECK_STATUS(used.freed, closes ? MSEG_ERR_CLOSED : MSEG_ERR_BUSY);
        CHECK_EQ(backing.blocks, closes ? 0 : 1); /* a reset keeps the chunk */
    }
    CHECK(!mseg_malloc(used.arena, 1));
    CHECK(!mseg_realloc(used.arena, used.state, 1));
}

TEST(a_block_of_another_arena_is_refused) {
    const mseg_arena other = test_arena(NULL);
    mseg_arena arena;
    for (unsigned kind = 0; open_each_kind(kind, 0, &arena); kind++) {
        void *const block = mseg_malloc(arena, 8);
        if (kind > 0) CHECK(mseg_malloc(other, 8));
        CHECK_STATUS(mseg_free(other, block), MSEG_ERR_ARGUMENT);
        CHECK(!mseg_realloc(other, block, 4));
        CHECK_OK(mseg_free(arena, block));
    }
}

TEST(the_global_arena_has_blocks_too) {
    CHECK_OK(mseg_free(mseg_arena_global(), filled(mseg_malloc(mseg_arena_global(), 8), 1, 8)));
}

TEST(debug_mode_finds_an_overrun_of_a_block_at_a_check_a_free_and_the_close) {
    const spy_reports *const reports = spy_on_reports();
    const mseg_arena arena = test_arena(&(mseg_arena_options){.debug = true});
    unsigned char *const block = filled(mseg_malloc(arena, 5), 0, 6);
    CHECK_STATUS(mseg_arena_check(arena), MSEG_ERR_CORRUPT);
    CHECK_STATUS(mseg_free(arena, block), MSEG_ERR_CORRUPT);
    CHECK_STRING(reports->problem, "write past the end");
    CHECK_OK(mseg_arena_check(arena));
    filled(mseg_malloc(arena, 5), 0, 5)[-1] = 0;
    CHECK_STATUS(mseg_arena_close(arena), MSEG_ERR_CORRUPT);
    CHECK_STRING(reports->problem, "write before the start");
}
