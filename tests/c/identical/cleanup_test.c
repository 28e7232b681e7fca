/* Cleanups, and the memory that arenas wrap or adopt. */
#include "spy.h"

static char order[16];

static void write_down(void *letter) {
    order[strlen(order)] = *(const char *)letter;
}

static void defer_letter(mseg_arena arena, const char *letter) {
    CHECK_OK(mseg_defer(arena, write_down, (void *)letter));
}

static void forget_order(void) {
    memset(order, 0, sizeof order);
}

static mseg_status (*const endings[])(mseg_arena) = {mseg_arena_close, mseg_arena_retire,
                                                     mseg_arena_reset};

/* What a cleanup below works on. */
typedef struct scene {
    mseg_arena arena;
    mseg_segment segment;
    mseg_status (*end)(mseg_arena);
    int runs;
} scene;

/* Sets up each ending of a confined arena in turn, and then each of a shared one. */
static bool set_scene(size_t number, scene *made) {
    if (number == 5) return false;
    test_note("scene %zu", number);
    forget_order();
    made->arena = test_arena(number < 3 ? NULL : &(mseg_arena_options){.shared = true});
    made->segment = test_native(made->arena, 8);
    made->end = endings[number % 3];
    made->runs = 0;
    return true;
}

TEST(cleanups_run_last_first_and_once_each) {
    scene here;
    for (size_t i = 0; set_scene(i, &here); i++) {
        mseg_segment adopted;
        defer_letter(here.arena, "a");
        CHECK_OK(mseg_adopt(here.arena, order, 1, write_down, "b", &adopted));
        defer_letter(here.arena, "c");
        CHECK_STRING(order, "");
        CHECK_OK(here.end(here.arena));
        CHECK_STRING(order, "cba");
        (void)mseg_arena_close(here.arena);
        CHECK_STRING(order, "cba");
    }
}

TEST(a_hundred_thousand_cleanups_all_run_and_cost_no_budget) {
    const mseg_arena arena = test_arena(&(mseg_arena_options){.budget = 1});
    int runs = 0;
    for (int i = 0; i < 100000; i++) CHECK_OK(mseg_defer(arena, spy_count, &runs));
    CHECK_OK(mseg_arena_close(arena));
    CHECK_EQ(runs, 100000);
}

static void read_raw_memory(void *context) {
    scene *const here = context;
    uint8_t value;
    CHECK_STATUS(mseg_get_u8(here->segment, 0, &value), MSEG_ERR_CLOSED);
    CHECK_EQ(*(uint8_t *)mseg_address(here->segment), 42);
    here->runs++;
}

TEST(a_cleanup_finds_the_segments_closed_and_the_memory_still_there) {
    scene here;
    for (size_t i = 0; set_scene(i, &here); i++) {
        CHECK_OK(mseg_set_u8(here.segment, 0, 42));
        CHECK_OK(mseg_defer(here.arena, read_raw_memory, &here));
        CHECK_OK(here.end(here.arena));
        CHECK_EQ(here.runs, 1);
    }
}

static void count_visit(const mseg_arena_info *info, void *arenas_seen) {
    (void)info;
    spy_count(arenas_seen);
}

static void reenter(void *context) {
    scene *const here = context;
    const mseg_status expected = here->end == mseg_arena_reset ? MSEG_ERR_BUSY : MSEG_ERR_CLOSED;
    mseg_segment segment;
    mseg_borrow borrow;
    void *data;
    int arenas_seen = 0;
    CHECK_STATUS(mseg_allocate(here->arena, 8, 8, &segment), expected);
    CHECK_STATUS(mseg_wrap(here->arena, order, 1, &segment), expected);
    CHECK_STATUS(mseg_defer(here->arena, reenter, here), expected);
    CHECK_STATUS(mseg_arena_close(here->arena), expected);
    CHECK_STATUS(mseg_arena_retire(here->arena), expected);
    CHECK_STATUS(mseg_arena_reset(here->arena), expected);
    CHECK_STATUS(mseg_borrow_region(here->segment, 0, 1, 1, MSEG_READ, &borrow, &data),
                 MSEG_ERR_CLOSED);
    mseg_list_arenas(count_visit, &arenas_seen);
    CHECK_EQ(arenas_seen, 0);
    here->runs++;
}

TEST(a_cleanup_that_reenters_its_arena_is_refused_and_the_rest_still_run) {
    scene here;
    for (size_t i = 0; set_scene(i, &here); i++) {
        defer_letter(here.arena, "a");
        CHECK_OK(mseg_defer(here.arena, reenter, &here));
        CHECK_OK(here.end(here.arena));
        CHECK_EQ(here.runs, 1);
        CHECK_STRING(order, "a");
        CHECK_EQ(mseg_arena_close(here.arena) == MSEG_OK, here.end == mseg_arena_reset);
    }
}

static void use_another_arena(void *context) {
    const scene *const here = context;
    mseg_arena inner;
    CHECK_OK(mseg_arena_open(NULL, &inner));
    CHECK_OK(mseg_fill(test_native(inner, 8), 0xff));
    CHECK_EQ(*(uint8_t *)mseg_address(here->segment), 0);
    defer_letter(inner, "i");
    CHECK_OK(mseg_arena_close(inner));
}

TEST(a_cleanup_may_open_and_close_other_arenas) {
    scene here;
    for (size_t i = 0; set_scene(i, &here); i++) {
        defer_letter(here.arena, "a");
        CHECK_OK(mseg_defer(here.arena, use_another_arena, &here));
        defer_letter(here.arena, "b");
        CHECK_OK(here.end(here.arena));
        CHECK_STRING(order, "bia");
    }
}

static void throw_from_cleanup(void *context) {
    ((scene *)context)->runs++;
    test_throw();
}

static void end_scene(void *context) {
    const scene *const here = context;
    (void)here->end(here->arena);
}

TEST(after_a_cleanup_throws_to_the_embedder_the_rest_run_and_the_arena_ends) {
    scene here;
    for (size_t i = 0; set_scene(i, &here); i++) {
        defer_letter(here.arena, "a");
        CHECK_OK(mseg_defer(here.arena, throw_from_cleanup, &here));
        defer_letter(here.arena, "b");
        CHECK(test_catch(end_scene, &here));
        CHECK_STRING(order, "ba");
        CHECK_EQ(here.runs, 1);
        CHECK_EQ(mseg_stats().live_bytes, 0);
        CHECK_EQ(mseg_arena_is_alive(here.arena), here.end == mseg_arena_reset);
        if (here.end == mseg_arena_reset) CHECK_OK(mseg_fill(test_native(here.arena, 0), 1));
    }
}

static void just_throw(void *unused) {
    (void)unused;
    test_throw();
}

static void catch_inside_cleanup(void *unused) {
    CHECK(test_catch(just_throw, unused));
    write_down("c");
}

TEST(a_throw_that_a_cleanup_catches_itself_disturbs_nothing) {
    CHECK(test_catch(just_throw, NULL));
    const mseg_arena arena = test_arena(NULL);
    forget_order();
    defer_letter(arena, "a");
    CHECK_OK(mseg_defer(arena, catch_inside_cleanup, NULL));
    CHECK_OK(mseg_arena_close(arena));
    CHECK_STRING(order, "ca");
}

TEST(wrapped_memory_is_the_callers_own_and_only_its_lifetime_is_the_arenas) {
    const mseg_arena arena = test_arena(NULL);
    char bytes[] = "abc";
    mseg_segment segment;
    CHECK_OK(mseg_wrap(arena, bytes, 3, &segment));
    CHECK(mseg_address(segment) == bytes);
    CHECK_OK(mseg_set_u8(segment, 2, 'x'));
    CHECK_STATUS(mseg_set_u8(segment, 3, 'x'), MSEG_ERR_BOUNDS);
    CHECK_OK(mseg_arena_close(arena));
    CHECK_STATUS(mseg_set_u8(segment, 0, 'x'), MSEG_ERR_CLOSED);
    CHECK_STRING(bytes, "abx");
}

TEST(a_failed_adoption_leaves_the_memory_with_the_caller) {
    const mseg_arena arena = test_arena(NULL);
    char byte;
    int runs = 0;
    mseg_segment made;
    CHECK_STATUS(mseg_adopt(arena, NULL, 1, spy_count, &runs, &made), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_adopt(arena, &byte, SIZE_MAX, spy_count, &runs, &made), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_adopt(arena, &byte, 1, spy_count, &runs, NULL), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_adopt(arena, &byte, 1, NULL, NULL, &made), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_defer(arena, NULL, NULL), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_adopt(mseg_arena_global(), &byte, 1, spy_count, &runs, &made),
                 MSEG_ERR_UNSUPPORTED);
    CHECK(!mseg_is_alive(made));
    CHECK_OK(mseg_arena_close(arena));
    CHECK_EQ(runs, 0);
}
