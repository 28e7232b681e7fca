/* Observed frees. JavaScript marks the addresses that it holds, and hears when C releases one. Its
 * half of this contract is host-js/src/module/frees.js.
 *
 * A mark is one bit for 8 bytes, a granule. The marks of each MiB, a region, are made when the
 * first is set, and are never freed. So a free reads them without a lock, and never allocates. */
#include "../../src/platform/growth.h"
#include "../boundary.h"
#include "layers.h"

#include <stdlib.h>

/* A line is the 512 bytes that one word of marks covers. */
enum { GRANULE_BITS = 3, LINE_BITS = 9, REGION_BITS = 20 };
enum { LINES = 1 << (REGION_BITS - LINE_BITS), REGIONS = 1 << (32 - REGION_BITS) };
enum { GRANULE_MASK = 7, LINE_MASK = (1 << LINE_BITS) - 1, REGION_MASK = (1 << REGION_BITS) - 1 };

/* One unaligned load has this many bits and one more, whichever bit of a byte they start at. */
enum { BITS_PER_LOAD = 56 };

typedef struct region {
    uint64_t marks[LINES];
    /* A bit for each line that may have marks, so that a large block is searched quickly. Only the
     * region's own thread writes these. The last word pads an unaligned load. */
    uint64_t lines[LINES / 64 + 1];
#if MSEG__THREADS
    uint64_t freed[LINES]; /* marks that other threads have released */
    bool has_freed;
#endif
} region;

/* One thread's marks. */
typedef struct watcher {
#if MSEG__THREADS
    uint32_t waiting; /* HAS_FREED, plus MOVING for each realloc that may soon set that */
    bool is_listed, is_vacant;
    struct watcher *next;
#endif
    region *regions[REGIONS];
} watcher;

MSEG__IMPORT(void, mseg_import_freed, (uintptr_t granule));

#if MSEG__THREADS
enum { HAS_FREED = 1, MOVING = 2 };

/* The threads that have ever set a mark. They are never removed from the list. */
static watcher *watchers;
static MSEG__THREAD_LOCAL watcher *own;
#else
static watcher only;
static watcher *const own = &only;
#endif

#ifdef MSEG__CHECKS
#define NEXT(name) mseg__checked_##name
#define size_of mseg__checked_extent
#else
#define NEXT MSEG__LIBC
#if MSEG__THREADS && !defined(__EMSCRIPTEN__)
/* A live block's size does not change, so asking for it needs no lock. */
#define malloc_usable_size __real_malloc_usable_size
#endif

/* This is weak, because a module may bring its own allocator. If that allocator cannot report
 * sizes, only the start of a block is observed. */
__attribute__((weak)) size_t malloc_usable_size(void *block);

static size_t size_of(void *block) {
    mseg__os_catch_up();
    return malloc_usable_size ? malloc_usable_size(block) : 1;
}
#endif

static region *region_at(const watcher *marker, uintptr_t address) {
    region *const found =
        __atomic_load_n(&marker->regions[address >> REGION_BITS], __ATOMIC_ACQUIRE);
    if (found) mseg__os_catch_up();
    return found;
}

static size_t line_at(uintptr_t address) {
    return (address & REGION_MASK) >> LINE_BITS;
}

/* Tests the bits of `start` to `last` with one load. Each bit stands for 1 << shift bytes. */
static bool has_bits(const uint64_t *bits, unsigned shift, uintptr_t start, uintptr_t last) {
    const size_t first = (start & REGION_MASK) >> shift;
    uint64_t word;
    memcpy(&word, (const unsigned char *)bits + first / 8, sizeof word);
    return word >> first % 8 << (63 - ((last >> shift) - (start >> shift))) != 0;
}

/* This test is all that a typical free costs. */
static inline bool may_be_marked(const watcher *marker, uintptr_t start, size_t size) {
    const uintptr_t last = start + size - 1;
    if ((start ^ last) >> REGION_BITS) return size > 0;
    const region *const found = region_at(marker, start);
    if (!found) return false;
    if (size <= BITS_PER_LOAD << GRANULE_BITS)
        return has_bits(found->marks, GRANULE_BITS, start, last);
    return size > BITS_PER_LOAD << LINE_BITS || has_bits(found->lines, LINE_BITS, start, last);
}

/* Each bit is cleared after its report, so an overflow of the engine's stack loses none. */
static void report(uint64_t *word, uint64_t mask, uintptr_t line_start) {
    for (uint64_t bits = __atomic_load_n(word, __ATOMIC_ACQUIRE) & mask; bits; bits &= bits - 1) {
        mseg_import_freed(line_start + ((uintptr_t)__builtin_ctzll(bits) << GRANULE_BITS));
        __atomic_fetch_and(word, ~(bits & -bits), __ATOMIC_RELAXED);
    }
}

/* `start` and `last` lie in one line. */
static void release_line(watcher *marker, region *found, uintptr_t start, uintptr_t last) {
    const size_t line = line_at(start);
    const uint64_t mask = UINT64_MAX << ((start & LINE_MASK) >> GRANULE_BITS) &
                          UINT64_MAX >> (63 - ((last & LINE_MASK) >> GRANULE_BITS));
    uint64_t *const word = &found->marks[line];
    if (marker == own) {
        report(word, mask, start & ~(uintptr_t)LINE_MASK);
        if (!__atomic_load_n(word, __ATOMIC_RELAXED))
            found->lines[line / 64] &= ~(1ULL << line % 64);
        return;
    }
#if MSEG__THREADS
    const uint64_t taken = __atomic_fetch_and(word, ~mask, __ATOMIC_RELAXED) & mask;
    if (!taken) return;
    __atomic_fetch_or(&found->freed[line], taken, __ATOMIC_RELAXED);
    __atomic_store_n(&found->has_freed, true, __ATOMIC_RELEASE);
    __atomic_fetch_or(&marker->waiting, HAS_FREED, __ATOMIC_RELEASE);
#endif
}

static void release_marks(watcher *marker, uintptr_t at, uintptr_t last) {
    for (;;) {
        region *const found = region_at(marker, at);
        const size_t line = line_at(at);
        const uint64_t ahead = found ? found->lines[line / 64] >> line % 64 : 0;
        uintptr_t done = at | (found ? (64 << LINE_BITS) - 1 : REGION_MASK);
        if (ahead) done = (at | LINE_MASK) + ((uintptr_t)__builtin_ctzll(ahead) << LINE_BITS);
        if (ahead & 1)
            release_line(marker, found, at, done < last ? done : last);
        else if (ahead)
            done -= 1 << LINE_BITS;
        if (done >= last) return;
        at = done + 1;
    }
}

/* Call through a volatile, or Binaryen would inline it and every free would pay for its
 * registers. */
static void (*volatile release_slowly)(watcher *, uintptr_t, uintptr_t) = release_marks;

static inline void release(watcher *marker, uintptr_t start, size_t size) {
    if (may_be_marked(marker, start, size)) release_slowly(marker, start, start + size - 1);
}

/* Reports the part of a block of `size` bytes that realloc has released. */
static void release_resized(watcher *marker, uintptr_t block, size_t size, const void *result,
                            size_t new_size) {
    if (!result && new_size > 0) return;
    const size_t kept =
        (uintptr_t)result == block ? (new_size + GRANULE_MASK) & ~(size_t)GRANULE_MASK : 0;
    if (kept < size) release(marker, block + kept, size - kept);
}

#if MSEG__THREADS
static watcher *first_watcher(void) {
    watcher *const first = __atomic_load_n(&watchers, __ATOMIC_ACQUIRE);
    mseg__os_catch_up();
    return first;
}

/* Once a block has moved, another thread can be given its address and watch it before the report is
 * ready. So a thread that has marks in the block must not finish a poll until then. */
static void *resize_for_others(watcher *marker, void *block, size_t size, size_t new_size) {
    const uintptr_t start = (uintptr_t)block;
    while (marker && (marker == own || !may_be_marked(marker, start, size))) marker = marker->next;
    if (!marker) return NEXT(realloc)(block, new_size);
    __atomic_fetch_add(&marker->waiting, MOVING, __ATOMIC_SEQ_CST);
    void *const result = resize_for_others(marker->next, block, size, new_size);
    release_resized(marker, start, size, result, new_size);
    __atomic_fetch_sub(&marker->waiting, MOVING, __ATOMIC_SEQ_CST);
    return result;
}

static void list_own(void) {
    own->is_listed = true;
    own->next = first_watcher();
    while (!__atomic_compare_exchange_n(&watchers, &own->next, own, true, __ATOMIC_RELEASE,
                                        __ATOMIC_RELAXED)) {
    }
}

/* Each thread calls this first. Returns a word that is nonzero while the thread must poll, or NULL
 * if there is no memory. */
MSEG__EXPORT(uint32_t *, mseg_watch_start, (void)) {
    for (watcher *marker = first_watcher(); marker && !own; marker = marker->next) {
        if (__atomic_exchange_n(&marker->is_vacant, false, __ATOMIC_ACQUIRE)) own = marker;
    }
    if (!own) own = calloc(1, sizeof *own);
    return own ? &own->waiting : NULL;
}

/* Reports what other threads have released. */
MSEG__EXPORT(void, mseg_watch_poll, (void)) {
    while (__atomic_fetch_and(&own->waiting, ~(uint32_t)HAS_FREED, __ATOMIC_ACQUIRE) >= MOVING) {
    }
    for (uintptr_t index = 0; index < REGIONS; index++) {
        region *const found = own->regions[index];
        if (!found || !__atomic_exchange_n(&found->has_freed, false, __ATOMIC_ACQUIRE)) continue;
        for (uintptr_t line = 0; line < LINES; line++) {
            report(&found->freed[line], UINT64_MAX, index << REGION_BITS | line << LINE_BITS);
        }
    }
}

void mseg__stop_watching(void) {
    watcher *const marker = own;
    own = NULL;
    if (!marker || !marker->is_listed) {
        free(marker);
        return;
    }
    for (size_t index = 0; index < REGIONS; index++) {
        if (marker->regions[index]) memset(marker->regions[index], 0, sizeof(region));
    }
    __atomic_store_n(&marker->is_vacant, true, __ATOMIC_RELEASE);
}
#endif

/* Marks the granule that holds an address. Returns false if there is no memory. */
MSEG__EXPORT(bool, mseg_watch, (uintptr_t address)) {
    region *found = own->regions[address >> REGION_BITS];
    if (!found) {
        found = calloc(1, sizeof *found);
        if (!found) return false;
        __atomic_store_n(&own->regions[address >> REGION_BITS], found, __ATOMIC_RELEASE);
#if MSEG__THREADS
        if (!own->is_listed) list_own();
#endif
    }
    const size_t line = line_at(address);
    found->lines[line / 64] |= 1ULL << line % 64;
    __atomic_fetch_or(&found->marks[line], 1ULL << ((address & LINE_MASK) >> GRANULE_BITS),
                      __ATOMIC_RELEASE);
    return true;
}

/* The linker would export this under the name of the wrapper. */
__attribute__((export_name("free"))) MSEG__ENTRY_API void MSEG__ENTRY(free)(void *block) {
    if (!block) return;
#if MSEG__THREADS
    watcher *marker = first_watcher();
    const size_t size = marker ? size_of(block) : 0;
    for (; marker; marker = marker->next) release(marker, (uintptr_t)block, size);
#else
    release(own, (uintptr_t)block, size_of(block));
#endif
    NEXT(free)(block);
}

/* The name that the C library uses for it internally. */
MSEG__ENTRY_API void MSEG__ENTRY(__libc_free)(void *block) {
    MSEG__ENTRY(free)(block);
}

MSEG__ENTRY_API void *MSEG__ENTRY(realloc)(void *block, size_t new_size) {
    const uintptr_t start = (uintptr_t)block;
    const size_t size = block ? size_of(block) : 0;
#if MSEG__THREADS
    void *const result = resize_for_others(first_watcher(), block, size, new_size);
    if (!own) return result;
#else
    void *const result = NEXT(realloc)(block, new_size);
#endif
    release_resized(own, start, size, result, new_size);
    return result;
}
