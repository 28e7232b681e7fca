/* The harness as a program: `tests --list`, `tests NAME-OR-PREFIX...`, or `tests` for them all. */
#include "../../../src/core.h"
#include "moving_heap.h"
#include "target.h"

#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>

const bool test_heap_is_lent = true;

static MSEG__THREAD_LOCAL jmp_buf *catcher;

/* The tests ask for more memory than there is, and want the answer that malloc would give. */
__attribute__((weak)) const char *__asan_default_options(void) {
    return "allocator_may_return_null=1";
}

const char *__tsan_default_options(void) {
    return "allocator_may_return_null=1:halt_on_error=1";
}

void test_abort(const char *message) {
    fprintf(stderr, "FAILED %s\n", message);
    _Exit(EXIT_FAILURE);
}

mseg_segment test_heap(mseg_arena arena, size_t size, size_t max_alignment) {
    moving_heap *const heap = moving_heap_new(size, max_alignment);
    mseg_segment segment;
    test_at_end(moving_heap_free, heap);
    CHECK_OK(mseg_wrap_heap(arena, &moving_host, heap, size, max_alignment, &segment));
    return segment;
}

void test_heap_detach(mseg_segment segment) {
    moving_heap_detach(segment.storage_);
}

void test_heap_shrink(mseg_segment segment, size_t size) {
    moving_heap_shrink(segment.storage_, size);
}

bool test_catch(void (*body)(void *context), void *context) {
    const uint64_t mark = MSEG__HERE.thread ? MSEG__HERE.thread->serial : 0;
    jmp_buf *const outer = catcher;
    jmp_buf here;
    catcher = &here;
    if (setjmp(here) == 0) {
        body(context);
        catcher = outer;
        return false;
    }
    catcher = outer;
    mseg__unwind(mark);
    return true;
}

void test_throw(void) {
    CHECK(catcher);
    longjmp(*catcher, 1);
}

static void run_and_say(size_t index) {
    printf("%s\n", test_name(index));
    fflush(stdout);
    test_run(index);
}

/* Runs the test of that name or, if there is none, those whose names start so. */
static size_t run_matching(const char *name) {
    size_t count = 0;
    for (size_t i = 0; i < test_count(); i++) {
        if (strcmp(test_name(i), name) != 0) continue;
        run_and_say(i);
        return 1;
    }
    for (size_t i = 0; i < test_count(); i++) {
        if (strncmp(test_name(i), name, strlen(name)) != 0) continue;
        run_and_say(i);
        count++;
    }
    if (count == 0) test_fail(__FILE__, __LINE__, "no test is named %s", name);
    return count;
}

int main(int argc, char **argv) {
    if (argc == 2 && strcmp(argv[1], "--list") == 0) {
        for (size_t i = 0; i < test_count(); i++) puts(test_name(i));
        return EXIT_SUCCESS;
    }
    /* Under ASan each allocation is a block of its own, so the chunks need a run of their own. */
    if (getenv("MEMSEG_TEST_CHUNKS")) mseg__isolate_under_asan = false;
    size_t count = argc == 1 ? run_matching("") : 0;
    for (int i = 1; i < argc; i++) count += run_matching(argv[i]);
    printf("%zu passed\n", count);
    return EXIT_SUCCESS;
}
