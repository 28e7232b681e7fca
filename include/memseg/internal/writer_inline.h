/* The bodies of writer.h. The slow paths get a copy of the writer, so that a local one can stay in
 * registers. */
#ifndef MEMSEG_INTERNAL_WRITER_INLINE_H
#define MEMSEG_INTERNAL_WRITER_INLINE_H

#include <memseg/writer.h>

MSEG__BEGIN_INLINE_CODE

MSEG_API mseg_status mseg__written(mseg_writer *writer, mseg_segment *segment);

/* Member by member, as in mseg__spill. */
MSEG__INLINE void mseg__copy_writer(mseg_writer *to, const mseg_writer *from) {
    to->room_ = mseg__spill(from->room_);
    to->position_ = from->position_;
    to->growths_ = from->growths_;
    to->known_growths_ = from->known_growths_;
    to->arena_.key_ = from->arena_.key_;
    to->arena_.cell_ = from->arena_.cell_;
    to->status_ = from->status_;
#if !defined(__clang__) && __SIZEOF_POINTER__ == 8
    /* GCC would keep these in vector registers, in pairs, and take them apart for each write. */
    __asm__(""
            : "+r"(to->room_.size_), "+r"(to->room_.cell_), "+r"(to->growths_),
              "+r"(to->known_growths_));
#endif
}

/* Until there is a buffer, the count of growths is a word that is always 0. */
MSEG__INLINE mseg_writer mseg_writer_of(mseg_segment segment) {
    const mseg_writer writer = {
        mseg__spill(segment), 0, &mseg__forever.stamp, 0, {0, NULL}, MSEG_OK};
    return writer;
}

MSEG__INLINE mseg_writer mseg_growing_writer(mseg_arena arena) {
    mseg_writer writer = mseg_writer_of(mseg__native(0, 0, NULL, 0));
    writer.arena_ = arena;
    return writer;
}

MSEG__INLINE mseg_status mseg_writer_status(const mseg_writer *writer) {
    if (MSEG__UNLIKELY(!writer)) return MSEG_ERR_ARGUMENT;
    if (writer->status_ != MSEG_OK) return writer->status_;
    return writer->room_.cell_ || writer->arena_.cell_ ? MSEG_OK : MSEG_ERR_CLOSED;
}

MSEG__INLINE size_t mseg_writer_position(const mseg_writer *writer) {
    return writer ? writer->position_ : 0;
}

/* Keeps `status` if it is the first error, and returns the writer's status. */
MSEG__INLINE mseg_status mseg__fail_writer(mseg_writer *writer, mseg_status status) {
    if (status != MSEG_OK && mseg_writer_status(writer) == MSEG_OK) {
        writer->status_ = status;
        writer->room_.size_ = writer->position_;
    }
    return mseg_writer_status(writer);
}

MSEG__INLINE mseg_status mseg_written(mseg_writer *writer, mseg_segment *segment) {
    mseg_writer spilled;
    if (MSEG__UNLIKELY(!writer || !segment)) return mseg__no_segment(MSEG_ERR_ARGUMENT, segment);
    mseg__copy_writer(&spilled, writer);
    const mseg_status status = mseg__written(&spilled, segment);
    mseg__copy_writer(writer, &spilled);
    return status;
}

/* Whether `size` bytes, at least one, can go straight to the position. A writer that has failed or
 * is all zero has no room. The count of growths lies in the arena, so it is read last. */
MSEG__INLINE bool mseg__may_write(const mseg_writer *writer, size_t size) {
    /* The position is a count of bytes that were written, so adding a few cannot wrap. */
    const bool fits = __builtin_constant_p(size) && size <= 16
                          ? writer->position_ + size <= writer->room_.size_
                          : size <= writer->room_.size_ - writer->position_;
    return MSEG__LIKELY(size > 0 && fits) &&
           MSEG__LIKELY(mseg__is_direct(writer->room_.cell_, writer->room_.key_)) &&
           MSEG__LIKELY(*writer->growths_ == writer->known_growths_);
}

MSEG__INLINE mseg_status mseg__write_slowly(mseg_writer *writer, const void *from, size_t size) {
#ifdef __wasm__
    /* An engine would save and restore so many registers on every turn (bench: append). */
    return mseg_write_segment(writer, mseg__array(from, size));
#else
    mseg_writer spilled;
    mseg__copy_writer(&spilled, writer);
    const mseg_status status = mseg_write_segment(&spilled, mseg__array(from, size));
    mseg__copy_writer(writer, &spilled);
    return status;
#endif
}

MSEG__INLINE mseg_status mseg_write_bytes(mseg_writer *writer, const void *from, size_t size) {
    if (MSEG__UNLIKELY(!writer || (!from && size > 0))) {
        return mseg__fail_writer(writer, MSEG_ERR_ARGUMENT);
    }
    if (!mseg__may_write(writer, size)) return mseg__write_slowly(writer, from, size);
    mseg__copy_bytes(mseg__bytes(writer->room_, writer->position_),
                     mseg__bytes(mseg__array(from, size), 0), size);
    writer->position_ += size;
    return MSEG_OK;
}

/* The slow path gets a copy of the value too, so that it is not put in memory for the fast one. */
MSEG__INLINE mseg_status mseg__write_value(mseg_writer *writer, const void *value, size_t size,
                                           bool swapped) {
    if (MSEG__UNLIKELY(!writer)) return MSEG_ERR_ARGUMENT;
    if (MSEG__LIKELY(mseg__may_write(writer, size))) {
        const size_t position = writer->position_;
        mseg__copy_in_order(mseg__bytes(writer->room_, position), value, size, swapped);
        writer->position_ = position + size;
        return MSEG_OK;
    }
    unsigned char bytes[8];
    mseg__copy_in_order(bytes, value, size, swapped);
    return mseg__write_slowly(writer, bytes, size);
}

#define MSEG__WRITE_IN_ORDER(name, type, swapped)                                 \
    MSEG__INLINE mseg_status mseg_write_##name(mseg_writer *writer, type value) { \
        return mseg__write_value(writer, &value, sizeof value, swapped);          \
    }
#define MSEG__WRITE(name, type) MSEG__WRITE_IN_ORDER(name, type, false)
MSEG__TYPES(MSEG__WRITE)
MSEG__ORDERED_TYPES(MSEG__WRITE_IN_ORDER)

MSEG__END_INLINE_CODE

#endif
