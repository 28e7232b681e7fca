/* Views by element, and of what two segments share. */
#include "layout_parts.h"

mseg_status mseg_element_count(mseg_segment segment, mseg_layout layout, size_t *count) {
    if (!count) return MSEG_ERR_ARGUMENT;
    if (!segment.cell_) return MSEG_ERR_CLOSED;
    MSEG_TRY(mseg__check_layout(&layout));
    if (!mseg__tiles(&layout)) return MSEG_ERR_LAYOUT;
    if (layout.size_ == 0 || segment.size_ % layout.size_ != 0) return MSEG_ERR_ARGUMENT;
    if (!mseg__is_aligned(segment, 0, layout.alignment_)) return MSEG_ERR_ALIGNMENT;
    *count = segment.size_ / layout.size_;
    return MSEG_OK;
}

mseg_status mseg_element(mseg_segment segment, mseg_layout layout, size_t index,
                         mseg_segment *element) {
    size_t count;
    const mseg_status status = mseg_element_count(segment, layout, &count);
    if (status != MSEG_OK) return mseg__no_segment(status, element);
    return mseg_slice(segment, mseg__product(index, layout.size_), layout.size_, element);
}

mseg_status mseg_split(mseg_segment segment, mseg_layout layout, size_t index, size_t parts,
                       mseg_segment *part) {
    size_t count;
    const mseg_status status =
        parts > 0 ? mseg_element_count(segment, layout, &count) : MSEG_ERR_ARGUMENT;
    if (status != MSEG_OK) return mseg__no_segment(status, part);
    if (index >= parts) return mseg__no_segment(MSEG_ERR_BOUNDS, part);
    const size_t longer = count % parts;
    const size_t first = index * (count / parts) + (index < longer ? index : longer);
    const size_t length = count / parts + (index < longer);
    return mseg_slice(segment, first * layout.size_, length * layout.size_, part);
}

/* A native segment has neither a host nor a storage. */
static bool in_same_storage(const mseg_segment *a, const mseg_segment *b) {
    return a->host_ == b->host_ && a->storage_ == b->storage_;
}

mseg_status mseg_overlap(mseg_segment a, mseg_segment b, mseg_segment *overlap) {
    if (!b.cell_) return mseg__no_segment(MSEG_ERR_CLOSED, overlap);
    const uintptr_t a_end = a.address_ + a.size_;
    const uintptr_t b_end = b.address_ + b.size_;
    const uintptr_t start = a.address_ > b.address_ ? a.address_ : b.address_;
    const uintptr_t end = a_end < b_end ? a_end : b_end;
    if (!in_same_storage(&a, &b) || start >= end) return mseg_slice(a, 0, 0, overlap);
    return mseg_slice(a, start - a.address_, end - start, overlap);
}

mseg_status mseg_offset_in(mseg_segment view, mseg_segment segment, size_t *offset) {
    const size_t distance = view.address_ - segment.address_;
    if (!offset) return MSEG_ERR_ARGUMENT;
    if (!view.cell_ || !segment.cell_) return MSEG_ERR_CLOSED;
    if (!in_same_storage(&view, &segment) || !mseg__fits(distance, view.size_, segment.size_)) {
        return MSEG_ERR_BOUNDS;
    }
    *offset = distance;
    return MSEG_OK;
}
