/* What a layout costs: a member through a path, and a copy that swaps bytes. */
#include "bench.h"

#include <memseg/description.h>
#include <memseg/elements.h>
#include <memseg/path.h>

enum { COUNT = 1024, SWAP_SIZE = 64 * 1024 };

typedef struct point {
    uint8_t tag;
    uint32_t x;
    double y;
} point;

MSEG_DESCRIBE(point, point, MSEG_MEMBER(point, tag), MSEG_MEMBER(point, x), MSEG_MEMBER(point, y));

static mseg_segment target, source;
static mseg_path resolved;

static size_t prepare_points(size_t unused) {
    mseg_layout layout;
    (void)unused;
    bench_must(mseg_layout_of(MSEG_DESCRIPTION(point), &layout));
    bench_must(mseg_layout_path(layout, "x", &resolved));
    source = bench_buffer(COUNT * sizeof(point), 0);
    return COUNT;
}

static uint64_t sum_by_offset(size_t turns) {
    const mseg_segment points = source;
    uint64_t total = 0;
    while (turns--) {
        for (size_t i = 0; i < COUNT; i++) {
            uint32_t x;
            bench_must(mseg_get_u32(points, i * sizeof(point) + offsetof(point, x), &x));
            total += x;
        }
        BENCH_CLOBBER();
    }
    return total;
}

static uint64_t sum_by_path(size_t turns) {
    const mseg_segment points = source;
    const mseg_path path = resolved;
    uint64_t total = 0;
    while (turns--) {
        for (size_t i = 0; i < COUNT; i++) {
            uint32_t x;
            bench_must(mseg_path_get_u32_at(points, i, &path, &x));
            total += x;
        }
        BENCH_CLOBBER();
    }
    return total;
}

static size_t prepare_swap(size_t unused) {
    (void)unused;
    target = bench_buffer(SWAP_SIZE, 0);
    source = bench_buffer(SWAP_SIZE, 2048);
    return 1;
}

/* Whether the first and last elements arrived, each reversed if it is wider than a byte. */
static bool arrived(size_t width) {
    const unsigned char *const to = mseg_address(target);
    const unsigned char *const from = mseg_address(source);
    return to[0] == from[width - 1] && to[SWAP_SIZE - 1] == from[SWAP_SIZE - width];
}

static uint64_t copy_by_libc(size_t turns) {
    while (turns--) {
        size_t size = SWAP_SIZE;
        BENCH_ESCAPE(size); /* or gcc copies inline, and slower */
        /* NOLINTNEXTLINE(clang-analyzer-core.NonNullParamChecker): both are native. */
        memcpy(mseg_address(target), mseg_address(source), size);
    }
    return arrived(1);
}

#define SWAP(name, kind, width)                                                              \
    static uint64_t swap_##name(size_t turns) {                                              \
        const mseg_layout big = mseg_layout_value(kind, MSEG_BIG_ENDIAN);                    \
        const mseg_layout little = mseg_layout_value(kind, MSEG_LITTLE_ENDIAN);              \
        while (turns--) {                                                                    \
            bench_must(                                                                      \
                mseg_copy_elements(target, 0, big, source, 0, little, SWAP_SIZE / (width))); \
        }                                                                                    \
        return arrived(width);                                                               \
    }

SWAP(u16, MSEG_U16, 2)
SWAP(u32, MSEG_U32, 4)
SWAP(u64, MSEG_U64, 8)

static const bench_variant members[] = {
    {"plain", sum_by_offset}, {"path", sum_by_path}, {NULL, NULL}};

static const bench_variant swaps[] = {
    {"libc", copy_by_libc}, {"u16", swap_u16}, {"u32", swap_u32}, {"u64", swap_u64}, {NULL, NULL},
};

const bench_workload bench_layout[] = {
    {"layout/member", prepare_points, members},
    {"layout/swap", prepare_swap, swaps},
    {NULL, NULL, NULL},
};
