/* Arenas that end with their parent. */
#include "../../../src/core.h"
#include "spy.h"

static mseg_status (*const endings[])(mseg_arena) = {mseg_arena_close, mseg_arena_reset,
                                                     mseg_arena_retire};
static char order[16];

static void write_down(void *letter) {
    order[strlen(order)] = *(const char *)letter;
}

/* Its letter is written down when it is freed. */
static mseg_arena lettered(mseg_arena arena, const char *letter) {
    CHECK_OK(mseg_defer(arena, write_down, (void *)letter));
    return arena;
}

static mseg_arena new_root(void) {
    memset(order, 0, sizeof order);
    return lettered(test_arena(NULL), "P");
}

static mseg_arena child_with(mseg_arena parent, const mseg_arena_options *options) {
    mseg_arena child;
    CHECK_OK(mseg_arena_open_child(parent, options, &child));
    return child;
}

static mseg_arena child_of(mseg_arena parent, const char *letter) {
    return lettered(child_with(parent, NULL), letter);
}

static mseg_borrow borrow_from(mseg_arena arena) {
    mseg_borrow borrow;
    void *data;
    CHECK_OK(mseg_borrow_region(test_native(arena, 8), 0, 8, 1, MSEG_READ, &borrow, &data));
    return borrow;
}

TEST(each_ending_of_a_parent_frees_its_descendants_first_the_youngest_first) {
    for (size_t i = 0; i < 3; i++) {
        const mseg_arena parent = new_root();
        const mseg_arena older = child_of(parent, "a");
        const mseg_arena younger = child_of(parent, "b");
        const mseg_segment segment = test_native(child_of(older, "c"), 8);
        (void)child_of(older, "d");
        CHECK_OK(endings[i](lettered(parent, "Q")));
        CHECK_STRING(order, "bdcaQP");
        CHECK(!mseg_arena_is_alive(older) && !mseg_arena_is_alive(younger));
        CHECK_STATUS(mseg_set_u8(segment, 0, 1), MSEG_ERR_CLOSED);
        CHECK_EQ(mseg_stats().live_bytes, 0);
    }
}

TEST(a_child_may_end_or_be_reset_before_its_parent_in_any_order) {
    const mseg_arena parent = new_root();
    const mseg_segment kept = test_native(parent, 1);
    const mseg_arena children[] = {child_of(parent, "a"), child_of(parent, "b"),
                                   child_of(parent, "c"), child_of(parent, "d")};
    CHECK_OK(mseg_arena_close(children[1]));
    CHECK_OK(mseg_arena_retire(children[3]));
    CHECK_OK(mseg_arena_reset(children[2]));
    CHECK_OK(mseg_arena_close(children[0]));
    CHECK_OK(mseg_set_u8(kept, 0, 1));
    const mseg_arena stranger = test_arena(NULL); /* in the slot of a child that has ended */
    CHECK_OK(mseg_arena_close(parent));
    CHECK_STRING(order, "bdcaP");
    CHECK(!mseg_arena_is_alive(children[2]) && mseg_arena_is_alive(stranger));
}

TEST(a_parent_that_was_reset_can_have_children_again) {
    const mseg_arena parent = new_root();
    (void)child_of(parent, "a");
    CHECK_OK(mseg_arena_reset(parent));
    (void)child_of(parent, "b");
    CHECK_OK(mseg_arena_close(parent));
    CHECK_STRING(order, "aPb");
}

TEST(a_borrow_of_a_descendant_makes_a_close_or_a_reset_busy_and_nothing_changes) {
    const mseg_arena parent = new_root();
    const mseg_arena grandchild = child_of(child_of(parent, "a"), "b");
    const mseg_arena sibling = child_of(parent, "c");
    const mseg_borrow borrow = borrow_from(grandchild);
    for (int retired = 0; retired < 2; retired++) {
        CHECK_STATUS(mseg_arena_close(parent), MSEG_ERR_BUSY);
        CHECK_STATUS(mseg_arena_reset(parent), MSEG_ERR_BUSY);
        CHECK(mseg_arena_is_alive(sibling));
        if (!retired) CHECK_OK(mseg_arena_retire(grandchild));
    }
    CHECK_STRING(order, "");
    CHECK_OK(mseg_release(borrow));
    CHECK_OK(mseg_arena_close(parent));
    CHECK_STRING(order, "bcaP");
}

TEST(a_retired_family_is_stale_at_once_and_each_parent_outlasts_its_children) {
    const mseg_arena parent = new_root();
    const mseg_arena child = child_of(parent, "a");
    const mseg_arena idle = child_of(parent, "b");
    const mseg_borrow first = borrow_from(child_of(child, "c"));
    const mseg_borrow second = borrow_from(child_of(parent, "d"));
    (void)child_of(child, "e");
    CHECK_OK(mseg_arena_retire(parent));
    CHECK(!mseg_arena_is_alive(child) && !mseg_arena_is_alive(idle));
    CHECK_STRING(order, "");
    CHECK_OK(mseg_release(first));
    CHECK_STRING(order, "cea");
    CHECK_OK(mseg_release(second));
    CHECK_STRING(order, "ceadbP");
}

static bool always_holds(mseg__arena_head *head, mseg__ending ending) {
    (void)head;
    CHECK_EQ(ending, MSEG__RETIRE);
    return true;
}

/* JavaScript holds an arena without telling C, and says so only when asked to let it end. */
TEST(a_child_that_the_embedder_holds_is_retired_and_only_a_reset_does_not_wait_for_it) {
    for (size_t i = 0; i < 3; i++) {
        const mseg_arena parent = new_root();
        const mseg_arena child = child_of(parent, "a");
        const bool resets = endings[i] == mseg_arena_reset;
        mseg__state_of(child.cell_)->watcher = always_holds;
        CHECK_OK(endings[i](parent));
        CHECK(!mseg_arena_is_alive(child));
        CHECK_STRING(order, resets ? "P" : "");
        CHECK_OK(mseg__unhold(child.cell_, child.key_));
        CHECK_STRING(order, resets ? "Pa" : "aP");
        if (resets) CHECK_OK(mseg_arena_close(parent));
    }
}

typedef struct attempt {
    mseg_arena arena;
    mseg_status (*end)(mseg_arena);
    mseg_status status;
} attempt;

static void attempt_ending(void *context) {
    attempt *const made = context;
    made->status = made->end(made->arena);
    write_down("!");
}

TEST(a_childs_cleanup_can_only_retire_the_parent_and_not_during_a_reset) {
    for (size_t i = 0; i < 6; i++) {
        const bool resets = i >= 3;
        attempt made = {new_root(), endings[i % 3], MSEG_OK};
        const mseg_arena child = child_of(made.arena, "a");
        test_note("case %zu", i);
        CHECK_OK(mseg_defer(child, attempt_ending, &made));
        CHECK_OK(endings[resets](child));
        CHECK_STATUS(made.status, i == 2 ? MSEG_OK : MSEG_ERR_BUSY);
        if (i != 2) CHECK_OK(mseg_arena_close(made.arena));
        CHECK_STRING(order, "!aP");
    }
}

TEST(to_a_cleanup_the_rest_of_an_ending_family_is_closed) {
    const mseg_arena parent = new_root();
    attempt made = {child_of(parent, "a"), mseg_arena_close, MSEG_OK};
    CHECK_OK(mseg_defer(child_of(parent, "b"), attempt_ending, &made));
    CHECK_OK(mseg_arena_close(parent));
    CHECK_STATUS(made.status, MSEG_ERR_CLOSED);
    CHECK_STRING(order, "!baP");
}

static void throw_from_cleanup(void *unused) {
    (void)unused;
    test_throw();
}

TEST(a_childs_cleanup_that_throws_does_not_stop_the_family_from_ending) {
    for (size_t i = 0; i < 3; i++) {
        attempt made = {new_root(), endings[i], MSEG_OK};
        const mseg_arena child = child_of(made.arena, "a");
        (void)child_of(child, "b");
        CHECK_OK(mseg_defer(child_of(child, "c"), throw_from_cleanup, NULL));
        CHECK(test_catch(attempt_ending, &made));
        CHECK_STRING(order, "cbaP");
        CHECK_EQ(mseg_arena_is_alive(made.arena), endings[i] == mseg_arena_reset);
    }
}

TEST(a_family_of_any_depth_ends_without_recursion) {
    for (int retires = 0; retires < 2; retires++) {
        const mseg_arena root = test_arena(NULL);
        mseg_arena deepest = root;
        for (int i = 0; i < 100000; i++) deepest = child_with(deepest, NULL);
        const mseg_borrow borrow = borrow_from(deepest);
        if (retires) CHECK_OK(mseg_arena_retire(root));
        CHECK_OK(mseg_release(borrow));
        if (!retires) CHECK_OK(mseg_arena_close(root));
        CHECK_EQ(mseg_stats().open_arenas, 0);
    }
}

static size_t budget_of_child(mseg_arena parent, size_t asked) {
    mseg_arena_info info;
    CHECK_OK(
        mseg_arena_describe(child_with(parent, &(mseg_arena_options){.budget = asked}), &info));
    return info.budget;
}

TEST(a_childs_budget_is_at_most_what_its_parent_has_left) {
    const mseg_arena parent = test_arena(&(mseg_arena_options){.budget = 100});
    const mseg_arena unlimited = test_arena(NULL);
    mseg_segment segment;
    (void)test_native(parent, 40);
    (void)test_native(unlimited, 40);
    CHECK_EQ(budget_of_child(parent, 0), 60);
    CHECK_EQ(budget_of_child(parent, 70), 60);
    CHECK_EQ(budget_of_child(parent, 50), 50);
    CHECK_EQ(budget_of_child(unlimited, 0), SIZE_MAX);
    (void)test_native(parent, 60);
    CHECK_STATUS(mseg_allocate(child_with(parent, NULL), 1, 1, &segment), MSEG_ERR_MEMORY);
}

TEST(a_child_has_its_parents_backing_unless_it_is_given_another_and_leaves_nothing_in_it) {
    spy_backing parents = {0};
    spy_backing own = {0};
    const mseg_arena parent =
        test_arena(&(mseg_arena_options){.backing = spy_backing_of(&parents)});
    for (int i = 0; i < 100; i++) {
        const mseg_arena scratch = child_with(parent, NULL);
        (void)test_native(scratch, 100);
        CHECK(parents.bytes >= 100);
        CHECK_OK(mseg_arena_close(scratch));
        CHECK_EQ(parents.bytes, 0);
    }
    (void)test_native(child_with(parent, &(mseg_arena_options){.backing = spy_backing_of(&own)}),
                      1);
    CHECK(own.bytes > 0 && parents.bytes == 0);
    CHECK_OK(mseg_arena_close(parent));
    CHECK_EQ(own.bytes, 0);
}

TEST(a_child_has_its_parents_debug_mode_and_the_parents_ending_tells_of_its_corruption) {
    const spy_reports *const reports = spy_on_reports();
    const mseg_arena parent = test_arena(&(mseg_arena_options){.debug = true});
    const mseg_segment segment =
        test_native(child_with(parent, &(mseg_arena_options){.name = "scratch"}), 4);
    ((char *)mseg_address(segment))[4] = 1;
    CHECK_STATUS(mseg_arena_close(parent), MSEG_ERR_CORRUPT);
    CHECK_STATUS(mseg_fill(segment, 0), MSEG_ERR_CLOSED);
    CHECK_EQ(reports->count, 2);
    CHECK_STRING(reports->arena_name, "scratch");
}

TEST(only_an_open_confined_arena_has_children_and_only_confined_ones) {
    const mseg_arena_options shared = {.shared = true};
    const mseg_arena_options half_backed = {.backing.free = spy_backing_of(NULL).free};
    const mseg_arena parent = test_arena(NULL);
    mseg_arena child = parent;
    CHECK_STATUS(mseg_arena_open_child(parent, &shared, &child), MSEG_ERR_UNSUPPORTED);
    CHECK(!mseg_arena_is_alive(child));
    CHECK_STATUS(mseg_arena_open_child(test_arena(&shared), NULL, &child), MSEG_ERR_UNSUPPORTED);
    CHECK_STATUS(mseg_arena_open_child(mseg_arena_global(), NULL, &child), MSEG_ERR_UNSUPPORTED);
    CHECK_STATUS(mseg_arena_open_child(parent, &half_backed, &child), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_arena_open_child(parent, NULL, NULL), MSEG_ERR_ARGUMENT);
    CHECK_OK(mseg_arena_close(parent));
    CHECK_STATUS(mseg_arena_open_child(parent, NULL, &child), MSEG_ERR_CLOSED);
}
