/* Fill, copy and mismatch. A turn goes through a list of sizes, which the compiler cannot see, each
 * at an offset of its own. memseg's variants slice and check every time; libc's check nothing. */
#include "bench.h"
#include "forms.h"

enum { MIXED_COUNT = 16, RANDOM_COUNT = 65536, PLACES = 16, STRIDE = 64, SMALL = 64 };

static mseg_segment target, source;
static uint32_t sizes[RANDOM_COUNT];
static size_t size_count;

static size_t prepare_buffers(size_t count, size_t largest) {
    size_count = count;
    target = bench_buffer((size_t)PLACES * STRIDE + largest, 0);
    source = bench_buffer((size_t)PLACES * STRIDE + largest, 2048);
    bench_watch(target);
    return count;
}

static size_t prepare_size(size_t size) {
    for (size_t i = 0; i < PLACES; i++) sizes[i] = (uint32_t)size;
    return prepare_buffers(size > SMALL ? 1 : PLACES, size);
}

static size_t prepare_mixed(size_t unused) {
    static const uint32_t mixed[MIXED_COUNT] = {3, 0, 6, 1, 7, 4, 2, 5, 1, 6, 4, 0, 5, 2, 7, 3};
    memcpy(sizes, mixed, sizeof mixed);
    (void)unused;
    return prepare_buffers(MIXED_COUNT, FEW);
}

static size_t prepare_random(size_t unused) {
    for (size_t i = 0; i < RANDOM_COUNT; i++) sizes[i] = bench_random() % FEW;
    (void)unused;
    return prepare_buffers(RANDOM_COUNT, FEW);
}

/* Makes the buffers equal but for the last byte of every other range, so all bytes are read. */
static size_t nearly_equal(size_t count) {
    unsigned char *const bytes = mseg_address(target);
    bench_must(mseg_copy(target, 0, source, 0, mseg_size(source)));
    for (size_t i = 0; i < count && i < PLACES; i += 2) {
        if (sizes[i] > 0) bytes[i * STRIDE + sizes[i] - 1] ^= 1;
    }
    return count;
}

static size_t prepare_equal_size(size_t size) {
    return nearly_equal(prepare_size(size));
}

static size_t prepare_equal_mixed(size_t size) {
    return nearly_equal(prepare_mixed(size));
}

static size_t prepare_equal_random(size_t size) {
    return nearly_equal(prepare_random(size));
}

#define VARIANT(function, OPERATION)                                \
    static uint64_t function(size_t turns) {                        \
        const mseg_segment to = target;                             \
        const mseg_segment from = source;                           \
        unsigned char *const to_bytes = mseg_address(to);           \
        const unsigned char *const from_bytes = mseg_address(from); \
        const size_t count = size_count;                            \
        uint64_t differing = 0;                                     \
        (void)to_bytes, (void)from_bytes;                           \
        for (; turns > 0; turns--) {                                \
            for (size_t i = 0; i < count; i++) {                    \
                const size_t at = i % PLACES * STRIDE;              \
                const size_t size = sizes[i];                       \
                OPERATION;                                          \
                BENCH_CLOBBER();                                    \
            }                                                       \
        }                                                           \
        return differing;                                           \
    }

MSEG__INLINE mseg_segment part(mseg_segment whole, size_t at, size_t size) {
    mseg_segment slice;
    bench_must(mseg_slice(whole, at, size, &slice));
    return slice;
}

/* memcmp cannot say where, so the variants are compared on whether. The offset is still made. */
MSEG__INLINE bool differs(mseg_segment a, mseg_segment b) {
    size_t offset;
    bench_must(mseg_mismatch(a, b, &offset));
    __asm__("" : "+r"(offset));
    return offset != MSEG_NO_MISMATCH;
}

/* Taken as a value, or clang would call bcmp. */
static inline bool memcmp_differs(const void *a, const void *b, size_t size) {
    int order = memcmp(a, b, size);
    __asm__("" : "+r"(order));
    return order != 0;
}

VARIANT(fill_by_libc, memset(to_bytes + at, (uint8_t)turns, size))
VARIANT(copy_by_libc, memmove(to_bytes + at, from_bytes + at, size))
VARIANT(mismatch_by_libc, differing += memcmp_differs(to_bytes + at, from_bytes + at, size))
VARIANT(fill_by_memseg, bench_must(mseg_fill(part(to, at, size), (uint8_t)turns)))
VARIANT(copy_by_memseg, bench_must(mseg_copy(to, at, from, at, size)))
VARIANT(mismatch_by_memseg, differing += differs(part(to, at, size), part(from, at, size)))

/* The first byte of a range, after the checks that memseg's own operations make. */
MSEG__INLINE byte *checked(mseg_segment whole, size_t at, size_t size, bool writing) {
    if (MSEG__UNLIKELY(!mseg__may_touch(part(whole, at, size), writing))) bench_fail("closed");
    return mseg__bytes(whole, at);
}

#define FORM(form)                                                                                 \
    MSEG__INLINE void any_fill_##form(byte *to, uint8_t value, size_t size) {                      \
        size < FEW ? fill_##form(to, value, size) : mseg__fill_bytes(to, value, size);             \
    }                                                                                              \
    MSEG__INLINE void any_copy_##form(byte *to, const byte *from, size_t size) {                   \
        size < FEW ? copy_##form(to, from, size) : mseg__copy_bytes(to, from, size);               \
    }                                                                                              \
    MSEG__INLINE bool any_differs_##form(const byte *a, const byte *b, size_t size) {              \
        size_t same = size < FEW ? mismatch_##form(a, b, size) : mseg__mismatch_bytes(a, b, size); \
        __asm__("" : "+r"(same));                                                                  \
        return same != size;                                                                       \
    }                                                                                              \
    VARIANT(fill_by_##form, any_fill_##form(checked(to, at, size, true), (uint8_t)turns, size))    \
    VARIANT(copy_by_##form,                                                                        \
            any_copy_##form(checked(to, at, size, true), checked(from, at, size, false), size))    \
    VARIANT(mismatch_by_##form,                                                                    \
            differing += any_differs_##form(checked(to, at, size, false),                          \
                                            checked(from, at, size, false), size))

FORM(ladder)
FORM(branchless)
FORM(table)

#define VARIANTS(work)                                                         \
    static const bench_variant work##_pair[] = {                               \
        {"libc", work##_by_libc}, {"memseg", work##_by_memseg}, {NULL, NULL}}; \
    static const bench_variant work##_forms[] = {                              \
        {"libc", work##_by_libc},     {"memseg", work##_by_memseg},            \
        {"ladder", work##_by_ladder}, {"branchless", work##_by_branchless},    \
        {"table", work##_by_table},   {NULL, NULL},                            \
    };

VARIANTS(fill)
VARIANTS(copy)
VARIANTS(mismatch)

const bench_workload bench_bulk[] = {
    {"fill/mixed", prepare_mixed, fill_forms},
    {"fill/random", prepare_random, fill_forms},
    {"fill/small", prepare_size, fill_pair},
    {"fill/large", prepare_size, fill_pair},
    {"copy/mixed", prepare_mixed, copy_forms},
    {"copy/random", prepare_random, copy_forms},
    {"copy/small", prepare_size, copy_pair},
    {"copy/large", prepare_size, copy_pair},
    {"mismatch/mixed", prepare_equal_mixed, mismatch_forms},
    {"mismatch/random", prepare_equal_random, mismatch_forms},
    {"mismatch/small", prepare_equal_size, mismatch_pair},
    {"mismatch/large", prepare_equal_size, mismatch_pair},
    {NULL, NULL, NULL},
};
