/* A layout describes a C type: its size, alignment, byte order and named members.
 *
 * It is an immutable value. Values, padding and described structs (description.h) need no memory
 * and last for ever. A sequence, struct or union keeps its members in an arena, and looking inside
 * it is an access to that arena, which can be MSEG_ERR_CLOSED or MSEG_ERR_THREAD. Its size and
 * alignment, and the paths already resolved in it (path.h), outlive the arena. To share one
 * between threads, build it in a shared arena or the global one.
 *
 *     const mseg_member members[] = {{"tag", mseg_layout_value(MSEG_U8, MSEG_NATIVE_ORDER)},
 *                                    {"x", mseg_layout_value(MSEG_F64, MSEG_NATIVE_ORDER)}};
 *     MSEG_TRY(mseg_layout_struct(arena, members, 2, &point));
 *
 * Making one fails with MSEG_ERR_OVERFLOW if its size would not fit a size_t, with MSEG_ERR_LAYOUT
 * if it would be nested deeper than MSEG_MAX_DEPTH, and as an allocation does. */
#ifndef MEMSEG_LAYOUT_H
#define MEMSEG_LAYOUT_H

#include <memseg/arena.h>

/* A value has depth 0, and a sequence, struct or union one more than its deepest member. */
#define MSEG_MAX_DEPTH 64

/* The numbers are part of the format in description.h. */
typedef enum mseg_kind {
    MSEG_I8 = 1,
    MSEG_U8 = 2,
    MSEG_I16 = 3,
    MSEG_U16 = 4,
    MSEG_I32 = 5,
    MSEG_U32 = 6,
    MSEG_I64 = 7,
    MSEG_U64 = 8,
    MSEG_F32 = 9,
    MSEG_F64 = 10,
    MSEG_ADDRESS = 11,
    MSEG_STRUCT = 12,
    MSEG_UNION = 13,
    MSEG_SEQUENCE = 14,
    MSEG_PADDING = 15
} mseg_kind;

#define MSEG__VALUE_KINDS(X)   \
    X(i8, int8_t, MSEG_I8)     \
    X(u8, uint8_t, MSEG_U8)    \
    X(i16, int16_t, MSEG_I16)  \
    X(u16, uint16_t, MSEG_U16) \
    X(i32, int32_t, MSEG_I32)  \
    X(u32, uint32_t, MSEG_U32) \
    X(i64, int64_t, MSEG_I64)  \
    X(u64, uint64_t, MSEG_U64) \
    X(f32, float, MSEG_F32)    \
    X(f64, double, MSEG_F64)   \
    X(address, void *, MSEG_ADDRESS)

/* The order of a value's bytes in memory; the first is the machine's own. */
typedef enum mseg_order {
    MSEG_NATIVE_ORDER = 0,
    MSEG_LITTLE_ENDIAN = 1,
    MSEG_BIG_ENDIAN = 2
} mseg_order;

typedef struct mseg_layout {
    uint64_t key_; /* with the cell, the lifetime of `parts_` */
    mseg__cell *cell_;
    const void *parts_;
    size_t size_;
    size_t alignment_;
    size_t count_;
    uint8_t kind_;
    uint8_t depth_;
    uint8_t least_alignment_; /* log2 of what its members need */
    uint8_t source_;          /* what `parts_` points at */
    bool swapped_;
} mseg_layout;

typedef struct mseg_member {
    const char *name; /* copied; NULL for none; not empty, and without '.', '#' or '[' */
    mseg_layout layout;
} mseg_member;

/* ---- Making layouts ---- */

/* A value of a kind from MSEG_I8 to MSEG_ADDRESS, aligned as the C compiler aligns it. Any other
 * kind or order gives a layout that is MSEG_ERR_ARGUMENT wherever it is used. */
MSEG_API mseg_layout mseg_layout_value(mseg_kind kind, mseg_order order);

/* Bytes with no meaning, at alignment 1. MSEG_ERR_ARGUMENT for none. */
MSEG_API MSEG_CHECKED mseg_status mseg_layout_padding(size_t size, mseg_layout *layout);

/* An array. MSEG_ERR_LAYOUT unless the element's size is a multiple of its alignment. */
MSEG_API MSEG_CHECKED mseg_status mseg_layout_sequence(mseg_arena arena, mseg_layout element,
                                                       size_t count, mseg_layout *layout);

/* Padded as the C compiler pads it, between the members and at the end. */
MSEG_API MSEG_CHECKED mseg_status mseg_layout_struct(mseg_arena arena, const mseg_member *members,
                                                     size_t count, mseg_layout *layout);
MSEG_API MSEG_CHECKED mseg_status mseg_layout_union(mseg_arena arena, const mseg_member *members,
                                                    size_t count, mseg_layout *layout);

/* As the JDK's: no padding is added anywhere, and a misaligned member is MSEG_ERR_LAYOUT. */
MSEG_API MSEG_CHECKED mseg_status mseg_layout_explicit_struct(mseg_arena arena,
                                                              const mseg_member *members,
                                                              size_t count, mseg_layout *layout);
MSEG_API MSEG_CHECKED mseg_status mseg_layout_explicit_union(mseg_arena arena,
                                                             const mseg_member *members,
                                                             size_t count, mseg_layout *layout);

/* The same size at another power-of-two alignment: 1 makes a value unaligned. MSEG_ERR_LAYOUT if
 * a member or element needs more. */
MSEG_API MSEG_CHECKED mseg_status mseg_layout_with_alignment(mseg_layout layout, size_t alignment,
                                                             mseg_layout *aligned);

/* ---- Properties ---- */

MSEG__INLINE size_t mseg_layout_size(mseg_layout layout) {
    return layout.size_;
}
MSEG__INLINE size_t mseg_layout_alignment(mseg_layout layout) {
    return layout.alignment_;
}
MSEG__INLINE mseg_kind mseg_layout_kind(mseg_layout layout) {
    return MSEG__CAST(mseg_kind, layout.kind_);
}
/* The elements of a sequence, or the members of a struct or union; else 0. */
MSEG__INLINE size_t mseg_layout_count(mseg_layout layout) {
    return layout.count_;
}
/* MSEG_LITTLE_ENDIAN or MSEG_BIG_ENDIAN; the machine's, unless it is a value in the other. */
MSEG_API mseg_order mseg_layout_order(mseg_layout layout);

/* Member or element `index`, and its offset; MSEG_ERR_PATH if there is none. The name lasts as
 * long as the layout's arena. */
MSEG_API MSEG_CHECKED mseg_status mseg_layout_member(mseg_layout layout, size_t index,
                                                     mseg_member *member, size_t *offset);

/* Zeroed memory for `count` of them, end to end. MSEG_ERR_LAYOUT if a second would be
 * misaligned. */
MSEG_API MSEG_CHECKED mseg_status mseg_allocate_layout(mseg_arena arena, mseg_layout layout,
                                                       size_t count, mseg_segment *segment);

#endif
