/* Heap segments, and hosts that lose their storage, fail or call back. */
#include "spy.h"

enum { LONG = 10000 };

static mseg_status borrow_and_release(mseg_segment segment, size_t offset, size_t size,
                                      unsigned flags) {
    mseg_borrow borrow;
    void *data;
    MSEG_TRY(mseg_borrow_region(segment, offset, size, 1, flags, &borrow, &data));
    const mseg_status status = mseg_release(borrow);
    CHECK_STATUS(mseg_release(borrow), MSEG_ERR_CLOSED);
    return status;
}

static void *lend_nothing(void *storage, size_t offset, size_t size) {
    (void)storage, (void)offset, (void)size;
    return NULL;
}

static void never_release(void *storage, size_t offset, size_t size) {
    (void)storage, (void)offset, (void)size;
    test_fail(__FILE__, __LINE__, "released a region that was not acquired");
}

TEST(a_host_must_be_whole_and_its_alignment_a_power_of_two) {
    const mseg_arena arena = test_arena(NULL);
    spy_host spy;
    const mseg_host good = *spy_heap(&spy, arena, 8).host_;
    const mseg_host bad[] = {{.read = good.read},
                             {.write = good.write},
                             {.read = good.read, .write = good.write, .acquire = lend_nothing},
                             {.read = good.read, .write = good.write, .release = never_release}};
    mseg_segment made;
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        CHECK_STATUS(mseg_wrap_heap(arena, &bad[i], &spy, 8, 8, &made), MSEG_ERR_ARGUMENT);
    }
    CHECK_STATUS(mseg_wrap_heap(arena, NULL, &spy, 8, 8, &made), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_wrap_heap(arena, &good, &spy, 8, 0, &made), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_wrap_heap(arena, &good, &spy, 8, 3, &made), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_wrap_heap(arena, &good, &spy, SIZE_MAX, 8, &made), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_wrap_heap(arena, &good, &spy, 8, 8, NULL), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_wrap_heap((mseg_arena){0}, &good, &spy, 8, 8, &made), MSEG_ERR_CLOSED);
    CHECK(!mseg_is_alive(made));
}

TEST(a_host_that_declines_to_lend_is_copied_from) {
    const mseg_arena arena = test_arena(NULL);
    spy_host spy;
    mseg_host host = *spy_heap(&spy, arena, 8).host_;
    mseg_segment segment;
    host.acquire = lend_nothing;
    host.release = never_release;
    CHECK_OK(mseg_wrap_heap(arena, &host, &spy, 8, 8, &segment));
    CHECK_STATUS(borrow_and_release(segment, 0, 8, MSEG_READ | MSEG_NO_COPY), MSEG_ERR_UNSUPPORTED);
    CHECK_OK(borrow_and_release(segment, 0, 8, MSEG_READ));
    CHECK_EQ(spy.bytes_read, 8);
}

TEST(a_heap_segment_promises_no_more_alignment_than_its_host) {
    const mseg_arena arena = test_arena(NULL);
    for (size_t most = 1; most <= 8; most *= 2) {
        const mseg_segment segment = test_heap(arena, 32, most);
        mseg_segment slice;
        mseg_borrow borrow;
        void *data;
        CHECK(!mseg_is_native(segment) && !mseg_address(segment));
        CHECK_EQ(mseg_max_alignment(segment), most);
        CHECK_OK(mseg_slice_aligned(segment, 16, 8, most, &slice));
        CHECK_STATUS(mseg_slice_aligned(segment, 16, 8, 2 * most, &slice), MSEG_ERR_ALIGNMENT);
        CHECK_STATUS(mseg_borrow_region(segment, 0, 8, 2 * most, MSEG_READ, &borrow, &data),
                     MSEG_ERR_ALIGNMENT);
        CHECK_OK(mseg_set_f64(segment, 3, 1.5));
    }
}

TEST(two_wraps_of_one_storage_overlap_correctly_whatever_their_arenas) {
    static unsigned char expected[LONG];
    const mseg_segment first = test_heap(test_arena(NULL), LONG, 8);
    mseg_segment second;
    CHECK_OK(mseg_wrap_heap(mseg_arena_global(), first.host_, first.storage_, LONG, 1, &second));
    for (size_t i = 0; i < LONG; i++) expected[i] = (uint8_t)(i % 251);
    CHECK_OK(mseg_copy_from(first, 0, expected, LONG));
    CHECK_OK(mseg_copy(second, 1, first, 0, LONG - 1));
    memmove(expected + 1, expected, LONG - 1);
    CHECK_BYTES(second, expected, LONG);
}

static void check_traffic(spy_host *spy, size_t read, size_t written) {
    CHECK_EQ(spy->bytes_read, read);
    CHECK_EQ(spy->bytes_written, written);
    spy->bytes_read = spy->bytes_written = 0;
}

TEST(only_the_region_that_an_operation_touches_crosses) {
    spy_host spy;
    const mseg_segment segment = spy_heap(&spy, test_arena(NULL), 1 << 20);
    char bytes[10];
    CHECK_OK(mseg_set_u32(segment, 5000, 1));
    check_traffic(&spy, 0, 4);
    CHECK_OK(mseg_copy_to(segment, 5000, bytes, 10));
    check_traffic(&spy, 10, 0);
    CHECK_OK(borrow_and_release(segment, 5000, 100, MSEG_READ));
    check_traffic(&spy, 100, 0);
    CHECK_OK(borrow_and_release(segment, 5000, 100, MSEG_WRITE));
    check_traffic(&spy, 0, 100);
    CHECK_OK(borrow_and_release(segment, 5000, 100, MSEG_READ_WRITE));
    check_traffic(&spy, 100, 100);
}

/* Each operation that calls a host, on the whole of `segment`, with `other` as large. */
enum { OPERATIONS = 17 };

static mseg_status operate(int number, mseg_arena arena, mseg_segment segment, mseg_segment other) {
    static char bytes[LONG + 1];
    const mseg_layout big = mseg_layout_value(MSEG_U32, MSEG_BIG_ENDIAN);
    const mseg_layout little = mseg_layout_value(MSEG_U32, MSEG_LITTLE_ENDIAN);
    const size_t size = mseg_size(segment);
    uint32_t value;
    size_t offset;
    mseg_segment copy;
    switch (number) {
    case 0: return mseg_get_u32(segment, size - 4, &value);
    case 1: return mseg_set_u32(segment, size - 4, 1);
    case 2: return mseg_fill(segment, 1);
    case 3: return mseg_copy_to(segment, 0, bytes, size);
    case 4: return mseg_copy_from(segment, 0, bytes, size);
    case 5: return mseg_copy(segment, 0, other, 0, size);
    case 6: return mseg_copy(other, 0, segment, 0, size);
    case 7: return mseg_mismatch(segment, other, &offset);
    case 8: return mseg_mismatch(other, segment, &offset);
    case 9: return mseg_copy_in(arena, segment, &copy);
    case 10: return mseg_get_text(segment, 0, size, MSEG_LATIN1, bytes, sizeof bytes, &offset);
    case 11: return mseg_set_string(segment, 0, MSEG_ASCII, bytes, size - 1);
    case 12: return mseg_copy_elements(segment, 0, big, other, 0, little, size / 4);
    case 13: return mseg_copy_elements(other, 0, big, segment, 0, little, size / 4);
    default: return borrow_and_release(segment, 0, size, (unsigned)number - 13);
    }
}

TEST(detached_storage_refuses_every_operation) {
    const mseg_arena arena = test_arena(NULL);
    const mseg_segment segment = test_heap(arena, 8, 8);
    const mseg_segment other = test_heap(arena, 8, 8);
    test_heap_detach(segment);
    for (int number = 0; number < OPERATIONS; number++) {
        test_note("operation %d", number);
        CHECK_STATUS(operate(number, arena, segment, other), MSEG_ERR_DETACHED);
    }
    CHECK_STATUS(borrow_and_release(segment, 0, 8, MSEG_READ | MSEG_NO_COPY), MSEG_ERR_DETACHED);
    CHECK_EQ(mseg_stats().live_bytes, 0);
}

TEST(shrunk_storage_refuses_an_operation_that_reaches_the_lost_end_before_it_changes_a_byte) {
    static char sevens[LONG];
    static const char zeros[LONG];
    const mseg_arena arena = test_arena(NULL);
    const mseg_segment segment = test_heap(arena, LONG, 8);
    const mseg_segment other = test_heap(arena, LONG, 8);
    CHECK_OK(mseg_fill(segment, 7));
    memset(sevens, 7, LONG);
    test_heap_shrink(segment, LONG - 1);
    for (int number = 0; number < OPERATIONS; number++) {
        test_note("operation %d", number);
        CHECK_STATUS(operate(number, arena, segment, other), MSEG_ERR_DETACHED);
    }
    mseg_segment rest;
    CHECK_OK(mseg_slice(segment, 0, LONG - 1, &rest));
    CHECK_BYTES(rest, sevens, LONG - 1);
    CHECK_BYTES(other, zeros, LONG);
}

TEST(a_write_back_to_detached_storage_fails_and_still_ends_the_borrow) {
    const mseg_arena arena = test_arena(NULL);
    const mseg_segment segment = test_heap(arena, 8, 8);
    mseg_borrow borrow;
    mseg_span_u8 span;
    CHECK_OK(mseg_borrow_u8(segment, 0, 8, MSEG_READ_WRITE | MSEG_COPY, &borrow, &span));
    test_heap_detach(segment);
    CHECK_STATUS(mseg_release(borrow), MSEG_ERR_DETACHED);
    CHECK_STATUS(mseg_release(borrow), MSEG_ERR_CLOSED);
    CHECK_OK(mseg_arena_close(arena));
}

/* Returns whether the host was called often enough to fail. */
static bool operate_with_failure(const mseg_arena_options *options, int number, size_t call) {
    const mseg_arena arena = test_arena(options);
    spy_host spy;
    const mseg_segment segment = spy_heap(&spy, arena, LONG);
    const mseg_segment other = test_heap(arena, LONG, 8);
    spy.failing_call = call;
    const mseg_status status = operate(number, arena, segment, other);
    const bool failed = spy.calls >= call;
    CHECK_STATUS(status, failed ? MSEG_ERR_IO : MSEG_OK);
    if (failed) {
        CHECK_EQ(mseg_stats().live_bytes, 0);
        CHECK_OK(operate(number, arena, segment, other));
    }
    CHECK_OK(mseg_arena_close(arena));
    return failed;
}

TEST(each_call_to_a_host_can_fail_and_leaves_nothing_held) {
    for (int variant = 0; variant < 4 * OPERATIONS; variant++) {
        const mseg_arena_options options = {.shared = variant & 1, .debug = variant & 2};
        size_t call = 0;
        do {
            test_note("variant %d, call %zu", variant, ++call);
        } while (operate_with_failure(&options, variant / 4, call));
        CHECK(call > 1);
    }
}

TEST(a_region_too_large_to_copy_is_out_of_memory) {
    spy_host spy;
    const mseg_host *const host = spy_heap(&spy, test_arena(NULL), 8).host_;
    for (int debug = 0; debug < 2; debug++) {
        const mseg_arena arena = test_arena(&(mseg_arena_options){.debug = debug});
        mseg_segment vast;
        mseg_segment copy;
        CHECK_OK(mseg_wrap_heap(arena, host, &spy, SIZE_MAX - 1, 8, &vast));
        CHECK_STATUS(borrow_and_release(vast, 0, SIZE_MAX - 1, MSEG_READ), MSEG_ERR_MEMORY);
        CHECK_STATUS(mseg_copy_in(arena, vast, &copy), MSEG_ERR_MEMORY);
    }
    CHECK_EQ(spy.calls, 0);
}

typedef struct intrusion {
    mseg_arena arena;
    int cleanups;
} intrusion;

static void try_to_end(void *context) {
    const intrusion *const scene = context;
    if (mseg_arena_is_alive(scene->arena)) {
        CHECK_STATUS(mseg_arena_close(scene->arena), MSEG_ERR_BUSY);
        CHECK_OK(mseg_arena_retire(scene->arena));
    }
    CHECK_EQ(scene->cleanups, 0);
}

TEST(a_host_that_retires_the_arena_in_mid_call_frees_it_only_afterwards) {
    for (int variant = 0; variant < 2 * OPERATIONS; variant++) {
        intrusion scene = {test_arena(&(mseg_arena_options){.shared = variant & 1}), 0};
        spy_host spy;
        const mseg_segment segment = spy_heap(&spy, scene.arena, LONG);
        test_note("variant %d", variant);
        spy.during = try_to_end;
        spy.context = &scene;
        CHECK_OK(mseg_defer(scene.arena, spy_count, &scene.cleanups));
        CHECK_OK(operate(variant / 2, scene.arena, segment, test_native(scene.arena, LONG)));
        CHECK_EQ(scene.cleanups, 1);
    }
}

TEST(an_allocated_heap_segment_is_zeroed_has_no_address_and_is_borrowed_by_copy) {
    for (int shared = 0; shared < 2; shared++) {
        const mseg_arena arena = test_arena(&(mseg_arena_options){.shared = shared, .budget = 20});
        mseg_segment segment;
        mseg_borrow borrow;
        void *data;
        CHECK_OK(mseg_allocate_heap(arena, 16, &segment));
        CHECK(!mseg_is_native(segment) && !mseg_address(segment));
        CHECK_EQ(mseg_max_alignment(segment), 8);
        CHECK_STATUS(mseg_borrow_region(segment, 0, 1, 1, MSEG_READ | MSEG_NO_COPY, &borrow, &data),
                     MSEG_ERR_UNSUPPORTED);
        CHECK_OK(mseg_borrow_region(segment, 1, 2, 1, MSEG_WRITE, &borrow, &data));
        memcpy(data, "ab", 2);
        CHECK_BYTES(segment, (char[16]){0}, 16);
        CHECK_OK(mseg_release(borrow));
        CHECK_BYTES(segment, (char[16]){"\0ab"}, 16);
        CHECK_OK(mseg_arena_close(arena));
        CHECK_STATUS(mseg_fill(segment, 0), MSEG_ERR_CLOSED);
    }
}

TEST(an_allocated_heap_segment_has_atomics_and_fails_as_an_allocation_does) {
    const mseg_arena arena = test_arena(&(mseg_arena_options){.budget = 20});
    mseg_segment segment;
    uint32_t narrow;
    uint64_t wide;
    CHECK_OK(mseg_allocate_heap(arena, 16, &segment));
    for (uint32_t turn = 0; turn < 3; turn++) {
        CHECK_OK(mseg_atomic_add_u32(segment, 4, 5, &narrow));
        CHECK_OK(mseg_atomic_add_u64(segment, 8, UINT32_MAX, &wide));
        CHECK(narrow == 5 * turn && wide == turn * (uint64_t)UINT32_MAX);
    }
    CHECK_STATUS(mseg_allocate_heap(arena, 5, &segment), MSEG_ERR_MEMORY);
    CHECK(!mseg_is_alive(segment));
    CHECK_STATUS(mseg_allocate_heap(arena, 1, NULL), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_allocate_heap((mseg_arena){0}, 1, &segment), MSEG_ERR_CLOSED);
}
