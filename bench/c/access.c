/* Single checked accesses, at random indices so that no check can be hoisted. */
#include "bench.h"

enum { COUNT = 1024 };

static mseg_segment native_a, native_b, shared_a, shared_b;
static uint16_t indices[COUNT];

static size_t prepare(size_t size) {
    (void)size;
    native_a = bench_buffer(COUNT * sizeof(uint64_t), 0);
    native_b = bench_buffer(COUNT * sizeof(uint64_t), 2048);
    shared_a = bench_as_shared(native_a);
    shared_b = bench_as_shared(native_b);
    for (size_t i = 0; i < COUNT; i++) indices[i] = (uint16_t)(bench_random() % COUNT);
    bench_watch(native_a);
    return COUNT;
}

static uint64_t add_raw(size_t turns) {
    uint64_t *const a = mseg_address(native_a);
    const uint64_t *const b = mseg_address(native_b);
    while (turns--) {
        for (size_t i = 0; i < COUNT; i++) a[indices[i]] += b[indices[i]];
        BENCH_CLOBBER();
    }
    return 0;
}

static BENCH_NOINLINE uint64_t add_checked(const mseg_segment *to, const mseg_segment *from,
                                           size_t turns) {
    /* Locals, which stay in registers; clang would reload a parameter for each access. */
    const mseg_segment a = *to;
    const mseg_segment b = *from;
    while (turns--) {
        for (size_t i = 0; i < COUNT; i++) {
            const size_t index = indices[i];
            uint64_t left;
            uint64_t right;
            bench_must(mseg_get_u64_at(a, index, &left));
            bench_must(mseg_get_u64_at(b, index, &right));
            bench_must(mseg_set_u64_at(a, index, left + right));
        }
        BENCH_CLOBBER();
    }
    return 0;
}

static uint64_t add_confined(size_t turns) {
    return add_checked(&native_a, &native_b, turns);
}

static uint64_t add_shared(size_t turns) {
    return add_checked(&shared_a, &shared_b, turns);
}

/* Debug mode belongs to an arena, so one that has it should cost the others nothing. */
static uint64_t add_beside_debug(size_t turns) {
    mseg_arena debugged;
    bench_must(mseg_arena_open(&(mseg_arena_options){.debug = true}, &debugged));
    add_confined(turns);
    bench_must(mseg_arena_close(debugged));
    return 0;
}

static uint64_t read_raw(size_t turns) {
    const uint64_t *const b = mseg_address(native_b);
    uint64_t total = 0;
    while (turns--) {
        for (size_t i = 0; i < COUNT; i++) total += b[indices[i]];
        BENCH_CLOBBER();
    }
    return total;
}

static BENCH_NOINLINE uint64_t read_checked(const mseg_segment *from, size_t turns) {
    const mseg_segment b = *from;
    uint64_t total = 0;
    while (turns--) {
        for (size_t i = 0; i < COUNT; i++) {
            uint64_t value;
            bench_must(mseg_get_u64_at(b, indices[i], &value));
            total += value;
        }
        BENCH_CLOBBER();
    }
    return total;
}

static uint64_t read_confined(size_t turns) {
    return read_checked(&native_b, turns);
}

static uint64_t read_shared(size_t turns) {
    return read_checked(&shared_b, turns);
}

/* The same where the lifetime must be checked anew for each read, as it must after any call. */
static BENCH_NOINLINE uint64_t read_afresh(const mseg_segment *from, size_t turns) {
    const mseg_segment b = *from;
    uint64_t total = 0;
    while (turns--) {
        for (size_t i = 0; i < COUNT; i++) {
            uint64_t value;
            bench_must(mseg_get_u64_at(b, indices[i], &value));
            total += value;
            BENCH_CLOBBER();
        }
    }
    return total;
}

static uint64_t read_confined_afresh(size_t turns) {
    return read_afresh(&native_b, turns);
}

static uint64_t read_shared_afresh(size_t turns) {
    return read_afresh(&shared_b, turns);
}

#ifndef __wasm__
static void read_as_rival(void) {
    read_shared(1);
}

static uint64_t read_with_rival(size_t turns) {
    bench_start_rival(read_as_rival);
    const uint64_t total = read_shared(turns);
    bench_stop_rival();
    return total;
}
#endif

static const bench_variant adding[] = {
    {"raw", add_raw},       {"memseg", add_confined},
    {"shared", add_shared}, {"beside-debug", add_beside_debug},
    {NULL, NULL},
};

static const bench_variant reading[] = {
    {"raw", read_raw},
    {"memseg", read_confined},
    {"shared", read_shared},
#ifndef __wasm__
    {"two-threads", read_with_rival},
#endif
    {NULL, NULL},
};

static const bench_variant rereading[] = {
    {"raw", read_raw},
    {"memseg", read_confined_afresh},
    {"shared", read_shared_afresh},
    {NULL, NULL},
};

const bench_workload bench_access[] = {
    {"access/add", prepare, adding},
    {"access/read", prepare, reading},
    {"access/unhoisted", prepare, rereading},
    {NULL, NULL, NULL},
};
