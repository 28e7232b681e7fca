/* Descriptions as layouts. One is checked whole at first, and then read in place. */
#include "layout_parts.h"

enum { MAX_RANK = sizeof((mseg_member_description *)0)->counts / sizeof(size_t) };

static size_t innermost_size(const mseg_member_description *member) {
    if (member->nested) return member->nested->size;
    return mseg_layout_value((mseg_kind)member->kind, MSEG_NATIVE_ORDER).size_;
}

/* Whether the dimensions from `first` inwards have a size. */
static bool array_size(const mseg_member_description *member, size_t first, size_t *size) {
    *size = innermost_size(member);
    for (size_t i = member->rank; i > first; i--) {
        if (__builtin_mul_overflow(*size, member->counts[i - 1], size)) return false;
    }
    return true;
}

static bool is_sound_member(const mseg_member_description *member, size_t total) {
    size_t size;
    return (member->nested ? member->kind == MSEG_STRUCT : mseg__is_value_kind(member->kind)) &&
           member->rank <= MAX_RANK && array_size(member, 0, &size) && size == member->size &&
           mseg__fits(member->offset, size, total);
}

/* Checks a description that lies `above` levels below the root, and raises *depth to the deepest
 * level that it reaches. That limit also ends a cycle. */
/* NOLINTNEXTLINE(misc-no-recursion): at most MSEG_MAX_DEPTH calls deep. */
static mseg_status check_description(const mseg_description *description, size_t above,
                                     size_t *depth) {
    if (description->version != MSEG_DESCRIPTION_VERSION) return MSEG_ERR_UNSUPPORTED;
    if ((description->kind != MSEG_STRUCT && description->kind != MSEG_UNION) ||
        !mseg__is_power_of_two(description->alignment) || !description->members ||
        description->member_count == 0) {
        return MSEG_ERR_LAYOUT;
    }
    for (size_t i = 0; i < description->member_count; i++) {
        const mseg_member_description *const member = &description->members[i];
        const size_t level = above + 1 + member->rank;
        if (!is_sound_member(member, description->size) || level > MSEG_MAX_DEPTH) {
            return MSEG_ERR_LAYOUT;
        }
        if (level > *depth) *depth = level;
        if (member->nested) MSEG_TRY(check_description(member->nested, level, depth));
    }
    return MSEG_OK;
}

mseg_status mseg_layout_of(const mseg_description *description, mseg_layout *layout) {
    size_t depth = 0;
    if (!description || !layout) return mseg__no_layout(MSEG_ERR_ARGUMENT, layout);
    const mseg_status status = check_description(description, 0, &depth);
    if (status != MSEG_OK) return mseg__no_layout(status, layout);
    *layout =
        mseg__new_layout((mseg_kind)description->kind, description->size, description->alignment);
    layout->parts_ = description;
    layout->source_ = MSEG__DESCRIBED;
    layout->count_ = description->member_count;
    layout->depth_ = (uint8_t)depth;
    return MSEG_OK;
}

/* The member's layout without its first `dimension` dimensions. */
static mseg_layout described_layout(const mseg_member_description *member, size_t dimension) {
    mseg_layout innermost = mseg_layout_value((mseg_kind)member->kind, MSEG_NATIVE_ORDER);
    if (member->nested && mseg_layout_of(member->nested, &innermost) != MSEG_OK) return innermost;
    if (dimension == member->rank) return innermost;
    mseg_layout array = mseg__new_layout(MSEG_SEQUENCE, 0, innermost.alignment_);
    (void)array_size(member, dimension, &array.size_);
    array.parts_ = member;
    array.source_ = (uint8_t)(MSEG__DESCRIBED_ARRAY + dimension);
    array.count_ = member->counts[dimension];
    array.depth_ = (uint8_t)(innermost.depth_ + member->rank - dimension);
    return array;
}

mseg__part mseg__described_part(const mseg_layout *layout, size_t index) {
    if (layout->source_ == MSEG__DESCRIBED) {
        const mseg_description *const description = layout->parts_;
        const mseg_member_description *const member = &description->members[index];
        return (mseg__part){{member->name, described_layout(member, 0)}, member->offset};
    }
    const size_t dimension = (size_t)layout->source_ - MSEG__DESCRIBED_ARRAY;
    return (mseg__part){{NULL, described_layout(layout->parts_, dimension + 1)}, 0};
}
