/* Correct calls, as C and as C++, whose inline code a compiler might take for mistakes: small
 * arrays with lengths that it cannot see, and results that are set only on success. */
#include <memseg/memseg.h>

#define CALLS_ON_ARRAY(length)                                                         \
    mseg_status copy_out_##length(mseg_segment segment, size_t size, uint8_t *first);  \
    mseg_status copy_out_##length(mseg_segment segment, size_t size, uint8_t *first) { \
        uint8_t bytes[length] = {0};                                                   \
        MSEG_TRY(mseg_copy_to(segment, 0, bytes, size));                               \
        *first = bytes[0];                                                             \
        return MSEG_OK;                                                                \
    }                                                                                  \
    mseg_status copy_in_##length(mseg_segment segment, size_t size, uint8_t value);    \
    mseg_status copy_in_##length(mseg_segment segment, size_t size, uint8_t value) {   \
        uint8_t bytes[length];                                                         \
        memset(bytes, value, sizeof bytes);                                            \
        return mseg_copy_from(segment, 0, bytes, size);                                \
    }                                                                                  \
    mseg_status copy_whole_##length(mseg_segment segment, uint8_t *last);              \
    mseg_status copy_whole_##length(mseg_segment segment, uint8_t *last) {             \
        uint8_t bytes[length];                                                         \
        MSEG_TRY(mseg_copy_to(segment, 0, bytes, sizeof bytes));                       \
        *last = bytes[sizeof bytes - 1];                                               \
        return MSEG_OK;                                                                \
    }                                                                                  \
    mseg_status copy_static_##length(mseg_segment segment, size_t size);               \
    mseg_status copy_static_##length(mseg_segment segment, size_t size) {              \
        static uint8_t bytes[length];                                                  \
        MSEG_TRY(mseg_copy_to(segment, 0, bytes, size % 64));                          \
        return mseg_copy_from(segment, 1, "abc", size);                                \
    }

CALLS_ON_ARRAY(1)
CALLS_ON_ARRAY(3)
CALLS_ON_ARRAY(8)
CALLS_ON_ARRAY(20)
CALLS_ON_ARRAY(32)

struct point {
    uint8_t tag;
    double x[2];
    const char *label;
};

struct line {
    struct point ends[2];
};

MSEG_DESCRIBE(point, struct point, MSEG_MEMBER(struct point, tag), MSEG_MEMBER(struct point, x),
              MSEG_MEMBER(struct point, label));
MSEG_DESCRIBE(line, struct line, MSEG_NESTED(struct line, ends, point));
MSEG_EXPORT_DESCRIPTION(line);

mseg_status use_the_rest(mseg_arena arena, size_t index, double *result);
mseg_status use_the_rest(mseg_arena arena, size_t index, double *result) {
    mseg_layout layout;
    mseg_path path;
    mseg_segment segment;
    mseg_borrow borrow;
    mseg_const_span_f64 span;
    size_t offset;
    int64_t old;
    double value;
    MSEG_TRY(mseg_layout_of(MSEG_DESCRIPTION(point), &layout));
    MSEG_TRY(mseg_layout_path(layout, "x[]", &path));
    MSEG_TRY(mseg_allocate(arena, mseg_layout_size(layout), 8, &segment));
    MSEG_TRY(mseg_fill(segment, 0));
    MSEG_TRY(mseg_mismatch(segment, segment, &offset));
    MSEG_TRY(mseg_atomic_add_i64(segment, 0, 1, &old));
    MSEG_TRY(mseg_path_get_f64(segment, 0, &path, &index, 1, &value));
    MSEG_TRY(mseg_set_f64_at(segment, index, value));
    MSEG_TRY(mseg_borrow_const_f64(segment, 0, 3, MSEG_READ, &borrow, &span));
    span = MSEG_SUBSPAN(span, index, 2);
    *result = MSEG_AT(span, 1);
    return mseg_release(borrow);
}

mseg_status use_streams_and_scopes(mseg_arena parent, size_t size, mseg_segment *result);
mseg_status use_streams_and_scopes(mseg_arena parent, size_t size, mseg_segment *result) {
    MSEG_SCOPED_ARENA(scratch);
    MSEG_SCOPED_BORROW(borrow);
    MSEG_SPAN(const struct point) points;
    mseg_writer writer = mseg_growing_writer(parent);
    mseg_segment segment;
    mseg_reader reader;
    uint8_t bytes[8];
    float value;
    MSEG_TRY(mseg_arena_open_child(parent, MSEG__NULL, &scratch));
    MSEG_TRY(MSEG_ALLOCATE(scratch, struct point, size, &segment));
    MSEG_TRY(MSEG_BORROW(segment, 0, size, MSEG_READ, &borrow, &points));
    MSEG_TRY(mseg_get_f32_be(segment, size, &value));
    reader = mseg_reader_of(segment);
    mseg_read_bytes(&reader, bytes, size);
    mseg_write_bytes(&writer, bytes, size);
    mseg_write_u16_be(&writer, mseg_read_u16_le(&reader));
    mseg_write_f32(&writer, value);
    mseg_write_format(&writer, "%zu %d", size, MSEG_AT(points, 0).tag);
    if (mseg_reader_remaining(&reader) > 0) return MSEG_USER_STATUS(1);
    return mseg_written(&writer, result);
}

mseg_status use_arrays_and_windows(mseg_arena arena, mseg_segment text, mseg_segment *result);
mseg_status use_arrays_and_windows(mseg_arena arena, mseg_segment text, mseg_segment *result) {
    MSEG_ARRAY(struct point) points;
    mseg_reader reader = mseg_reader_of(text);
    struct point point = {0, {0, 0}, MSEG__NULL};
    MSEG_SCOPED_SPAN(mseg_span_f64, values, mseg_read_until(&reader, 10));
    MSEG_TRY(MSEG_ARRAY_INIT(arena, &points));
    MSEG_TRY(MSEG_ARRAY_RESERVE(&points, values.count));
    MSEG_EACH_WINDOW(mseg_const_span_u8, bytes, text, 4096) {
        point.tag = MSEG_AT(bytes, 0);
        MSEG_TRY(MSEG_ARRAY_PUSH(&points, point));
    }
    MSEG_TRY(MSEG_ARRAY_GET(&points, 0, &point));
    MSEG_TRY(MSEG_ARRAY_SET(&points, MSEG_ARRAY_COUNT(&points) - 1, point));
    MSEG_TRY(MSEG_ARRAY_RESIZE(&points, 2));
    MSEG_TRY(MSEG_ARRAY_TRIM(&points));
    return MSEG_ARRAY_FINISH(&points, result);
}
