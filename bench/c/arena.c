/* A lifetime that holds some zeroed 64-byte blocks: opened, filled and ended. */
#include "bench.h"

#include <stdlib.h>
#ifdef BENCH_APR
#include <apr_pools.h>
#endif
#ifdef BENCH_MIMALLOC
#include <dlfcn.h>
#endif

enum { BLOCK_SIZE = 64, BLOCK_ALIGNMENT = 8, MOST_BLOCKS = 100 };

static size_t block_count;

/* Reads a byte that must be zero, and dirties it for the block's next owner. */
static inline uint64_t use(unsigned char *block) {
    BENCH_ESCAPE(block);
    const uint64_t seen = block[BLOCK_SIZE - 1];
    block[BLOCK_SIZE - 1] = 1;
    BENCH_CLOBBER();
    return seen + 1;
}

static inline void *need(void *block) {
    if (!block) bench_fail("out of memory");
    return block;
}

static inline uint64_t with_arena(const mseg_arena_options *options, size_t turns) {
    const size_t count = block_count;
    uint64_t total = 0;
    while (turns--) {
        mseg_arena arena;
        bench_must(mseg_arena_open(options, &arena));
        for (size_t i = 0; i < count; i++) {
            mseg_segment block;
            bench_must(mseg_allocate(arena, BLOCK_SIZE, BLOCK_ALIGNMENT, &block));
            total += use(mseg_address(block));
        }
        bench_must(mseg_arena_close(arena));
    }
    return total;
}

static uint64_t with_confined(size_t turns) {
    return with_arena(NULL, turns);
}

static inline __attribute__((always_inline)) uint64_t with_allocator(void *(*allocate)(size_t size),
                                                                     void (*release)(void *block),
                                                                     size_t turns) {
    const size_t count = block_count;
    uint64_t total = 0;
    while (turns--) {
        void *blocks[MOST_BLOCKS];
        for (size_t i = 0; i < count; i++) total += use(blocks[i] = need(allocate(BLOCK_SIZE)));
        for (size_t i = 0; i < count; i++) release(blocks[i]);
    }
    return total;
}

/* The compiler must not make this a calloc, which in glibc bypasses the thread's cache. */
static inline void *malloc_zeroed(size_t size) {
    void *block = need(malloc(size));
    BENCH_ESCAPE(block);
    return memset(block, 0, size); /* NOLINT(clang-analyzer-unix.Malloc): it is the same block. */
}

static inline void *calloc_one(size_t size) {
    return calloc(1, size);
}

static uint64_t with_malloc(size_t turns) {
    return with_allocator(malloc_zeroed, free, turns);
}

static uint64_t with_calloc(size_t turns) {
    return with_allocator(calloc_one, free, turns);
}

#ifdef BENCH_MIMALLOC
static void *(*mi_malloc_small)(size_t size);
static void (*mi_free)(void *block);

/* Linked in the usual way, it would replace malloc for every other variant too. */
static void load_mimalloc(void) {
    void *const library = dlopen(BENCH_MIMALLOC, RTLD_NOW | RTLD_LOCAL);
    if (!library) bench_fail("cannot load mimalloc");
    *(void **)&mi_malloc_small = need(dlsym(library, "mi_malloc_small"));
    *(void **)&mi_free = need(dlsym(library, "mi_free"));
}

static inline void *mimalloc_zeroed(size_t size) {
    return memset(need(mi_malloc_small(size)), 0, size);
}

static uint64_t with_mimalloc(size_t turns) {
    if (!mi_free) load_mimalloc();
    return with_allocator(mimalloc_zeroed, mi_free, turns);
}
#endif

#ifdef BENCH_APR
/* A parent with an allocator of its own, which has no mutex and keeps the blocks it gets back. */
static apr_pool_t *parent_pool(void) {
    static apr_pool_t *parent;
    apr_allocator_t *allocator;
    if (!parent && (apr_pool_initialize() || apr_allocator_create(&allocator) ||
                    apr_pool_create_ex(&parent, NULL, NULL, allocator))) {
        bench_fail("cannot start APR");
    }
    return parent;
}

static uint64_t with_apr(size_t turns) {
    apr_pool_t *const parent = parent_pool();
    const size_t count = block_count;
    uint64_t total = 0;
    while (turns--) {
        apr_pool_t *pool;
        if (apr_pool_create(&pool, parent)) bench_fail("out of memory");
        for (size_t i = 0; i < count; i++) total += use(apr_pcalloc(pool, BLOCK_SIZE));
        apr_pool_destroy(pool);
    }
    return total;
}
#endif

static uint64_t with_shared(size_t turns) {
    return with_arena(&(mseg_arena_options){.shared = true}, turns);
}

#ifndef __wasm__
static mseg_segment rivals_segment;

static void read_as_rival(void) {
    uint8_t value;
    for (int i = 0; i < 1000; i++) bench_must(mseg_get_u8(rivals_segment, 0, &value));
}

/* While another thread is using shared arenas, each close needs the process-wide barrier. */
static uint64_t with_shared_and_rival(size_t turns) {
    rivals_segment = bench_as_shared(bench_buffer(1, 0));
    bench_start_rival(read_as_rival);
    const uint64_t total = with_shared(turns);
    bench_stop_rival();
    return total;
}
#endif

static size_t prepare(size_t count) {
    block_count = count;
    return count <= MOST_BLOCKS;
}

static const bench_variant confined[] = {
    {"malloc", with_malloc},     {"calloc", with_calloc},
#ifdef BENCH_MIMALLOC
    {"mimalloc", with_mimalloc},
#endif
#ifdef BENCH_APR
    {"apr", with_apr},
#endif
    {"memseg", with_confined},   {NULL, NULL},
};

static const bench_variant shared[] = {
    {"malloc", with_malloc},
    {"memseg", with_shared},
#ifndef __wasm__
    {"two-threads", with_shared_and_rival},
#endif
    {NULL, NULL},
};

const bench_workload bench_arena[] = {
    {"arena/confined", prepare, confined},
    {"arena/shared", prepare, shared},
    {NULL, NULL, NULL},
};
