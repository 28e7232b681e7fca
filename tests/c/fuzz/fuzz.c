/* libFuzzer's entry points, and the harness's target. */
#include "../../../src/core.h"
#include "model.h"
#include "target.h"

#include <stdio.h>
#include <stdlib.h>

model_world world;

static const unsigned char *input;
static size_t input_left;

const unsigned char *pick_bytes(size_t limit, size_t *size) {
    const unsigned char *const bytes = input;
    *size = limit < input_left ? limit : input_left;
    input += *size;
    input_left -= *size;
    return bytes;
}

unsigned pick(unsigned choices) {
    size_t size;
    const unsigned char *const byte = pick_bytes(1, &size);
    return size ? *byte % choices : 0;
}

size_t pick_number(size_t limit) {
    const unsigned first = pick(256);
    if (first < 128) return first % (limit + 1);
    if (first < 192) return limit - (first - 128) % (limit + 1);
    if (first < 240) return ((first - 192) * 1024 + pick(256) * 4 + first % 4) % (limit + 1);
    return first < 248 ? limit + first - 239 : SIZE_MAX - (first - 248);
}

bool agrees(const char *file, int line, mseg_status status, faults predicted) {
    if (predicted ? predicted >> status & 1 : status == MSEG_OK) return status == MSEG_OK;
    test_fail(file, line, "got %s; the model has the errors %#x", mseg_status_name(status),
              predicted);
}

const bool test_heap_is_lent = true;

mseg_segment test_heap(mseg_arena arena, size_t size, size_t max_alignment) {
    (void)arena, (void)size, (void)max_alignment;
    test_abort("the model makes its own heaps");
}

void test_abort(const char *message) {
    fprintf(stderr, "FAILED %s\n", message);
    abort();
}

/* The model uses stale handles on purpose, and does nothing else that debug mode could mind. */
static void expect_only_stale_uses(const mseg_report *report) {
    CHECK_STATUS(report->status, MSEG_ERR_CLOSED);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static void (*const steps[])(void) = {
        step_open,          step_end,       step_defer,      step_allocate, step_wrap_heap,
        step_copy_in,       step_borrow,    step_release,    step_view,     step_shrink,
        step_get_or_set,    step_atomic,    step_fill,       step_copy,     step_copy_from,
        step_mismatch,      step_read_text, step_write_text, step_decode,   step_path,
        step_open_child,    step_grow,      step_use_block,  step_read,     step_write,
        step_write_growing, step_use_array, step_trim,
    };
    mseg__isolate_under_asan = !getenv("MEMSEG_TEST_CHUNKS");
    (void)mseg_set_reporter(expect_only_stale_uses);
    input = data;
    input_left = size;
    begin_world();
    for (size_t count = VIEWS; count < MAX_STEPS && input_left > 0; count++) {
        steps[pick(sizeof steps / sizeof *steps)]();
        check_accounts();
    }
    end_world();
    return 0;
}
