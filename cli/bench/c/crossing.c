#include "crossing.h"

enum { PAGE = 4096, SKEW = 192, ALIGNMENT = 8 };

static bench_call work;
static mseg_segment segments[BENCH_MOST_BUFFERS];

/* Each region starts at a different offset in its page; bench_buffer explains why. */
static size_t room_for(bench_region region) {
    return (region.size + PAGE - 1) / PAGE * PAGE + SKEW;
}

/* As `fill` in cli/bench/crossing.js, given random bytes. */
static void fill(unsigned char *bytes, bench_region region) {
    for (size_t at = 3; region.holds_floats && at < region.size; at += 4) bytes[at] = 0x3f;
    if (region.mode == MSEG_WRITE) memset(bytes, 0, region.size);
}

size_t bench_prepare_crossing(const bench_call *call) {
    work = *call;
    size_t room = 0;
    for (size_t i = 0; i < work.region_count; i++) room += room_for(work.regions[i]);
    const mseg_segment all = bench_buffer(room, 0);
    bench_watch(all);
    for (size_t i = 0, at = 0; i < work.region_count; at += room_for(work.regions[i++])) {
        mseg_segment native;
        bench_must(mseg_slice(all, at, work.regions[i].size, &native));
        fill(mseg_address(native), work.regions[i]);
        segments[i] = bench_as_heap(native);
    }
    return 1;
}

static uint64_t cross(unsigned demand, size_t turns) {
    const size_t count = work.region_count;
    uint64_t total = 0;
    while (turns--) {
        mseg_borrow borrows[BENCH_MOST_BUFFERS];
        void *buffers[BENCH_MOST_BUFFERS];
        for (size_t i = 0; i < count; i++) {
            const bench_region region = work.regions[i];
            bench_must(mseg_borrow_region(segments[i], 0, region.size, ALIGNMENT,
                                          region.mode | demand, &borrows[i], &buffers[i]));
        }
        total += (unsigned)work.call(buffers, work.count);
        for (size_t i = count; i-- > 0;) bench_must(mseg_release(borrows[i]));
    }
    return total;
}

static uint64_t by_copy(size_t turns) {
    return cross(MSEG_COPY, turns);
}

static uint64_t by_view(size_t turns) {
    return cross(MSEG_NO_COPY, turns);
}

const bench_variant bench_crossing_ways[] = {{"copy", by_copy}, {"view", by_view}, {NULL, NULL}};
