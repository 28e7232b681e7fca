/* Copies that may change the byte order. */
#include "layout_parts.h"
#include "swap.h"

/* Bytes for a host go through the stack in steps of this size, a multiple of every width. */
enum { SWAP_STEP = 4096 };

static mseg_status swap_to_host(const mseg_segment *to, size_t to_offset, const mseg_segment *from,
                                size_t from_offset, size_t size, size_t width) {
    MSEG_TRY(mseg__probe(from, from_offset + size));
    MSEG_TRY(mseg__probe(to, to_offset + size));
    /* Right within one storage, and harmless between two. */
    const bool backwards = to->address_ + to_offset > from->address_ + from_offset;
    unsigned char buffer[SWAP_STEP];
    for (size_t done = 0, step; done < size; done += step) {
        step = size - done < SWAP_STEP ? size - done : SWAP_STEP;
        const size_t at = backwards ? size - done - step : done;
        MSEG_TRY(mseg__read(from, from_offset + at, buffer, step));
        mseg__swap_bytes(buffer, buffer, step, width);
        MSEG_TRY(mseg__write(to, to_offset + at, buffer, step));
    }
    return MSEG_OK;
}

static mseg_status swap_held(const mseg_segment *to, size_t to_offset, const mseg_segment *from,
                             size_t from_offset, size_t size, size_t width) {
    if (!mseg_is_native(*to)) return swap_to_host(to, to_offset, from, from_offset, size, width);
    unsigned char *const target = mseg__bytes(*to, to_offset);
    const uintptr_t distance = (to->address_ + to_offset) - (from->address_ + from_offset);
    if (mseg_is_native(*from) && (distance == 0 || (distance >= size && 0 - distance >= size))) {
        mseg__swap_bytes(target, mseg__bytes(*from, from_offset), size, width);
        return MSEG_OK;
    }
    /* From a host or from an overlapping range: move the bytes first, and swap them in place. */
    MSEG_TRY(mseg__read(from, from_offset, target, size));
    mseg__swap_bytes(target, target, size, width);
    return MSEG_OK;
}

static mseg_status check_values(const mseg_segment *segment, size_t offset,
                                const mseg_layout *layout) {
    MSEG_TRY(mseg__check_layout(layout));
    if (!mseg__is_value_kind(layout->kind_)) return MSEG_ERR_ARGUMENT;
    if (!mseg__tiles(layout)) return MSEG_ERR_LAYOUT;
    if (!segment->cell_) return MSEG_ERR_CLOSED;
    return mseg__is_aligned(*segment, offset, layout->alignment_) ? MSEG_OK : MSEG_ERR_ALIGNMENT;
}

mseg_status mseg_copy_elements(mseg_segment to, size_t to_offset, mseg_layout to_layout,
                               mseg_segment from, size_t from_offset, mseg_layout from_layout,
                               size_t count) {
    const size_t width = to_layout.size_;
    const size_t size = mseg__product(count, width);
    MSEG_TRY(check_values(&from, from_offset, &from_layout));
    MSEG_TRY(check_values(&to, to_offset, &to_layout));
    if (from_layout.size_ != width) return MSEG_ERR_ARGUMENT;
    if (width == 1 || to_layout.swapped_ == from_layout.swapped_) {
        return mseg_copy(to, to_offset, from, from_offset, size);
    }
    MSEG_TRY(mseg__hold_range(&from, from_offset, size, false));
    mseg_status status = mseg__hold_range(&to, to_offset, size, true);
    if (status == MSEG_OK) {
        status =
            mseg__unhold_range(&to, swap_held(&to, to_offset, &from, from_offset, size, width));
    }
    return mseg__unhold_range(&from, status);
}
