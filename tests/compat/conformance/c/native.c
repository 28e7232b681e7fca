/* `replay FILE` prints each failure as "LINE: problem", and then the counts. Its heap segments
 * belong to a host that keeps moving them. */
#include "moving_heap.h"
#include "replay.h"
#include "test.h"

#include <stdio.h>
#include <stdlib.h>

static size_t passed, failed;

void replay_verdict(size_t number, const char *problem) {
    if (problem) printf("%zu: %s\n", number, problem);
    ++*(problem ? &failed : &passed);
}

mseg_status replay_heap(mseg_arena arena, size_t size, size_t alignment, mseg_segment *segment) {
    moving_heap *const heap = moving_heap_new(size, alignment);
    CHECK_OK(mseg_defer(arena, moving_heap_free, heap));
    return mseg_wrap_heap(arena, &moving_host, heap, size, alignment, segment);
}

/* The moving heap makes checks of its own. */
void test_fail(const char *file, int line, const char *format, ...) {
    (void)format;
    fprintf(stderr, "%s:%d: a check failed\n", file, line);
    exit(EXIT_FAILURE);
}

int main(int argc, char **argv) {
    mseg_segment file;
    if (argc != 2) {
        fputs("usage: replay FILE\n", stderr);
        return EXIT_FAILURE;
    }
    if (mseg_map_file(mseg_arena_global(), argv[1], MSEG_MAP_READ, 0, MSEG_TO_END, &file) !=
        MSEG_OK) {
        perror(argv[1]);
        return EXIT_FAILURE;
    }
    replay_text(mseg_address(file), mseg_size(file));
    printf("%zu passed, %zu failed\n", passed, failed);
    return passed > 0 && failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
