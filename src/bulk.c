/* Bulk operations that need a hold or a host. */
#include "core.h"

/* Host memory goes through the stack in steps of this size. */
enum { STEP_SIZE = 4096 };

static size_t step_within(size_t left) {
    return left < STEP_SIZE ? left : STEP_SIZE;
}

mseg_status mseg__read(const mseg_segment *segment, size_t offset, void *to, size_t size) {
    if (!mseg_is_native(*segment)) {
        return segment->host_->read(segment->storage_, segment->address_ + offset, to, size);
    }
    memmove(to, mseg__bytes(*segment, offset), size);
    return MSEG_OK;
}

mseg_status mseg__write(const mseg_segment *segment, size_t offset, const void *from, size_t size) {
    if (!mseg_is_native(*segment)) {
        return segment->host_->write(segment->storage_, segment->address_ + offset, from, size);
    }
    memmove(mseg__bytes(*segment, offset), from, size);
    return MSEG_OK;
}

mseg_status mseg__probe(const mseg_segment *segment, size_t end) {
    unsigned char nothing;
    return mseg__read(segment, end, &nothing, 0);
}

static mseg_status fill_held(const mseg_segment *segment, uint8_t value) {
    if (mseg_is_native(*segment)) {
        memset(mseg__bytes(*segment, 0), value, segment->size_);
        return MSEG_OK;
    }
    unsigned char buffer[STEP_SIZE];
    memset(buffer, value, step_within(segment->size_));
    MSEG_TRY(mseg__probe(segment, segment->size_));
    for (size_t done = 0, step; done < segment->size_; done += step) {
        step = step_within(segment->size_ - done);
        MSEG_TRY(mseg__write(segment, done, buffer, step));
    }
    return MSEG_OK;
}

mseg_status mseg__fill_slow(const mseg_segment *segment, uint8_t value) {
    MSEG_TRY(mseg__hold_range(segment, 0, segment->size_, true));
    return mseg__unhold_range(segment, fill_held(segment, value));
}

static mseg_status copy_held(const mseg_segment *to, size_t to_offset, const mseg_segment *from,
                             size_t from_offset, size_t size) {
    if (mseg_is_native(*to)) {
        return mseg__read(from, from_offset, mseg__bytes(*to, to_offset), size);
    }
    if (mseg_is_native(*from)) {
        return mseg__write(to, to_offset, mseg__bytes(*from, from_offset), size);
    }
    MSEG_TRY(mseg__probe(from, from_offset + size));
    MSEG_TRY(mseg__probe(to, to_offset + size));
    /* Right within one storage, and harmless between two. */
    const bool backwards = to->address_ + to_offset > from->address_ + from_offset;
    unsigned char buffer[STEP_SIZE];
    for (size_t done = 0, step; done < size; done += step) {
        step = step_within(size - done);
        const size_t at = backwards ? size - done - step : done;
        MSEG_TRY(mseg__read(from, from_offset + at, buffer, step));
        MSEG_TRY(mseg__write(to, to_offset + at, buffer, step));
    }
    return MSEG_OK;
}

mseg_status mseg__copy_slow(const mseg_segment *to, size_t to_offset, const mseg_segment *from,
                            size_t from_offset, size_t size) {
    MSEG_TRY(mseg__hold_range(from, from_offset, size, false));
    mseg_status status = mseg__hold_range(to, to_offset, size, true);
    if (status == MSEG_OK) {
        status = mseg__unhold_range(to, copy_held(to, to_offset, from, from_offset, size));
    }
    return mseg__unhold_range(from, status);
}

/* Points *bytes at the range: in place if it is native, else in `buffer`. */
static mseg_status look_at(const mseg_segment *segment, size_t offset, size_t size,
                           unsigned char *buffer, const unsigned char **bytes) {
    *bytes = mseg_is_native(*segment) ? mseg__bytes(*segment, offset) : buffer;
    return mseg_is_native(*segment) ? MSEG_OK : mseg__read(segment, offset, buffer, size);
}

static mseg_status mismatch_held(const mseg_segment *a, const mseg_segment *b, size_t *offset) {
    const size_t common = a->size_ < b->size_ ? a->size_ : b->size_;
    const bool in_place = mseg_is_native(*a) && mseg_is_native(*b);
    unsigned char buffers[2][STEP_SIZE];
    MSEG_TRY(mseg__probe(a, a->size_));
    MSEG_TRY(mseg__probe(b, b->size_));
    for (*offset = 0; *offset < common;) {
        const size_t step = in_place ? common : step_within(common - *offset);
        const unsigned char *a_bytes;
        const unsigned char *b_bytes;
        MSEG_TRY(look_at(a, *offset, step, buffers[0], &a_bytes));
        MSEG_TRY(look_at(b, *offset, step, buffers[1], &b_bytes));
        const size_t same = mseg__mismatch_long(a_bytes, b_bytes, step);
        *offset += same;
        if (same < step) break;
    }
    return MSEG_OK;
}

mseg_status mseg__mismatch_slow(const mseg_segment *a, const mseg_segment *b, size_t *offset) {
    MSEG_TRY(mseg__hold(a->cell_, a->key_));
    mseg_status status = mseg__hold(b->cell_, b->key_);
    if (status == MSEG_OK) status = mseg__unhold_range(b, mismatch_held(a, b, offset));
    return mseg__unhold_range(a, status);
}
