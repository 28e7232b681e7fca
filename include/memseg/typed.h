/* Allocations and spans of any type, such as a struct, with no casts and no sizes to get wrong.
 *
 *     mseg_segment segment;
 *     mseg_borrow borrow;
 *     MSEG_SPAN(struct point) points;
 *     MSEG_TRY(MSEG_ALLOCATE(arena, struct point, count, &segment));
 *     MSEG_TRY(MSEG_BORROW(segment, 0, count, MSEG_READ_WRITE, &borrow, &points));
 *     for (size_t i = 0; i < count; i++) MSEG_AT(points, i).x = 1;
 *     return mseg_release(borrow);
 *
 * Each argument is evaluated once. */
#ifndef MEMSEG_TYPED_H
#define MEMSEG_TYPED_H

#include <memseg/arena.h>
#include <memseg/borrow.h>

/* `count` zeroed elements of `type`, at its alignment. Fails as mseg_allocate_array does. */
#define MSEG_ALLOCATE(arena, type, count, segment) \
    mseg_allocate_array(arena, count, sizeof(type), MSEG__ALIGNOF(type), segment)

/* The type of a span of `type`, for MSEG_AT and MSEG_SUBSPAN. Each use makes a new type, so give
 * one a name with typedef to pass it to a function. */
#define MSEG_SPAN(type)         \
    struct {                    \
        __typeof__(type) *data; \
        size_t count;           \
    }

/* Borrows `length` elements of the span's own type from the byte `offset`, which must have that
 * type's alignment. A span of const elements takes MSEG_READ, and any other MSEG_WRITE or
 * MSEG_READ_WRITE. Fails as the typed borrows of borrow.h do, and then gives an empty span. */
#define MSEG_BORROW(segment, offset, length, flags, borrow, span)                                \
    mseg__must_check(__extension__({                                                             \
        __typeof__(&*(span)) mseg__span = (span);                                                \
        typedef __typeof__(*mseg__span->data) mseg__element;                                     \
        const mseg__elements mseg__lent = mseg__borrow_elements(                                 \
            segment, offset, length, flags, borrow, sizeof(mseg__element),                       \
            MSEG__ALIGNOF(mseg__element), MSEG__POINTS_AT_CONST(mseg__span->data), !mseg__span); \
        if (mseg__span) {                                                                        \
            mseg__span->data = MSEG__CAST(mseg__element *, mseg__lent.data);                     \
            mseg__span->count = mseg__lent.count;                                                \
        }                                                                                        \
        mseg__lent.status;                                                                       \
    }))

#include <memseg/internal/typed_inline.h>

#endif
