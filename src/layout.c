/* Making layouts, and looking inside them. A layout holds its members by value and knows its own
 * depth, so nothing here recurses. */
#include "layout_parts.h"

mseg_layout mseg_layout_value(mseg_kind kind, mseg_order order) {
#define MSEG__MEASURE(name, type, kind) [kind] = {sizeof(type), _Alignof(type)},
    static const struct {
        uint8_t size, alignment;
    } values[] = {MSEG__VALUE_KINDS(MSEG__MEASURE)};
    if (!mseg__is_value_kind(kind) || (unsigned)order > MSEG_BIG_ENDIAN) {
        return (mseg_layout){.cell_ = &mseg__forever};
    }
    mseg_layout layout = mseg__new_layout(kind, values[kind].size, 1);
    layout.alignment_ = values[kind].alignment;
    layout.swapped_ = order == (MSEG__IS_BIG_ENDIAN ? MSEG_LITTLE_ENDIAN : MSEG_BIG_ENDIAN);
    return layout;
}

mseg_order mseg_layout_order(mseg_layout layout) {
    return layout.swapped_ != MSEG__IS_BIG_ENDIAN ? MSEG_BIG_ENDIAN : MSEG_LITTLE_ENDIAN;
}

mseg_status mseg_layout_padding(size_t size, mseg_layout *layout) {
    if (!layout || size == 0) return mseg__no_layout(MSEG_ERR_ARGUMENT, layout);
    *layout = mseg__new_layout(MSEG_PADDING, size, 1);
    return MSEG_OK;
}

mseg_status mseg_layout_with_alignment(mseg_layout layout, size_t alignment, mseg_layout *aligned) {
    if (!aligned || !mseg__is_power_of_two(alignment)) {
        return mseg__no_layout(MSEG_ERR_ARGUMENT, aligned);
    }
    const mseg_status status = mseg__check_layout(&layout);
    if (status != MSEG_OK) return mseg__no_layout(status, aligned);
    if (alignment >> layout.least_alignment_ == 0) return mseg__no_layout(MSEG_ERR_LAYOUT, aligned);
    *aligned = layout;
    aligned->alignment_ = alignment;
    return MSEG_OK;
}

/* A sequence, struct or union, as its members are added. */
typedef struct layout_plan {
    mseg_kind kind;
    bool pads;
    size_t size;
    size_t alignment;
    uint8_t depth;
} layout_plan;

static mseg_status pad_to(const layout_plan *plan, size_t alignment, size_t *size) {
    const size_t padding = (0 - *size) & (alignment - 1);
    if (padding && !plan->pads) return MSEG_ERR_LAYOUT;
    return __builtin_add_overflow(*size, padding, size) ? MSEG_ERR_OVERFLOW : MSEG_OK;
}

static mseg_status place_member(layout_plan *plan, const mseg_member *member, size_t *offset) {
    const mseg_layout *const layout = &member->layout;
    size_t end;
    MSEG_TRY(mseg__check_layout(layout));
    if (!mseg_is_alive(mseg__native(0, 0, layout->cell_, layout->key_))) return MSEG_ERR_CLOSED;
    if (member->name && (!*member->name || strpbrk(member->name, ".#["))) return MSEG_ERR_ARGUMENT;
    if (layout->depth_ >= MSEG_MAX_DEPTH) return MSEG_ERR_LAYOUT;
    *offset = plan->kind == MSEG_STRUCT ? plan->size : 0;
    MSEG_TRY(pad_to(plan, layout->alignment_, offset));
    if (__builtin_add_overflow(*offset, layout->size_, &end)) return MSEG_ERR_OVERFLOW;
    if (end > plan->size) plan->size = end;
    if (layout->alignment_ > plan->alignment) plan->alignment = layout->alignment_;
    if (layout->depth_ > plan->depth) plan->depth = layout->depth_;
    return MSEG_OK;
}

/* Copies members that are known to be good to `parts`, with their index and names behind them. */
static void store_members(layout_plan plan, const mseg_member *members, size_t count,
                          mseg__part *parts) {
    char *names = (char *)(parts + count) + mseg__name_slots(count) * sizeof(size_t);
    for (size_t i = 0; i < count; i++) {
        parts[i].member = members[i];
        (void)place_member(&plan, &members[i], &parts[i].offset);
        if (!members[i].name) continue;
        const size_t size = strlen(members[i].name) + 1;
        parts[i].member.name = memcpy(names, members[i].name, size);
        names += size;
    }
    mseg__index_names(parts, count);
}

/* Everything is checked before the one allocation, so that a failure takes no memory. */
static mseg_status build_layout(mseg_arena arena, mseg_kind kind, bool pads,
                                const mseg_member *members, size_t count, mseg_layout *layout) {
    const layout_plan empty = {kind, pads, 0, 1, 0};
    layout_plan plan = empty;
    size_t bytes = mseg__product(count, sizeof(mseg__part));
    if (!layout || (!members && count > 0)) return MSEG_ERR_ARGUMENT;
    if (bytes > PTRDIFF_MAX) return MSEG_ERR_MEMORY;
    bytes += mseg__name_slots(count) * sizeof(size_t); /* less than the parts, so it cannot wrap */
    for (size_t i = 0, offset; i < count; i++) {
        MSEG_TRY(place_member(&plan, &members[i], &offset));
        if (members[i].name && __builtin_add_overflow(bytes, strlen(members[i].name) + 1, &bytes)) {
            return MSEG_ERR_MEMORY;
        }
    }
    if (pads) MSEG_TRY(pad_to(&plan, plan.alignment, &plan.size));

    mseg_segment memory;
    MSEG_TRY(mseg_allocate_unzeroed(arena, bytes, _Alignof(mseg__part), &memory));
    MSEG_TRY(mseg__hold(memory.cell_, memory.key_));
    store_members(empty, members, count, mseg_address(memory));
    *layout = mseg__new_layout(kind, plan.size, plan.alignment);
    layout->key_ = memory.key_;
    layout->cell_ = memory.cell_;
    layout->parts_ = mseg_address(memory);
    layout->count_ = count;
    layout->depth_ = (uint8_t)(plan.depth + 1);
    return mseg__unhold(memory.cell_, memory.key_);
}

static mseg_status make_group(mseg_arena arena, mseg_kind kind, bool pads,
                              const mseg_member *members, size_t count, mseg_layout *layout) {
    const mseg_status status = build_layout(arena, kind, pads, members, count, layout);
    return status == MSEG_OK ? MSEG_OK : mseg__no_layout(status, layout);
}

mseg_status mseg_layout_struct(mseg_arena arena, const mseg_member *members, size_t count,
                               mseg_layout *layout) {
    return make_group(arena, MSEG_STRUCT, true, members, count, layout);
}

mseg_status mseg_layout_union(mseg_arena arena, const mseg_member *members, size_t count,
                              mseg_layout *layout) {
    return make_group(arena, MSEG_UNION, true, members, count, layout);
}

mseg_status mseg_layout_explicit_struct(mseg_arena arena, const mseg_member *members, size_t count,
                                        mseg_layout *layout) {
    return make_group(arena, MSEG_STRUCT, false, members, count, layout);
}

mseg_status mseg_layout_explicit_union(mseg_arena arena, const mseg_member *members, size_t count,
                                       mseg_layout *layout) {
    return make_group(arena, MSEG_UNION, false, members, count, layout);
}

mseg_status mseg_layout_sequence(mseg_arena arena, mseg_layout element, size_t count,
                                 mseg_layout *layout) {
    const mseg_member only = {NULL, element};
    size_t size;
    if (!mseg__tiles(&element)) return mseg__no_layout(MSEG_ERR_LAYOUT, layout);
    if (__builtin_mul_overflow(count, element.size_, &size)) {
        return mseg__no_layout(MSEG_ERR_OVERFLOW, layout);
    }
    MSEG_TRY(make_group(arena, MSEG_SEQUENCE, false, &only, 1, layout));
    layout->size_ = size;
    layout->count_ = count;
    return MSEG_OK;
}

const char *mseg__name_of(const mseg_layout *layout, size_t index) {
    if (layout->source_ == MSEG__BUILT) {
        return ((const mseg__part *)layout->parts_)[index].member.name;
    }
    return ((const mseg_description *)layout->parts_)->members[index].name;
}

mseg__part mseg__part_of(const mseg_layout *layout, size_t index) {
    if (layout->source_ != MSEG__BUILT) return mseg__described_part(layout, index);
    return ((const mseg__part *)layout->parts_)[index];
}

static mseg_status find_part(const mseg_layout *layout, size_t index, mseg__part *part) {
    MSEG_TRY(mseg__check_layout(layout));
    if (index >= layout->count_) return MSEG_ERR_PATH;
    MSEG_TRY(mseg__hold(layout->cell_, layout->key_));
    *part = mseg__part_of(layout, layout->kind_ == MSEG_SEQUENCE ? 0 : index);
    if (layout->kind_ == MSEG_SEQUENCE) part->offset = index * part->member.layout.size_;
    (void)mseg__unhold(layout->cell_, layout->key_);
    return MSEG_OK;
}

mseg_status mseg_layout_member(mseg_layout layout, size_t index, mseg_member *member,
                               size_t *offset) {
    mseg__part part = {0};
    const mseg_status status =
        member && offset ? find_part(&layout, index, &part) : MSEG_ERR_ARGUMENT;
    if (member) *member = part.member;
    if (status == MSEG_OK) *offset = part.offset;
    return status;
}

mseg_status mseg_allocate_layout(mseg_arena arena, mseg_layout layout, size_t count,
                                 mseg_segment *segment) {
    const mseg_status status = mseg__check_layout(&layout);
    if (status != MSEG_OK) return mseg__no_segment(status, segment);
    if (count > 1 && !mseg__tiles(&layout)) return mseg__no_segment(MSEG_ERR_LAYOUT, segment);
    /* Spans and atomics want 8-byte values aligned to 8, though 32-bit x86 aligns them to 4. */
    const bool may_need_more =
        _Alignof(uint64_t) == 4 && layout.alignment_ == 4 && layout.size_ >= 8;
    return mseg_allocate_array(arena, count, layout.size_, may_need_more ? 8 : layout.alignment_,
                               segment);
}
