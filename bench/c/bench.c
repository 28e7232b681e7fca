/* Finds, prepares and checks workloads. */
#include "bench.h"

enum { PAGE = 4096, CHECKED_TURNS = 3 };

static const bench_workload *const groups[] = {bench_span,  bench_access, bench_bulk,
                                               bench_arena, bench_layout, bench_crossing,
                                               bench_loop,  bench_append};

mseg_arena bench_lifetime;
static mseg_arena shared_lifetime;
static const bench_workload *workload;
static size_t workload_size;
static mseg_segment watched;
static uint64_t seed;

uint32_t bench_random(void) {
    seed = seed * UINT64_C(6364136223846793005) + 1;
    return (uint32_t)(seed >> 32);
}

mseg_segment bench_buffer(size_t size, size_t skew) {
    mseg_segment buffer;
    bench_must(mseg_allocate_unzeroed(bench_lifetime, skew + size + 3, PAGE, &buffer));
    for (size_t at = 0; at < size; at += 4) {
        bench_must(mseg_set_u32(buffer, skew + at, bench_random()));
    }
    bench_must(mseg_slice(buffer, skew, size, &buffer));
    return buffer;
}

static mseg_status host_read(void *storage, size_t offset, void *to, size_t size) {
    memcpy(to, (char *)storage + offset, size);
    return MSEG_OK;
}

static mseg_status host_write(void *storage, size_t offset, const void *from, size_t size) {
    memcpy((char *)storage + offset, from, size);
    return MSEG_OK;
}

static void *host_acquire(void *storage, size_t offset, size_t size) {
    (void)size;
    return (char *)storage + offset;
}

static void host_release(void *storage, size_t offset, size_t size) {
    (void)storage;
    (void)offset;
    (void)size;
}

mseg_segment bench_as_heap(mseg_segment native) {
    static const mseg_host host = {host_read, host_write, host_acquire, host_release, NULL};
    mseg_segment heap;
    bench_must(
        mseg_wrap_heap(bench_lifetime, &host, mseg_address(native), mseg_size(native), 8, &heap));
    return heap;
}

mseg_segment bench_as_shared(mseg_segment native) {
    mseg_segment shared;
    bench_must(mseg_wrap(shared_lifetime, mseg_address(native), mseg_size(native), &shared));
    return shared;
}

void bench_watch(mseg_segment output) {
    watched = output;
}

static size_t prepare(void) {
    (void)mseg_arena_close(shared_lifetime);
    (void)mseg_arena_close(bench_lifetime);
    bench_must(mseg_arena_open(NULL, &bench_lifetime));
    bench_must(mseg_arena_open(&(mseg_arena_options){.shared = true}, &shared_lifetime));
    seed = 1;
    watched = (mseg_segment){0};
    return workload->prepare(workload_size);
}

size_t bench_open(const char *name, size_t size) {
    workload_size = size;
    for (size_t group = 0; group < sizeof groups / sizeof groups[0]; group++) {
        for (workload = groups[group]; workload->name; workload++) {
            if (strcmp(workload->name, name) == 0) return prepare();
        }
    }
    bench_fail("no such workload");
}

const char *bench_variant_name(size_t variant) {
    return workload->variants[variant].name;
}

uint64_t bench_run(size_t variant, size_t turns) {
    return workload->variants[variant].run(turns);
}

uint64_t bench_check(size_t variant) {
    prepare();
    uint64_t digest = bench_run(variant, CHECKED_TURNS);
    const unsigned char *const bytes = mseg_address(watched);
    for (size_t i = 0; i < mseg_size(watched); i++) digest = digest * 33 + bytes[i];
    return digest;
}
