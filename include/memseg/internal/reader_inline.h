/* The bodies of reader.h. */
#ifndef MEMSEG_INTERNAL_READER_INLINE_H
#define MEMSEG_INTERNAL_READER_INLINE_H

#include <memseg/internal/ahead_inline.h>
#include <memseg/reader.h>

MSEG__BEGIN_INLINE_CODE

/* Finds the number of bytes from `start` to the delimiter, or to the end. */
MSEG_API mseg_status mseg__find_delimiter(const mseg_segment *segment, size_t start,
                                          uint8_t delimiter, size_t *size);

MSEG__INLINE mseg_reader mseg_reader_of(mseg_segment segment) {
    const mseg_reader reader = {mseg__spill(segment), 0, MSEG_OK, 0};
    return reader;
}

MSEG__INLINE mseg_status mseg_reader_status(const mseg_reader *reader) {
    if (MSEG__UNLIKELY(!reader)) return MSEG_ERR_ARGUMENT;
    return reader->status_ != MSEG_OK || reader->segment_.cell_ ? reader->status_ : MSEG_ERR_CLOSED;
}

MSEG__INLINE size_t mseg_reader_position(const mseg_reader *reader) {
    return reader ? reader->position_ : 0;
}

MSEG__INLINE size_t mseg_reader_remaining(const mseg_reader *reader) {
    return reader ? reader->segment_.size_ - reader->position_ : 0;
}

MSEG__INLINE mseg_status mseg_reader_fail(mseg_reader *reader, mseg_status status) {
    if (status != MSEG_OK && mseg_reader_status(reader) == MSEG_OK) {
        reader->status_ = status;
        reader->segment_.size_ = reader->position_;
        reader->ticket_ = 0;
    }
    return mseg_reader_status(reader);
}

MSEG__INLINE mseg_status mseg_reader_seek(mseg_reader *reader, size_t position) {
    MSEG_TRY(mseg_reader_status(reader));
    if (MSEG__UNLIKELY(position > reader->segment_.size_)) {
        return mseg_reader_fail(reader, MSEG_ERR_BOUNDS);
    }
    reader->position_ = position;
    return MSEG_OK;
}

/* Moves past `size` bytes if their read had the status MSEG_OK, and else keeps that status. */
MSEG__INLINE mseg_status mseg__end_read(mseg_reader *reader, size_t size, mseg_status status) {
    if (MSEG__UNLIKELY(status != MSEG_OK)) return mseg_reader_fail(reader, status);
    reader->position_ += size;
    return MSEG_OK;
}

MSEG__INLINE mseg_status mseg_reader_skip(mseg_reader *reader, size_t size) {
    MSEG_TRY(mseg_reader_status(reader));
    return mseg__end_read(reader, size,
                          size <= mseg_reader_remaining(reader) ? MSEG_OK : MSEG_ERR_BOUNDS);
}

MSEG__INLINE mseg_segment mseg_read_slice(mseg_reader *reader, size_t size) {
    mseg_segment slice = mseg__native(0, 0, NULL, 0);
    if (mseg_reader_status(reader) != MSEG_OK) return slice;
    (void)mseg__end_read(reader, size,
                         mseg_slice(reader->segment_, reader->position_, size, &slice));
    return slice;
}

MSEG__INLINE mseg_segment mseg_read_until(mseg_reader *reader, uint8_t delimiter) {
    size_t size = 0;
    if (mseg_reader_status(reader) == MSEG_OK) {
        const mseg_segment spilled = mseg__spill(reader->segment_);
        (void)mseg_reader_fail(reader,
                               mseg__find_delimiter(&spilled, reader->position_, delimiter, &size));
    }
    const mseg_segment slice = mseg_read_slice(reader, size);
    if (mseg_reader_remaining(reader) > 0) reader->position_++;
    return slice;
}

MSEG__INLINE mseg_status mseg_read_bytes(mseg_reader *reader, void *to, size_t size) {
    mseg_status status = mseg_reader_status(reader);
    if (MSEG__LIKELY(status == MSEG_OK)) {
        status = mseg__end_read(reader, size,
                                mseg_copy_to(reader->segment_, reader->position_, to, size));
    }
    if (MSEG__UNLIKELY(status != MSEG_OK) && to) memset(to, 0, size);
    return status;
}

/* A reader that has failed is at its end, so the bounds check covers its status too. */
MSEG__INLINE mseg_status mseg__read_value(mseg_reader *reader, void *bytes, size_t size) {
#if !MSEG__THREADS
    if (MSEG__UNLIKELY(mseg__needs_request(reader->segment_))) {
        return mseg__read_ahead(reader->segment_, reader->position_, &reader->ticket_, bytes, size);
    }
#endif
    return mseg__access(reader->segment_, reader->position_, 1, bytes, size, false);
}

/* NOLINTBEGIN(bugprone-macro-parentheses): `type` is a type. */
#define MSEG__READ_IN_ORDER(name, type, swapped)                                 \
    MSEG__INLINE type mseg_read_##name(mseg_reader *reader) {                    \
        unsigned char bytes[sizeof(type)] = {0};                                 \
        type value;                                                              \
        if (MSEG__LIKELY(reader)) {                                              \
            (void)mseg__end_read(reader, sizeof bytes,                           \
                                 mseg__read_value(reader, bytes, sizeof bytes)); \
        }                                                                        \
        mseg__copy_in_order(&value, bytes, sizeof bytes, swapped);               \
        return value;                                                            \
    }
/* NOLINTEND(bugprone-macro-parentheses) */
#define MSEG__READ(name, type) MSEG__READ_IN_ORDER(name, type, false)
MSEG__TYPES(MSEG__READ)
MSEG__ORDERED_TYPES(MSEG__READ_IN_ORDER)

MSEG__END_INLINE_CODE

#endif
