/* Text between a segment and the caller's UTF-8. Either direction is a conversion from one segment
 * to another, done twice: first to measure, so that a failure changes nothing, and then to write.
 */
#include "core.h"
#include "unicode.h"

/* Text goes through the stack in steps of this size, a multiple of every code unit. */
enum { TEXT_STEP = 1024 };

/* `size` bytes of a held segment. */
typedef struct encoded_range {
    const mseg_segment *segment;
    size_t offset;
    size_t size;
    mseg_encoding encoding;
} encoded_range;

static bool is_encoding(mseg_encoding encoding) {
    return (unsigned)encoding <= MSEG_UTF32BE;
}

static size_t text_step(size_t left) {
    return left < TEXT_STEP ? left : TEXT_STEP;
}

/* The number of leading bytes that are ASCII. */
static size_t ascii_run(const unsigned char *bytes, size_t size) {
    size_t run = 0;
    for (uint64_t word; size - run >= sizeof word; run += sizeof word) {
        memcpy(&word, bytes + run, sizeof word);
        if (word & UINT64_C(0x8080808080808080)) break;
    }
    while (run < size && bytes[run] < 0x80) run++;
    return run;
}

/* Converts until `out`, of TEXT_STEP bytes, is nearly full or `in` is used up. Unless `in` is the
 * end of the text, it leaves what may be the start of a longer code. Returns the bytes taken. */
static size_t convert_step(mseg_encoding from, const unsigned char *in, size_t size, bool is_end,
                           mseg_encoding to, unsigned char *out, size_t *made) {
    const bool keeps_ascii = mseg__code_unit(from) == 1 && mseg__code_unit(to) == 1;
    const size_t end = is_end ? size : size - MSEG__LONGEST_CODE;
    size_t taken = 0;
    size_t put = 0;
    while (taken < end && put <= TEXT_STEP - MSEG__LONGEST_CODE) {
        if (keeps_ascii && in[taken] < 0x80) {
            const size_t room = TEXT_STEP - put;
            const size_t run = ascii_run(in + taken, size - taken < room ? size - taken : room);
            mseg__copy_bytes(out + put, in + taken, run);
            taken += run;
            put += run;
        } else {
            uint32_t point;
            taken += mseg__decode(from, in + taken, size - taken, &point);
            put += mseg__encode(to, point, out + put);
        }
    }
    *made = put;
    return taken;
}

/* Converts `from` into `to`, or only counts the bytes if `to` has no segment. Never goes beyond
 * to->size, even if another thread has changed the text since it was measured. */
static mseg_status convert_range(const encoded_range *from, const encoded_range *to, size_t *size) {
    unsigned char in[TEXT_STEP];
    unsigned char out[TEXT_STEP];
    size_t total = 0;
    for (size_t done = 0, made; done < from->size; total += made) {
        const size_t step = text_step(from->size - done);
        MSEG_TRY(mseg__read(from->segment, from->offset + done, in, step));
        done += convert_step(from->encoding, in, step, step == from->size - done, to->encoding, out,
                             &made);
        if (made > to->size - total) return MSEG_ERR_BOUNDS;
        if (to->segment) MSEG_TRY(mseg__write(to->segment, to->offset + total, out, made));
    }
    *size = total;
    return MSEG_OK;
}

/* The size of the text in another encoding, with room to spare for a terminator. */
static mseg_status measure_range(const encoded_range *from, mseg_encoding encoding, size_t *size) {
    const encoded_range nowhere = {NULL, 0, SIZE_MAX - MSEG__LONGEST_CODE, encoding};
    return convert_range(from, &nowhere, size);
}

static bool shares_bytes(const encoded_range *a, const encoded_range *b) {
    const uintptr_t a_start = a->segment->address_ + a->offset;
    const uintptr_t b_start = b->segment->address_ + b->offset;
    return mseg_is_native(*a->segment) && mseg_is_native(*b->segment) && a->size && b->size &&
           (a_start - b_start < b->size || b_start - a_start < a->size);
}

/* Writes all of `from` and `terminator` zeros into `room`, or nothing. */
static mseg_status transcode(const encoded_range *from, encoded_range room, size_t terminator,
                             size_t *size) {
    static const unsigned char zeros[MSEG__LONGEST_CODE];
    size_t needed;
    MSEG_TRY(measure_range(from, room.encoding, &needed));
    if (needed + terminator > room.size) return MSEG_ERR_BOUNDS;
    room.size = needed + terminator;
    if (shares_bytes(from, &room)) return MSEG_ERR_ARGUMENT;
    MSEG_TRY(mseg__probe(room.segment, room.offset + room.size));
    room.size = needed;
    MSEG_TRY(convert_range(from, &room, &needed));
    MSEG_TRY(mseg__write(room.segment, room.offset + needed, zeros, terminator));
    *size = needed;
    return MSEG_OK;
}

/* The index of the first zero unit in `size` bytes of whole units, or `size`. */
static size_t first_zero_unit(const unsigned char *bytes, size_t size, size_t unit) {
    if (unit == 1) {
        const unsigned char *const zero = memchr(bytes, 0, size);
        return zero ? (size_t)(zero - bytes) : size;
    }
    size_t i = 0;
    while (i < size && (bytes[i] | bytes[i + 1] | bytes[i + unit - 2] | bytes[i + unit - 1])) {
        i += unit;
    }
    return i;
}

/* Native memory is searched in place, which reads nothing beyond the terminator: another thread
 * may be writing there. */
static mseg_status find_terminator(encoded_range *string) {
    const mseg_segment *const segment = string->segment;
    const size_t unit = mseg__code_unit(string->encoding);
    const size_t whole = (segment->size_ - string->offset) / unit * unit;
    unsigned char buffer[TEXT_STEP];
    for (size_t done = 0, step; done < whole; done += step) {
        const unsigned char *bytes = buffer;
        step = text_step(whole - done);
        if (mseg_is_native(*segment)) {
            bytes = mseg__bytes(*segment, string->offset + done);
        } else {
            MSEG_TRY(mseg__read(segment, string->offset + done, buffer, step));
        }
        string->size = done + first_zero_unit(bytes, step, unit);
        if (string->size < done + step) return MSEG_OK;
    }
    return MSEG_ERR_UNTERMINATED;
}

mseg_status mseg_string_size(mseg_segment segment, size_t offset, mseg_encoding encoding,
                             size_t *size) {
    encoded_range string = {&segment, offset, 0, encoding};
    if (!size || !is_encoding(encoding)) return MSEG_ERR_ARGUMENT;
    MSEG_TRY(mseg__hold_range(&segment, offset, 0, false));
    MSEG_TRY(mseg__unhold_range(&segment, find_terminator(&string)));
    *size = string.size;
    return MSEG_OK;
}

static mseg_status read_held_text(encoded_range from, bool terminated, char *buffer,
                                  size_t capacity, size_t *length) {
    const mseg_segment array = mseg__array(buffer, capacity);
    MSEG_TRY(terminated ? find_terminator(&from)
                        : mseg__probe(from.segment, from.offset + from.size));
    if (!buffer) return measure_range(&from, MSEG_UTF8, length);
    return transcode(&from, (encoded_range){&array, 0, capacity, MSEG_UTF8}, 1, length);
}

static mseg_status read_text(encoded_range from, bool terminated, char *buffer, size_t capacity,
                             size_t *length) {
    if (!length || (!buffer && capacity > 0) || !is_encoding(from.encoding)) {
        return MSEG_ERR_ARGUMENT;
    }
    MSEG_TRY(mseg__hold_range(from.segment, from.offset, from.size, false));
    return mseg__unhold_range(from.segment,
                              read_held_text(from, terminated, buffer, capacity, length));
}

mseg_status mseg_get_string(mseg_segment segment, size_t offset, mseg_encoding encoding,
                            char *buffer, size_t capacity, size_t *length) {
    return read_text((encoded_range){&segment, offset, 0, encoding}, true, buffer, capacity,
                     length);
}

mseg_status mseg_get_text(mseg_segment segment, size_t offset, size_t size, mseg_encoding encoding,
                          char *buffer, size_t capacity, size_t *length) {
    return read_text((encoded_range){&segment, offset, size, encoding}, false, buffer, capacity,
                     length);
}

static mseg_status wrap_utf8(const char *text, size_t length, mseg_segment *array) {
    return mseg_segment_of_const(text, text && length == MSEG_STRLEN ? strlen(text) : length,
                                 array);
}

static mseg_status write_text(const mseg_segment *segment, size_t offset, mseg_encoding encoding,
                              const char *text, size_t length, size_t terminator, size_t *size) {
    mseg_segment array;
    if (!size || !is_encoding(encoding)) return MSEG_ERR_ARGUMENT;
    MSEG_TRY(wrap_utf8(text, length, &array));
    MSEG_TRY(mseg__hold_range(segment, offset, 0, true));
    const encoded_range from = {&array, 0, array.size_, MSEG_UTF8};
    const encoded_range room = {segment, offset, segment->size_ - offset, encoding};
    return mseg__unhold_range(segment, transcode(&from, room, terminator, size));
}

mseg_status mseg_set_string(mseg_segment segment, size_t offset, mseg_encoding encoding,
                            const char *text, size_t length) {
    size_t size;
    return write_text(&segment, offset, encoding, text, length, mseg__code_unit(encoding), &size);
}

mseg_status mseg_set_text(mseg_segment segment, size_t offset, mseg_encoding encoding,
                          const char *text, size_t length, size_t *size) {
    return write_text(&segment, offset, encoding, text, length, 0, size);
}

mseg_status mseg_text_size(mseg_encoding encoding, const char *text, size_t length, size_t *size) {
    mseg_segment array;
    if (!size || !is_encoding(encoding)) return MSEG_ERR_ARGUMENT;
    MSEG_TRY(wrap_utf8(text, length, &array));
    return measure_range(&(encoded_range){&array, 0, array.size_, MSEG_UTF8}, encoding, size);
}

mseg_status mseg_allocate_string(mseg_arena arena, mseg_encoding encoding, const char *text,
                                 size_t length, mseg_segment *segment) {
    const size_t unit = mseg__code_unit(encoding);
    size_t size = 0;
    mseg_status status = mseg_text_size(encoding, text, length, &size);
    if (status == MSEG_OK) status = mseg_allocate_unzeroed(arena, size + unit, unit, segment);
    if (status == MSEG_OK) status = mseg_set_string(*segment, 0, encoding, text, length);
    return status == MSEG_OK ? MSEG_OK : mseg__no_segment(status, segment);
}
