/* An array of any type that grows in an arena, and frees each block that it outgrows.
 *
 *     MSEG_ARRAY(double) prices;
 *     MSEG_TRY(MSEG_ARRAY_INIT(arena, &prices));
 *     while (mseg_reader_remaining(&reader) > 0) {
 *         MSEG_TRY(MSEG_ARRAY_PUSH(&prices, mseg_read_f64_le(&reader)));
 *     }
 *     MSEG_TRY(MSEG_ARRAY_FINISH(&prices, &column));
 *
 * Its capacity counts in the arena's budget. That grows by half at a time, or by less where the
 * budget or the memory is short. Each call fails as an access does (segment.h), or as an allocation
 * does if the array grows, and then changes nothing. Each argument is evaluated once.
 *
 * An array is a struct of the caller's, for one thread at a time, and ends with its arena's
 * lifetime. It may be moved, but pass it by address: once its capacity has changed, an older copy
 * is MSEG_ERR_CLOSED. So is an all-zero one. In a shared arena every call is a slow one. */
#ifndef MEMSEG_ARRAY_H
#define MEMSEG_ARRAY_H

#include <memseg/typed.h>

/* The type of an array of `type`. Each use makes a new type, so name it with a typedef if you pass
 * it to a function. */
#define MSEG_ARRAY(type)          \
    struct {                      \
        mseg__items items_;       \
        __typeof__(type) *typed_; \
    }

/* Makes an empty array. MSEG_ERR_ALIGNMENT for a type that is aligned beyond max_align_t. */
#define MSEG_ARRAY_INIT(arena, array)                                      \
    mseg__init_items(arena, MSEG__ITEMS(array), sizeof(MSEG__ITEM(array)), \
                     MSEG__ALIGNOF(MSEG__ITEM(array)))

/* The number of items. Like a segment's size, it can be read after the lifetime has ended. */
#define MSEG_ARRAY_COUNT(array) (MSEG__EXPECT_ARRAY(array), mseg__count_items(array))

/* Appends the value that follows `array`. */
#define MSEG_ARRAY_PUSH(array, ...) MSEG__PUT_ITEM(array, true, 0, __VA_ARGS__)

/* Reads or writes one item, and fails with MSEG_ERR_BOUNDS unless `index` is below the count. After
 * the index, MSEG_ARRAY_GET takes a pointer to the item type, and MSEG_ARRAY_SET takes a value. */
#define MSEG_ARRAY_GET(array, index, item) MSEG__GET_ITEM(array, index, item)
#define MSEG_ARRAY_SET(array, index, ...) MSEG__PUT_ITEM(array, false, index, __VA_ARGS__)

/* Sets the count, by dropping items from the end or appending zeroed ones. Dropping keeps the
 * capacity. */
#define MSEG_ARRAY_RESIZE(array, count) \
    mseg__change_items(MSEG__ITEMS(array), mseg__resize_items, count, MSEG__NULL)

/* Makes the capacity at least `count` items, so that appending up to that many needs no memory. */
#define MSEG_ARRAY_RESERVE(array, count) \
    mseg__change_items(MSEG__ITEMS(array), mseg__reserve_items, count, MSEG__NULL)

/* Frees the capacity beyond the count. It never fails for lack of memory. */
#define MSEG_ARRAY_TRIM(array) \
    mseg__change_items(MSEG__ITEMS(array), mseg__trim_items, 0, MSEG__NULL)

/* Trims the array, and hands its items over as a native segment that lasts until the arena's
 * lifetime ends. The array is then empty, and can be used again. */
#define MSEG_ARRAY_FINISH(array, segment) mseg__finish_items(MSEG__ITEMS(array), segment)

#include <memseg/internal/array_inline.h>

#endif
