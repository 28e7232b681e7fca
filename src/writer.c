/* The slow paths of writers, and the buffer of a growing one.
 *
 * While only the writer knows the buffer, it is reallocated, which leaves nothing behind and often
 * copies nothing. Once a view of it has been handed out, its next growth is a copy. */
#include "core.h"

enum { FIRST_CAPACITY = 64 };

/* It lives in the arena, so that all copies of a writer share it. */
typedef struct buffer_record {
    uint64_t growths;
    bool is_viewed;
} buffer_record;

/* Of a writer that is held. NULL unless it is a growing one. */
static buffer_record *record_of(const mseg_writer *writer) {
    return writer->arena_.cell_ ? (buffer_record *)writer->growths_ : NULL;
}

/* Ties a growing writer to its arena's present lifetime, with an empty buffer. */
static mseg_status start_buffer(mseg_writer *writer) {
    MSEG_TRY(mseg__enter(writer->arena_));
    mseg__arena_state *const state = mseg__state_of(writer->arena_.cell_);
    buffer_record *const record = mseg__carve(state, sizeof *record, _Alignof(buffer_record));
    if (record) {
        /* There is no block to reallocate yet, just as if it had been handed out. */
        *record = (buffer_record){0, true};
        writer->growths_ = &record->growths;
        writer->room_ = mseg__native((uintptr_t)record, 0, state->head.life, state->head.key);
    }
    mseg__leave(writer->arena_);
    return record ? MSEG_OK : MSEG_ERR_MEMORY;
}

/* Every check of the writer itself, and then a hold on its room. */
static mseg_status hold_writer(mseg_writer *writer) {
    MSEG_TRY(mseg_writer_status(writer));
    if (!writer->room_.cell_) MSEG_TRY(start_buffer(writer));
    MSEG_TRY(mseg__hold_range(&writer->room_, 0, 0, true));
    if (*writer->growths_ == writer->known_growths_) return MSEG_OK;
    return mseg__unhold_range(&writer->room_, MSEG_ERR_CLOSED);
}

/* Makes room for `size` more bytes. Where doubling fails, it halves the spare room until it fits.
 */
static mseg_status grow_buffer(mseg_writer *writer, buffer_record *record, size_t size) {
    void *const old = mseg_address(writer->room_);
    if (!mseg__fits(writer->position_, size, PTRDIFF_MAX)) return MSEG_ERR_MEMORY;
    const size_t needed = writer->position_ + size;
    const size_t doubled = writer->room_.size_ ? 2 * writer->room_.size_ : FIRST_CAPACITY;
    size_t spare = doubled > needed ? doubled - needed : 0;
    void *block;
    while (
        !(block = mseg_realloc(writer->arena_, record->is_viewed ? NULL : old, needed + spare))) {
        if (spare == 0) return mseg_is_alive(writer->room_) ? MSEG_ERR_MEMORY : MSEG_ERR_CLOSED;
        spare /= 2;
    }
    if (record->is_viewed) memcpy(block, old, writer->position_);
    record->is_viewed = false;
    writer->known_growths_ = ++record->growths;
    writer->room_.address_ = (uintptr_t)block;
    writer->room_.size_ = needed + spare;
    return MSEG_OK;
}

static mseg_status append_held(mseg_writer *writer, const mseg_segment *source) {
    buffer_record *const record = record_of(writer);
    MSEG_TRY(mseg__check_range(source, 0, source->size_, false));
    if (record && source->size_ > writer->room_.size_ - writer->position_) {
        MSEG_TRY(grow_buffer(writer, record, source->size_));
    }
    MSEG_TRY(mseg_copy(writer->room_, writer->position_, *source, 0, source->size_));
    writer->position_ += source->size_;
    return MSEG_OK;
}

mseg_status mseg_write_segment(mseg_writer *writer, mseg_segment source) {
    mseg__os_probe_stack(MSEG__STACK_FOR_NESTED_OPERATION);
    mseg_status status = hold_writer(writer);
    if (status == MSEG_OK)
        status = mseg__unhold_range(&writer->room_, append_held(writer, &source));
    return mseg__fail_writer(writer, status);
}

mseg_status mseg__written(mseg_writer *writer, mseg_segment *segment) {
    mseg__os_probe_stack(MSEG__STACK_FOR_NESTED_OPERATION);
    mseg_status status = hold_writer(writer);
    if (status == MSEG_OK) {
        buffer_record *const record = record_of(writer);
        if (record) record->is_viewed = true;
        status = mseg__unhold_range(&writer->room_,
                                    mseg_slice(writer->room_, 0, writer->position_, segment));
    }
    return status == MSEG_OK ? status
                             : mseg__no_segment(mseg__fail_writer(writer, status), segment);
}
