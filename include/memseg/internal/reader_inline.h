/* The bodies of reader.h. */
#ifndef MEMSEG_INTERNAL_READER_INLINE_H
#define MEMSEG_INTERNAL_READER_INLINE_H

#include <memseg/reader.h>

MSEG__BEGIN_INLINE_CODE

/* Copies `size` bytes from the position of a reader over a heap segment. */
MSEG_API mseg_status mseg__read_from_host(mseg_reader *reader, void *to, size_t size);
/* Gives the number of bytes from the position to the delimiter, or to the end. */
MSEG_API mseg_status mseg__find_delimiter(mseg_reader *reader, uint8_t delimiter, size_t *size);

MSEG__INLINE mseg_reader mseg_reader_of(mseg_segment segment) {
    const mseg_reader reader = {mseg__spill(segment), 0, MSEG_OK, {0, 0, MSEG__HERE.pass, 0}};
    return reader;
}

/* The slow paths get a copy, so that a local reader can stay in registers. They change only what
 * it has fetched. The reader then takes the pass as an array does; see array_inline.h. */
MSEG__INLINE void mseg__copy_fetched(mseg_reader *to, const mseg_reader *from) {
    to->fetched_.origin = from->fetched_.origin;
    to->fetched_.end = from->fetched_.end;
    to->fetched_.pass = MSEG__HERE.pass;
    to->fetched_.fetch = from->fetched_.fetch;
}

MSEG__INLINE void mseg__spill_reader(mseg_reader *to, const mseg_reader *from) {
    to->segment_ = mseg__spill(from->segment_);
    to->position_ = from->position_;
    to->fetched_.fetch = from->fetched_.fetch;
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
        reader->fetched_.end = 0;
    }
    return mseg_reader_status(reader);
}

MSEG__INLINE mseg_status mseg_reader_seek(mseg_reader *reader, size_t position) {
    MSEG_TRY(mseg_reader_status(reader));
    if (MSEG__UNLIKELY(position > reader->segment_.size_)) {
        return mseg_reader_fail(reader, MSEG_ERR_BOUNDS);
    }
    reader->position_ = position;
    reader->fetched_.end = 0;
    reader->fetched_.fetch = 0;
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
    mseg_reader spilled;
    size_t size = 0;
    if (mseg_reader_status(reader) == MSEG_OK) {
        mseg__spill_reader(&spilled, reader);
        const mseg_status status = mseg__find_delimiter(&spilled, delimiter, &size);
        mseg__copy_fetched(reader, &spilled);
        (void)mseg_reader_fail(reader, status);
    }
    const mseg_segment slice = mseg_read_slice(reader, size);
    if (mseg_reader_remaining(reader) > 0) reader->position_++;
    return slice;
}

/* Whether the next `size` bytes, at least one, are in the window. Only a seek moves a reader back,
 * and that drops the window, so its start needs no check. */
MSEG__INLINE bool mseg__has_fetched(const mseg_reader *reader, size_t size) {
    const size_t end = reader->fetched_.end;
    return MSEG__LIKELY(reader->position_ < end && size - 1 < end - reader->position_) &&
           MSEG__LIKELY(reader->fetched_.pass == MSEG__HERE.pass);
}

MSEG__INLINE const void *mseg__next_fetched(const mseg_reader *reader) {
    /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
    return (const void *)(reader->fetched_.origin + reader->position_);
}

MSEG__INLINE mseg_status mseg__fetch(mseg_reader *reader, void *to, size_t size) {
    mseg_reader spilled;
    mseg__spill_reader(&spilled, reader);
    const mseg_status status = mseg__read_from_host(&spilled, to, size);
    mseg__copy_fetched(reader, &spilled);
    return status;
}

MSEG__INLINE mseg_status mseg__peek_bytes(mseg_reader *reader, void *to, size_t size) {
    if (MSEG__LIKELY(mseg_is_native(reader->segment_)) || !to) {
        return mseg_copy_to(reader->segment_, reader->position_, to, size);
    }
    if (!mseg__has_fetched(reader, size)) return mseg__fetch(reader, to, size);
    mseg__copy_bytes(mseg__bytes(mseg__array(to, size), 0),
                     (const unsigned char *)mseg__next_fetched(reader), size);
    return MSEG_OK;
}

MSEG__INLINE mseg_status mseg_read_bytes(mseg_reader *reader, void *to, size_t size) {
    mseg_status status = mseg_reader_status(reader);
    if (MSEG__LIKELY(status == MSEG_OK)) {
        status = mseg__end_read(reader, size, mseg__peek_bytes(reader, to, size));
    }
    if (MSEG__UNLIKELY(status != MSEG_OK) && to) memset(to, 0, size);
    return status;
}

MSEG__INLINE mseg_status mseg__peek_heap_value(mseg_reader *reader, void *value, size_t size) {
    if (MSEG__LIKELY(mseg__has_fetched(reader, size))) {
        memcpy(value, mseg__next_fetched(reader), size);
        return MSEG_OK;
    }
    unsigned char bytes[8];
    MSEG_TRY(mseg__fetch(reader, bytes, size));
    memcpy(value, bytes, size);
    return MSEG_OK;
}

/* A reader that has failed is at its end, so the bounds check covers its status too. */
MSEG__INLINE mseg_status mseg__peek_value(mseg_reader *reader, void *value, size_t size) {
    const bool is_inside = mseg__is_inside(reader->segment_.size_, reader->position_, 1, size);
    bool is_heap = false;
    const mseg_status status = mseg__access_or_leave(reader->segment_, is_inside, reader->position_,
                                                     1, value, size, false, &is_heap);
    return is_heap ? mseg__peek_heap_value(reader, value, size) : status;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): `type` is a type. */
#define MSEG__READ_IN_ORDER(name, type, swapped)                                                   \
    MSEG__INLINE type mseg_read_##name(mseg_reader *reader) {                                      \
        unsigned char bytes[sizeof(type)] = {0};                                                   \
        type value = 0;                                                                            \
        if (MSEG__UNLIKELY(!reader)) return value;                                                 \
        (void)mseg__end_read(reader, sizeof value, mseg__peek_value(reader, bytes, sizeof bytes)); \
        mseg__copy_in_order(&value, bytes, sizeof bytes, swapped);                                 \
        return value;                                                                              \
    }
/* NOLINTEND(bugprone-macro-parentheses) */
#define MSEG__READ(name, type) MSEG__READ_IN_ORDER(name, type, false)
MSEG__TYPES(MSEG__READ)
MSEG__ORDERED_TYPES(MSEG__READ_IN_ORDER)

MSEG__END_INLINE_CODE

#endif
