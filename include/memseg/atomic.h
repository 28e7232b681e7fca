/* Sequentially consistent operations on aligned 32- and 64-bit integers.
 *
 * For each NAME and TYPE of the table, where _be means that memory holds the value big-endian:
 *
 *   mseg_status mseg_atomic_load_NAME(mseg_segment segment, size_t offset, TYPE *value);
 *   mseg_status mseg_atomic_store_NAME(mseg_segment segment, size_t offset, TYPE value);
 *
 *   mseg_status mseg_atomic_swap_NAME(mseg_segment segment, size_t offset, TYPE value, TYPE *old);
 *   mseg_status mseg_atomic_add_NAME(mseg_segment segment, size_t offset, TYPE value, TYPE *old);
 *   mseg_status mseg_atomic_and_NAME(mseg_segment segment, size_t offset, TYPE value, TYPE *old);
 *   mseg_status mseg_atomic_or_NAME(mseg_segment segment, size_t offset, TYPE value, TYPE *old);
 *   mseg_status mseg_atomic_xor_NAME(mseg_segment segment, size_t offset, TYPE value, TYPE *old);
 *
 *   mseg_status mseg_atomic_compare_exchange_NAME(mseg_segment segment, size_t offset,
 *                                                 TYPE expected, TYPE desired, TYPE *old);
 *   mseg_status mseg_atomic_compare_and_set_NAME(mseg_segment segment, size_t offset,
 *                                                TYPE expected, TYPE desired, bool *was_set);
 *
 * Addition wraps, and a comparison never fails spuriously. Each call fails as a plain access does
 * (segment.h), or with MSEG_ERR_ALIGNMENT unless the address is a multiple of the size; all but a
 * load count as writes. On native memory it is a single access, so it never makes a close busy. A
 * heap segment uses its host's compare_exchange, or else memory that the host lends directly, or
 * else is MSEG_ERR_UNSUPPORTED. */
#ifndef MEMSEG_ATOMIC_H
#define MEMSEG_ATOMIC_H

#include <memseg/segment.h>

#define MSEG__ATOMIC_TYPES(X)                 \
    X(i32, int32_t, false)                    \
    X(u32, uint32_t, false)                   \
    X(i64, int64_t, false)                    \
    X(u64, uint64_t, false)                   \
    X(u32_be, uint32_t, !MSEG__IS_BIG_ENDIAN) \
    X(u64_be, uint64_t, !MSEG__IS_BIG_ENDIAN)

#include <memseg/internal/atomic_inline.h>

#endif
