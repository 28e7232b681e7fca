/* A confined arena and the threads that do not own it, one thread at a time. */
#include "../../../src/core.h"
#include "child.h"
#include "spy.h"

#include <pthread.h>

typedef struct scene {
    mseg_arena arena;
    mseg_segment segment;
    mseg_borrow borrow;
    mseg_status status;
} scene;

static void on_a_new_thread(void *(*body)(void *), scene *here) {
    pthread_t thread;
    CHECK_EQ(pthread_create(&thread, NULL, body, here), 0);
    CHECK_EQ(pthread_join(thread, NULL), 0);
}

static void count_arena(const mseg_arena_info *info, void *counter) {
    (void)info;
    spy_count(counter);
}

static void check_all_refused(const scene *here) {
    char bytes[8];
    int calls = 0;
    size_t offset;
    uint8_t value;
    void *data;
    mseg_segment own;
    mseg_segment made;
    mseg_borrow borrow;
    mseg_arena_info info;
    mseg_arena child;
    mseg_reader reader = mseg_reader_of(here->segment);
    mseg_writer writers[] = {mseg_writer_of(here->segment), mseg_growing_writer(here->arena)};
    CHECK(!mseg_malloc(here->arena, 1));
    CHECK_OK(mseg_segment_of(bytes, 8, &own));
    const mseg_status answers[] = {
        mseg_get_u8(here->segment, 0, &value),
        mseg_set_u64_at(here->segment, 0, 1),
        mseg_fill(here->segment, 1),
        mseg_copy(here->segment, 0, own, 0, 0),
        mseg_copy_to(here->segment, 0, bytes, 8),
        mseg_mismatch(own, here->segment, &offset),
        mseg_copy_in(mseg_arena_global(), here->segment, &made),
        mseg_borrow_region(here->segment, 0, 8, 1, MSEG_READ, &borrow, &data),
        mseg_allocate(here->arena, 8, 8, &made),
        mseg_grow(here->arena, own, 9, &made),
        mseg_grow(mseg_arena_global(), here->segment, 9, &made),
        mseg_free(here->arena, bytes),
        mseg_read_bytes(&reader, bytes, 1),
        mseg_write_u8(&writers[0], 1),
        mseg_write_u8(&writers[1], 1),
        mseg_arena_open_child(here->arena, NULL, &child),
        mseg_wrap(here->arena, bytes, 8, &made),
        mseg_defer(here->arena, spy_count, &calls),
        mseg_arena_describe(here->arena, &info),
        mseg_arena_check(here->arena),
        mseg_arena_trim(here->arena),
        mseg_allocate_heap(here->arena, 1, &made),
        mseg_arena_reset(here->arena),
        mseg_arena_retire(here->arena),
        mseg_arena_close(here->arena),
    };
    for (size_t i = 0; i < sizeof answers / sizeof *answers; i++) {
        test_note("call %zu", i);
        CHECK_STATUS(answers[i], MSEG_ERR_THREAD);
    }
    mseg_list_arenas(count_arena, &calls);
    CHECK_EQ(calls, 0);
    CHECK(mseg_arena_is_alive(here->arena) && mseg_is_alive(here->segment));
    CHECK_OK(mseg_slice(here->segment, 1, 2, &made));
}

static void *open_and_close(void *context) {
    scene *const here = context;
    mseg_arena own;
    here->status = mseg_arena_open(NULL, &own);
    if (here->status == MSEG_OK) CHECK_OK(mseg_arena_close(own));
    return NULL;
}

/* A thread has no id until it opens an arena, and must be refused both before and after. */
static void *intrude(void *context) {
    check_all_refused(context);
    open_and_close(context);
    check_all_refused(context);
    return NULL;
}

TEST(another_thread_is_refused_everything_but_views_and_properties) {
    for (int variant = 0; variant < 4; variant++) {
        scene here = {.arena = test_arena(variant & 2 ? &(mseg_arena_options){.debug = 1} : NULL)};
        here.segment = variant & 1 ? test_heap(here.arena, 8, 8) : test_native(here.arena, 8);
        on_a_new_thread(intrude, &here);
        CHECK_BYTES(here.segment, (char[8]){0}, 8);
        CHECK_OK(mseg_arena_close(here.arena));
    }
}

typedef MSEG_ARRAY(int) int_array;

static void start_using(mseg_arena arena, int_array *array) {
    CHECK_OK(MSEG_ARRAY_INIT(arena, array));
    CHECK_OK(MSEG_ARRAY_PUSH(array, 1));
    CHECK_OK(MSEG_ARRAY_PUSH(array, 2));
}

/* The second time, this thread has a pass of its own. */
static void *use_anothers(void *context) {
    mseg_arena arena;
    CHECK_OK(mseg_arena_open(NULL, &arena));
    for (int turn = 0; turn < 2; turn++) {
        int_array theirs = *(int_array *)context;
        int_array own;
        CHECK_STATUS(MSEG_ARRAY_PUSH(&theirs, 1), MSEG_ERR_THREAD);
        CHECK_STATUS(MSEG_ARRAY_SET(&theirs, 0, 1), MSEG_ERR_THREAD);
        start_using(arena, &own);
    }
    CHECK_OK(mseg_arena_close(arena));
    return NULL;
}

TEST(an_array_with_room_refuses_another_thread) {
    int_array array;
    pthread_t thread;
    start_using(test_arena(NULL), &array);
    CHECK_EQ(pthread_create(&thread, NULL, use_anothers, &array), 0);
    CHECK_EQ(pthread_join(thread, NULL), 0);
    CHECK_OK(MSEG_ARRAY_PUSH(&array, 3));
}

static void *release_borrow(void *context) {
    scene *const here = context;
    here->status = mseg_release(here->borrow);
    return NULL;
}

BORROW_TEST(only_a_shared_arenas_borrow_may_be_released_by_another_thread) {
    scene here = {.segment = test_segment(way, 1)};
    for (uint8_t turn = 1; turn <= 3; turn++) {
        mseg_span_u8 span;
        CHECK_OK(mseg_borrow_u8(here.segment, 0, 1, MSEG_WRITE | way.demand, &here.borrow, &span));
        MSEG_AT(span, 0) = turn;
        on_a_new_thread(release_borrow, &here);
        CHECK_STATUS(here.status, way.shared ? MSEG_OK : MSEG_ERR_THREAD);
        CHECK_STATUS(mseg_release(here.borrow), way.shared ? MSEG_ERR_CLOSED : MSEG_OK);
        CHECK_BYTES(here.segment, &turn, 1);
    }
}

static void *abandon_arena(void *context) {
    scene *const here = context;
    CHECK_OK(mseg_arena_open(NULL, &here->arena));
    here->segment = test_native(here->arena, 8);
    return NULL;
}

/* What these do to a process cannot be undone. */
static void in_a_child(int (*body)(void *unused)) {
    static child_result result;
    child_run(body, NULL, &result);
    CHECK_STRING(result.errors, "");
    CHECK_EQ(result.exit_code, 0);
}

static int outlive_the_owner(void *unused) {
    scene here;
    (void)unused;
    on_a_new_thread(abandon_arena, &here);
    for (int i = 0; i < 10; i++) on_a_new_thread(intrude, &here);
    return 0;
}

TEST(no_later_thread_inherits_the_arena_of_one_that_has_ended) {
    in_a_child(outlive_the_owner);
}

TEST(threads_that_end_tidily_use_up_no_ids) {
    scene here;
    on_a_new_thread(open_and_close, &here);
    const uint64_t used = mseg__last_thread_id;
    for (int i = 0; i < 100; i++) on_a_new_thread(open_and_close, &here);
    CHECK_OK(here.status);
    CHECK_EQ(mseg__last_thread_id, used);
}

static void *do_without_an_id(void *context) {
    const scene *const here = context;
    mseg_borrow borrow;
    void *data;
    CHECK_STATUS(mseg_set_u8(here->segment, 0, 1), MSEG_ERR_MEMORY);
    CHECK_STATUS(mseg_borrow_region(here->segment, 0, 1, 1, MSEG_READ, &borrow, &data),
                 MSEG_ERR_MEMORY);
    return NULL;
}

static int run_out_of_ids(void *unused) {
    enum { LAST_ID = (1 << 24) - 1 };
    scene first;
    scene last;
    (void)unused;
    open_and_close(&first);
    /* The ids that earlier threads have given back go first. */
    for (const uint64_t used = mseg__last_thread_id; mseg__last_thread_id == used;) {
        on_a_new_thread(abandon_arena, &first);
    }
    mseg__last_thread_id = LAST_ID - 1;
    on_a_new_thread(abandon_arena, &last);
    /* Enough turns to come round to the first thread's id, were ids to wrap. */
    for (int i = 0; i < 64; i++) {
        on_a_new_thread(intrude, &first);
        on_a_new_thread(intrude, &last);
        CHECK_STATUS(first.status, MSEG_ERR_MEMORY);
    }
    scene shared = {.segment = test_native(test_arena(&(mseg_arena_options){.shared = true}), 8)};
    on_a_new_thread(do_without_an_id, &shared);
    CHECK_OK(mseg_set_u8(test_native(test_arena(NULL), 1), 0, 1));
    return 0;
}

TEST(when_thread_ids_run_out_new_threads_get_memory_and_no_old_id) {
    in_a_child(run_out_of_ids);
}
