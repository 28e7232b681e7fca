#include "test.h"

#define CHECK_OPERATIONS(name, type, swapped)                                        \
    static void check_operations_##name(mseg_segment s) {                            \
        type old;                                                                    \
        bool was_set;                                                                \
        CHECK_OK(mseg_atomic_store_##name(s, 8, (type) - 1));                        \
        CHECK_OK(mseg_atomic_add_##name(s, 8, 0x100, &old));                         \
        CHECK(old == (type) - 1);                                                    \
        CHECK_OK(mseg_atomic_add_##name(s, 8, 0x0d, &old));                          \
        CHECK_EQ(old, 0xff);                                                         \
        CHECK_OK(mseg_atomic_and_##name(s, 8, 0x106, &old));                         \
        CHECK_EQ(old, 0x10c);                                                        \
        CHECK_OK(mseg_atomic_or_##name(s, 8, 0x005, &old));                          \
        CHECK_EQ(old, 0x104);                                                        \
        CHECK_OK(mseg_atomic_xor_##name(s, 8, 0x003, &old));                         \
        CHECK_EQ(old, 0x105);                                                        \
        CHECK_OK(mseg_atomic_swap_##name(s, 8, (type) - 7, &old));                   \
        CHECK_EQ(old, 0x106);                                                        \
        CHECK_OK(mseg_atomic_compare_and_set_##name(s, 8, 7, 1, &was_set));          \
        CHECK(!was_set);                                                             \
        CHECK_OK(mseg_atomic_compare_and_set_##name(s, 8, (type) - 7, 2, &was_set)); \
        CHECK(was_set);                                                              \
        CHECK_OK(mseg_atomic_compare_exchange_##name(s, 8, 0, 3, &old));             \
        CHECK_EQ(old, 2);                                                            \
        CHECK_OK(mseg_atomic_compare_exchange_##name(s, 8, 2, 4, &old));             \
        CHECK_OK(mseg_atomic_load_##name(mseg_as_readonly(s), 8, &old));             \
        CHECK_EQ(old, 4);                                                            \
    }
MSEG__ATOMIC_TYPES(CHECK_OPERATIONS)

static void check_every_type(mseg_segment segment){
#define CALL_CHECK(name, type, swapped) check_operations_##name(segment);
    MSEG__ATOMIC_TYPES(CALL_CHECK)}

SEGMENT_TEST(each_operation_gives_the_old_value_and_leaves_the_new) {
    check_every_type(test_segment(way, 16));
}

TEST(atomics_work_in_debug_mode) {
    const mseg_arena_options confined = {.debug = true};
    const mseg_arena_options shared = {.debug = true, .shared = true};
    check_every_type(test_native(test_arena(&confined), 16));
    check_every_type(test_native(test_arena(&shared), 16));
}

SEGMENT_TEST(a_big_endian_sum_carries_towards_the_first_byte_and_no_further) {
    const mseg_segment segment = test_segment(way, 12);
    uint32_t old;
    CHECK_OK(mseg_atomic_store_u32_be(segment, 4, 0xfeffffff));
    CHECK_OK(mseg_atomic_add_u32_be(segment, 4, 0x02000002, &old));
    CHECK_BYTES(segment, "\0\0\0\0\1\0\0\1\0\0\0\0", 12);
}

SEGMENT_TEST(an_atomic_checks_alignment_and_all_that_an_access_does) {
    const mseg_segment segment = test_segment(way, 12);
    int32_t old = 7;
    bool was_set;
    CHECK_STATUS(mseg_atomic_load_i32(segment, 2, &old), MSEG_ERR_ALIGNMENT);
    CHECK_STATUS(mseg_atomic_store_i64(segment, 4, 1), MSEG_ERR_ALIGNMENT);
    CHECK_STATUS(mseg_atomic_store_i64(test_heap(way.arena, 8, 4), 0, 1), MSEG_ERR_ALIGNMENT);
    CHECK_STATUS(mseg_atomic_store_i64(segment, 8, 1), MSEG_ERR_BOUNDS);
    CHECK_STATUS(mseg_atomic_load_i32(segment, SIZE_MAX - 3, &old), MSEG_ERR_BOUNDS);
    CHECK_STATUS(mseg_atomic_compare_and_set_i32(mseg_as_readonly(segment), 0, 1, 1, &was_set),
                 MSEG_ERR_READONLY);
    CHECK_STATUS(mseg_atomic_add_i32(segment, 0, 1, NULL), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_atomic_compare_and_set_i32(segment, 0, 0, 1, NULL), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_atomic_load_i32((mseg_segment){0}, 0, &old), MSEG_ERR_CLOSED);
    CHECK_BYTES(segment, (char[12]){0}, 12);
    CHECK_OK(mseg_atomic_store_i32(segment, 0, 1));
    CHECK_OK(mseg_arena_close(way.arena));
    CHECK_STATUS(mseg_atomic_load_i32(segment, 0, &old), MSEG_ERR_CLOSED);
    CHECK_EQ(old, 7);
}

TEST(an_atomic_on_a_detached_buffer_says_so) {
    const mseg_segment segment = test_heap(test_arena(NULL), 8, 8);
    test_heap_detach(segment);
    CHECK_STATUS(mseg_atomic_store_i32(segment, 0, 1), MSEG_ERR_DETACHED);
}

/* A host with no compare_exchange. */
typedef struct lender {
    uint64_t words[2];
    int acquired;
    bool refuses, detached;
} lender;

static mseg_status lender_read(void *storage, size_t offset, void *to, size_t size) {
    memcpy(to, (char *)storage + offset, size);
    return ((lender *)storage)->detached ? MSEG_ERR_DETACHED : MSEG_OK;
}

static mseg_status lender_write(void *storage, size_t offset, const void *from, size_t size) {
    (void)storage, (void)offset, (void)from, (void)size;
    test_fail(__FILE__, __LINE__, "a plain write is not atomic");
}

static void *lender_acquire(void *storage, size_t offset, size_t size) {
    lender *const self = storage;
    if (self->refuses) return NULL;
    self->acquired += (int)(offset + size);
    return (char *)storage + offset;
}

static void lender_release(void *storage, size_t offset, size_t size) {
    ((lender *)storage)->acquired -= (int)(offset + size);
}

TEST(a_host_without_atomics_must_lend_its_memory) {
    static const mseg_host lending = {lender_read, lender_write, lender_acquire, lender_release,
                                      NULL};
    static const mseg_host copying = {.read = lender_read, .write = lender_write};
    static lender storage;
    const mseg_arena arena = test_arena(NULL);
    mseg_segment segment;
    CHECK_OK(mseg_wrap_heap(arena, &lending, &storage, 16, 8, &segment));
    check_every_type(segment);
    CHECK_EQ(storage.acquired, 0);
    storage.refuses = true;
    CHECK_STATUS(mseg_atomic_store_i32(segment, 0, 1), MSEG_ERR_UNSUPPORTED);
    CHECK_OK(mseg_wrap_heap(arena, &copying, &storage, 16, 8, &segment));
    CHECK_STATUS(mseg_atomic_store_i32(segment, 0, 1), MSEG_ERR_UNSUPPORTED);
    storage.detached = true;
    CHECK_STATUS(mseg_atomic_store_i32(segment, 0, 1), MSEG_ERR_DETACHED);
}
