/* Typed spans and their faults. */
#include "test.h"

#define CHECK_SPANS(name, type)                                                                    \
    static void check_spans_##name(test_way way) {                                                 \
        const mseg_segment segment = test_segment(way, 5 * sizeof(type));                          \
        const type expected[5] = {0, 1, 2, 3, 0};                                                  \
        mseg_borrow borrow;                                                                        \
        mseg_span_##name span;                                                                     \
        mseg_const_span_##name view;                                                               \
        CHECK_OK(mseg_borrow_##name(segment, sizeof(type), 3, MSEG_WRITE | way.demand, &borrow,    \
                                    &span));                                                       \
        for (size_t i = 0; i < span.count; i++) MSEG_AT(span, i) = (type)(i + 1);                  \
        CHECK_OK(mseg_release(borrow));                                                            \
        CHECK_BYTES(segment, expected, sizeof expected);                                           \
        CHECK_OK(mseg_borrow_const_##name(segment, 0, 5, MSEG_READ | way.demand, &borrow, &view)); \
        CHECK(view.count == 5 && MSEG_AT(view, 3) == 3);                                           \
        CHECK_OK(mseg_release(borrow));                                                            \
    }
MSEG__TYPES(CHECK_SPANS)

BORROW_TEST(every_type_has_a_span_and_a_const_span) {
#define CALL_CHECK(name, type) check_spans_##name(way);
    MSEG__TYPES(CALL_CHECK)
}

/* The status of a borrow that must fail, and leave an empty span. */
static mseg_status refusal(mseg_segment segment, size_t offset, size_t count, unsigned flags) {
    mseg_borrow borrow;
    mseg_span_f64 span;
    memset(&span, 0xff, sizeof span);
    const mseg_status status = mseg_borrow_f64(segment, offset, count, flags, &borrow, &span);
    CHECK(!span.data && span.count == 0);
    CHECK_STATUS(mseg_release(borrow), MSEG_ERR_CLOSED);
    return status;
}

BORROW_TEST(a_span_must_fit_be_aligned_and_suit_its_mode) {
    const mseg_segment segment = test_segment(way, 32);
    const unsigned flags = MSEG_READ_WRITE | way.demand;
    mseg_borrow borrow;
    mseg_const_span_u8 view;
    CHECK_STATUS(refusal(segment, 8, 4, flags), MSEG_ERR_BOUNDS);
    CHECK_STATUS(refusal(segment, 0, SIZE_MAX / 8 + 2, flags), MSEG_ERR_BOUNDS);
    CHECK_STATUS(refusal(segment, 4, 1, flags), MSEG_ERR_ALIGNMENT);
    CHECK_STATUS(refusal(mseg_as_readonly(segment), 0, 1, flags), MSEG_ERR_READONLY);
    CHECK_STATUS(refusal(segment, 0, 1, MSEG_READ | way.demand), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_borrow_const_u8(segment, 0, 1, flags, &borrow, &view), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_borrow_u8(segment, 0, 1, flags, &borrow, NULL), MSEG_ERR_ARGUMENT);
    CHECK_STATUS(mseg_borrow_const_u8(segment, 0, 1, MSEG_READ, NULL, &view), MSEG_ERR_ARGUMENT);
}

TEST(an_index_is_evaluated_once_and_a_subspan_is_part_of_its_span) {
    int32_t values[] = {10, 11, 12, 13};
    const mseg_span_i32 span = {values, 4};
    size_t next = 1;
    CHECK_EQ(MSEG_AT(span, next++), 11);
    const mseg_span_i32 part = MSEG_SUBSPAN(span, next++, 2);
    CHECK(part.data == values + 2 && part.count == 2 && next == 3);
    CHECK_EQ(MSEG_SUBSPAN(span, 4, 0).count, 0);
}

static struct {
    size_t index, count;
} fault;

static void throw_fault(size_t index, size_t count) {
    fault.index = index;
    fault.count = count;
    test_throw();
}

static bool faults(void (*body)(void *context), void *context) {
    mseg_fault_handler *const previous = mseg_set_fault_handler(throw_fault);
    const bool thrown = test_catch(body, context);
    CHECK(mseg_set_fault_handler(previous) == throw_fault);
    return thrown;
}

static int32_t four_values[4];

static void store_at(void *index) {
    const mseg_span_i32 span = {four_values, 4};
    MSEG_AT(span, *(size_t *)index) = 1;
}

TEST(an_index_out_of_range_calls_the_fault_handler) {
    CHECK(!faults(store_at, &(size_t){3}));
    CHECK(faults(store_at, &(size_t){4}));
    CHECK(fault.index == 4 && fault.count == 4);
    CHECK(faults(store_at, &(size_t){SIZE_MAX}));
    CHECK(fault.index == SIZE_MAX);
}

static void take_subspan(void *context) {
    const size_t *const range = context;
    const mseg_span_i32 span = {four_values, 4};
    CHECK_EQ(MSEG_SUBSPAN(span, range[0], range[1]).count, range[1]);
}

TEST(a_subspan_out_of_range_faults_at_the_first_index_outside) {
    CHECK(!faults(take_subspan, (size_t[]){1, 3}));
    CHECK(faults(take_subspan, (size_t[]){2, 3}) && fault.index == 4);
    CHECK(faults(take_subspan, (size_t[]){2, SIZE_MAX}) && fault.index == 4);
    CHECK(faults(take_subspan, (size_t[]){9, 0}) && fault.index == 9);
}

typedef struct kernel_call {
    mseg_segment segment;
    unsigned demand;
    size_t turns;
} kernel_call;

static void overrunning_kernel(void *context) {
    const kernel_call *const call = context;
    mseg_borrow borrow;
    mseg_span_u8 span;
    CHECK_OK(mseg_borrow_u8(call->segment, 0, 4, MSEG_READ_WRITE | call->demand, &borrow, &span));
    for (size_t i = 0; i < call->turns; i++) MSEG_AT(span, i) = 'x';
    CHECK_OK(mseg_release(borrow));
}

BORROW_TEST(a_fault_writes_nothing_outside_and_ends_only_the_borrows_of_that_call) {
    kernel_call call = {test_segment(way, 8), way.demand, 6};
    mseg_borrow outer;
    mseg_const_span_u8 view;
    CHECK_OK(mseg_borrow_const_u8(call.segment, 6, 2, MSEG_READ | way.demand, &outer, &view));
    for (int turn = 0; turn < 3; turn++) CHECK(faults(overrunning_kernel, &call));
    CHECK_BYTES(call.segment, "xxxx\0\0\0\0", 8);
    CHECK_OK(mseg_release(outer));
    CHECK_OK(mseg_arena_close(way.arena));
}
