/* What the macros of array.h are made of. The slow paths get a copy of the array and of the item,
 * so that local ones can stay in registers.
 *
 * An array takes the thread's pass straight after each slow path, and storing an item is declared
 * to leave the pass alone. So in a loop with no other calls, a compiler can tell that the two are
 * equal, and only the test of the capacity remains (bench: append). */
#ifndef MEMSEG_INTERNAL_ARRAY_INLINE_H
#define MEMSEG_INTERNAL_ARRAY_INLINE_H

#include <memseg/array.h>

MSEG__BEGIN_INLINE_CODE

typedef struct mseg__items {
    unsigned char *data;
    size_t count;
    size_t reach;   /* the capacity, or 0 if the inline path must not be taken */
    uint64_t pass;  /* `reach` holds while the thread has this one */
    uint64_t moves; /* the record's count of them, when `data` was set */
    /* These never change. */
    struct mseg__array_record *record;
    mseg__cell *cell; /* of the lifetime */
    uint64_t key;
} mseg__items;

/* Each slow path takes the number and the pointer that were passed to its macro, if any. */
typedef mseg_status mseg__array_step(mseg__items *items, size_t number, void *pointer);
MSEG_API mseg__array_step mseg__push_item, mseg__get_item, mseg__set_item, mseg__resize_items,
    mseg__reserve_items, mseg__trim_items, mseg__hand_over_items;

MSEG_API mseg_status mseg__start_items(mseg_arena arena, mseg__items *items, size_t size,
                                       size_t alignment);

/* Neither of these evaluates `array`. The second does not compile unless it points at an array. */
#define MSEG__ITEM(array) __typeof__(*(array)->typed_)
#define MSEG__EXPECT_ARRAY(array) MSEG__CAST(void, sizeof((array)->items_))

/* The array's first member, which is NULL if `array` is. */
#define MSEG__ITEMS(array) (MSEG__EXPECT_ARRAY(array), mseg__as_items(array))

MSEG__INLINE mseg__items *mseg__as_items(void *array) {
    return (mseg__items *)array;
}

MSEG__INLINE size_t mseg__count_items(const void *array) {
    return array ? ((const mseg__items *)array)->count : 0;
}

/* Copies back the result of a slow path, member by member, as in mseg__spill. */
MSEG__INLINE void mseg__update_items(mseg__items *to, const mseg__items *from) {
    to->data = from->data;
    to->count = from->count;
    to->reach = from->reach;
    to->pass = MSEG__HERE.pass;
    to->moves = from->moves;
}

/* Copies everything except the reach and the pass, which a slow path does not read. */
MSEG__INLINE void mseg__copy_items(mseg__items *to, const mseg__items *from) {
    to->data = from->data;
    to->count = from->count;
    to->moves = from->moves;
    to->record = from->record;
    to->cell = from->cell;
    to->key = from->key;
}

MSEG__INLINE MSEG_CHECKED mseg_status mseg__init_items(mseg_arena arena, mseg__items *items,
                                                       size_t size, size_t alignment) {
    mseg__items made;
    if (MSEG__UNLIKELY(!items)) return MSEG_ERR_ARGUMENT;
    const mseg_status status = mseg__start_items(arena, &made, size, alignment);
    mseg__copy_items(items, &made);
    mseg__update_items(items, &made);
    return status;
}

MSEG__INLINE MSEG_CHECKED mseg_status mseg__change_items(mseg__items *items, mseg__array_step *step,
                                                         size_t number, void *pointer) {
    mseg__items spilled;
    if (MSEG__UNLIKELY(!items)) return MSEG_ERR_ARGUMENT;
    mseg__copy_items(&spilled, items);
    const mseg_status status = step(&spilled, number, pointer);
    mseg__update_items(items, &spilled);
    return status;
}

MSEG__INLINE MSEG_CHECKED mseg_status mseg__finish_items(mseg__items *items,
                                                         mseg_segment *segment) {
    if (MSEG__UNLIKELY(!segment)) return MSEG_ERR_ARGUMENT;
    const mseg_status status = mseg__change_items(items, mseg__hand_over_items, 0, segment);
    return status == MSEG_OK ? MSEG_OK : mseg__no_segment(status, segment);
}

MSEG__INLINE bool mseg__may_reach(const mseg__items *items, size_t index) {
    return MSEG__LIKELY(index < items->reach) && MSEG__LIKELY(items->pass == MSEG__HERE.pass);
}

MSEG__INLINE mseg_status mseg__store_item(mseg__items *items, bool appends, size_t index,
                                          const void *item, void *spare, size_t size) {
    if (MSEG__UNLIKELY(!items)) return MSEG_ERR_ARGUMENT;
    if (appends) index = items->count;
    if (MSEG__LIKELY((appends || index < items->count) && mseg__may_reach(items, index))) {
        memcpy(items->data + index * size, item, size);
        if (appends) items->count = index + 1;
        if (items->pass != MSEG__HERE.pass) __builtin_unreachable();
        return MSEG_OK;
    }
    memcpy(spare, item, size);
    return mseg__change_items(items, appends ? mseg__push_item : mseg__set_item, index, spare);
}

MSEG__INLINE mseg_status mseg__load_item(mseg__items *items, size_t index, void *item, void *spare,
                                         size_t size) {
    if (MSEG__UNLIKELY(!items || !item)) return MSEG_ERR_ARGUMENT;
    if (MSEG__LIKELY(index < items->count && mseg__may_reach(items, index))) {
        memcpy(item, items->data + index * size, size);
        return MSEG_OK;
    }
    MSEG_TRY(mseg__change_items(items, mseg__get_item, index, spare));
    memcpy(item, spare, size);
    return MSEG_OK;
}

/* The value is evaluated before the array is looked at, so it may itself use the array. */
#define MSEG__PUT_ITEM(array, appends, index, ...)                                     \
    mseg__must_check(__extension__({                                                   \
        const MSEG__ITEM(array) mseg__item = (__VA_ARGS__);                            \
        unsigned char mseg__spare[sizeof mseg__item];                                  \
        mseg__store_item(MSEG__ITEMS(array), appends, index, &mseg__item, mseg__spare, \
                         sizeof mseg__item);                                           \
    }))

#define MSEG__GET_ITEM(array, index, item)                                                         \
    mseg__must_check(__extension__({                                                               \
        MSEG__ITEM(array) *const mseg__place = (item);                                             \
        unsigned char mseg__found[sizeof *mseg__place];                                            \
        mseg__load_item(MSEG__ITEMS(array), index, mseg__place, mseg__found, sizeof *mseg__place); \
    }))

MSEG__END_INLINE_CODE

#endif
