/* What the files on layouts share. */
#ifndef MEMSEG_LAYOUT_PARTS_H
#define MEMSEG_LAYOUT_PARTS_H

#include "core.h"

/* What a layout's `parts_` points at. */
enum {
    MSEG__BUILT,          /* an mseg__part for each member, or one for all the elements */
    MSEG__DESCRIBED,      /* an mseg_description */
    MSEG__DESCRIBED_ARRAY /* an mseg_member_description; add the dimension that this layout is */
};

typedef struct mseg__part {
    mseg_member member;
    size_t offset;
} mseg__part;

/* Zeroes a failed call's result, if it has a place for one. */
static inline mseg_status mseg__no_layout(mseg_status status, mseg_layout *result) {
    if (result) *result = (mseg_layout){0};
    return status;
}

/* Whether the layout was ever made. Its lifetime matters only to those who look inside. */
static inline mseg_status mseg__check_layout(const mseg_layout *layout) {
    if (!layout->cell_) return MSEG_ERR_CLOSED;
    return layout->kind_ ? MSEG_OK : MSEG_ERR_ARGUMENT;
}

/* Whether layouts laid end to end are all aligned. */
static inline bool mseg__tiles(const mseg_layout *layout) {
    return (layout->size_ & (layout->alignment_ - 1)) == 0;
}

static inline bool mseg__is_value_kind(size_t kind) {
    return kind >= MSEG_I8 && kind <= MSEG_ADDRESS;
}

/* A layout with no parts yet, whose alignment is all that they will need. */
static inline mseg_layout mseg__new_layout(mseg_kind kind, size_t size, size_t alignment) {
    return (mseg_layout){.key_ = MSEG__FOREVER,
                         .cell_ = &mseg__forever,
                         .size_ = size,
                         .alignment_ = alignment,
                         .kind_ = (uint8_t)kind,
                         .least_alignment_ = (uint8_t)__builtin_ctzll(alignment)};
}

/* These two take a layout that is held, and an index that it has. A sequence's one part is its
 * element at offset 0. */
const char *mseg__name_of(const mseg_layout *layout, size_t index);
mseg__part mseg__part_of(const mseg_layout *layout, size_t index);
mseg__part mseg__described_part(const mseg_layout *layout, size_t index);

/* ---- member_names.c ---- */
/* How many size_t a group of `count` members needs behind its parts, for mseg__index_names. */
size_t mseg__name_slots(size_t count);
void mseg__index_names(mseg__part *parts, size_t count);
/* The index of the first member with this name in a group that is held, or SIZE_MAX. */
size_t mseg__find_name(const mseg_layout *group, const char *name, size_t length);

#endif
