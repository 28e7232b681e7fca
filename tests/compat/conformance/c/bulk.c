/* Operations on many bytes, and strings. */
#include "replay.h"

enum { STEP = 4096 };

static size_t step_at(mseg_segment segment, size_t offset) {
    return mseg_size(segment) - offset < STEP ? mseg_size(segment) - offset : STEP;
}

static mseg_status run_fill(replay *r) {
    const mseg_segment segment = next_segment(r);
    return mseg_fill(segment, (uint8_t)next_bits(r, 1));
}

static mseg_status run_write(replay *r) {
    const mseg_segment segment = next_segment(r);
    const size_t offset = next_number(r);
    const bytes source = next_bytes(r);
    return mseg_copy_from(segment, offset, source.data, source.size);
}

static mseg_status run_ramp(replay *r) {
    const mseg_segment segment = next_segment(r);
    const size_t first = next_number(r);
    const size_t slope = next_number(r);
    uint8_t buffer[STEP];
    size_t done = 0;
    do {
        const size_t step = step_at(segment, done);
        for (size_t i = done; i < done + step; i++)
            buffer[i - done] = (uint8_t)(first + i * slope + (i >> 8));
        MSEG_TRY(mseg_copy_from(segment, done, buffer, step));
        done += step;
    } while (done < mseg_size(segment));
    return MSEG_OK;
}

static mseg_status run_dump(replay *r) {
    const mseg_segment segment = next_segment(r);
    uint8_t buffer[STEP] = {0};
    MSEG_TRY(mseg_copy_to(segment, 0, buffer, step_at(segment, 0)));
    return say_bytes(r, buffer, step_at(segment, 0));
}

static mseg_status run_hash(replay *r) {
    const mseg_segment segment = next_segment(r);
    uint8_t buffer[STEP] = {0};
    uint32_t hash = 0x811c9dc5;
    size_t done = 0;
    do {
        const size_t step = step_at(segment, done);
        MSEG_TRY(mseg_copy_to(segment, done, buffer, step));
        for (size_t i = 0; i < step; i++) hash = (hash ^ buffer[i]) * 0x01000193;
        done += step;
    } while (done < mseg_size(segment));
    return say_bits(r, hash, sizeof hash);
}

static mseg_status run_copy(replay *r) {
    const mseg_segment from = next_segment(r);
    const size_t from_offset = next_number(r);
    const mseg_segment to = next_segment(r);
    const size_t to_offset = next_number(r);
    return mseg_copy(to, to_offset, from, from_offset, next_number(r));
}

static mseg_status run_copyelems(replay *r) {
    const mseg_segment from = next_segment(r);
    const mseg_layout from_layout = next_access(r);
    const size_t from_offset = next_number(r);
    const mseg_segment to = next_segment(r);
    const mseg_layout to_layout = next_access(r);
    const size_t to_offset = next_number(r);
    return mseg_copy_elements(to, to_offset, to_layout, from, from_offset, from_layout,
                              next_number(r));
}

static mseg_status say_mismatch(replay *r, mseg_segment a, mseg_segment b) {
    size_t offset;
    MSEG_TRY(mseg_mismatch(a, b, &offset));
    return offset == MSEG_NO_MISMATCH ? say(r, "none") : say_number(r, offset);
}

static mseg_status run_mismatch(replay *r) {
    const mseg_segment first = next_segment(r);
    return say_mismatch(r, first, next_segment(r));
}

static mseg_status next_range(replay *r, mseg_segment *range) {
    const mseg_segment segment = next_segment(r);
    const size_t from = next_number(r);
    return mseg_slice(segment, from, next_number(r) - from, range);
}

static mseg_status run_mismatchrange(replay *r) {
    mseg_segment first;
    mseg_segment second;
    const mseg_status first_status = next_range(r, &first);
    MSEG_TRY(next_range(r, &second));
    MSEG_TRY(first_status);
    return say_mismatch(r, first, second);
}

static mseg_encoding next_encoding(replay *r) {
    return (mseg_encoding)next_choice(r, "utf8 latin1 ascii utf16le utf16be utf32le utf32be");
}

static mseg_status run_allocstr(replay *r) {
    mseg_segment *const string = new_segment(r);
    const mseg_arena arena = next_arena(r);
    const mseg_encoding encoding = next_encoding(r);
    const bytes text = next_bytes(r);
    MSEG_TRY(mseg_allocate_string(arena, encoding, text.data, text.size, string));
    return say_number(r, mseg_size(*string));
}

static mseg_status run_setstr(replay *r) {
    const mseg_segment segment = next_segment(r);
    const mseg_encoding encoding = next_encoding(r);
    const size_t offset = next_number(r);
    const bytes text = next_bytes(r);
    return mseg_set_string(segment, offset, encoding, text.data, text.size);
}

static mseg_status run_getstr(replay *r) {
    const mseg_segment segment = next_segment(r);
    const mseg_encoding encoding = next_encoding(r);
    char text[STEP];
    size_t length;
    MSEG_TRY(mseg_get_string(segment, next_number(r), encoding, text, sizeof text, &length));
    return say_bytes(r, text, length);
}

const operation bulk_operations[] = {
    {"fill", run_fill},
    {"write", run_write},
    {"ramp", run_ramp},
    {"dump", run_dump},
    {"hash", run_hash},
    {"copy", run_copy},
    {"copyelems", run_copyelems},
    {"mismatch", run_mismatch},
    {"mismatchrange", run_mismatchrange},
    {"allocstr", run_allocstr},
    {"setstr", run_setstr},
    {"getstr", run_getstr},
    {NULL, NULL},
};
