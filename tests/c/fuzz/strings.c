/* The steps that parse: text in every encoding, and paths. */
#include "model.h"

#include <stdlib.h>

enum { ENCODINGS = 7, REPLACEMENT = 0xfffd, MAX_TEXT = 4 * (MAX_SIZE + 16) };

static size_t unit_of(mseg_encoding encoding) {
    return encoding >= MSEG_UTF32LE ? 4 : encoding >= MSEG_UTF16LE ? 2 : 1;
}

static bool is_big(mseg_encoding encoding) {
    return encoding == MSEG_UTF16BE || encoding == MSEG_UTF32BE;
}

static bool is_scalar(uint32_t point) {
    return point < 0xd800 || (point > 0xdfff && point <= 0x10ffff);
}

static size_t put_unit(mseg_encoding encoding, uint32_t value, unsigned char *out) {
    const size_t unit = unit_of(encoding);
    for (size_t i = 0; i < unit; i++) {
        out[is_big(encoding) ? unit - 1 - i : i] = (unsigned char)(value >> 8 * i);
    }
    return unit;
}

static uint32_t get_unit(mseg_encoding encoding, const unsigned char *in) {
    const size_t unit = unit_of(encoding);
    uint32_t value = 0;
    for (size_t i = 0; i < unit; i++) value = value << 8 | in[is_big(encoding) ? i : unit - 1 - i];
    return value;
}

static size_t put_point(mseg_encoding encoding, uint32_t point, unsigned char *out) {
    if (encoding == MSEG_UTF8 && point >= 0x80) {
        static const unsigned char leads[] = {0, 0xc0, 0xe0, 0xf0};
        const size_t more = 1U + (point >= 0x800) + (point >= 0x10000);
        out[0] = (unsigned char)(leads[more] | point >> 6 * more);
        for (size_t i = 1; i <= more; i++) out[i] = 0x80 | (point >> 6 * (more - i) & 0x3f);
        return more + 1;
    }
    if (unit_of(encoding) == 2 && point >= 0x10000) {
        return put_unit(encoding, 0xd7c0 + (point >> 10), out) +
               put_unit(encoding, 0xdc00 + point % 1024, out + 2);
    }
    const uint32_t most = encoding == MSEG_ASCII ? 0x7f : encoding == MSEG_LATIN1 ? 0xff : point;
    return put_unit(encoding, point > most ? '?' : point, out);
}

/* By the definition of a maximal subpart, and not by the library's table of second bytes: a byte
 * is taken for as long as some ending would still make the shortest form of a scalar value. */
static size_t get_utf8(const unsigned char *in, size_t size, uint32_t *point) {
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    const size_t more = in[0] >= 0xf0 ? 3 : in[0] >= 0xe0 ? 2 : 1;
    uint32_t value = in[0] & (0x3fU >> more);
    if (in[0] < 0x80) *point = in[0];
    if (in[0] < 0xc0 || in[0] > 0xf7) return 1;
    for (size_t i = 1; i <= more; i++) {
        if (i == size || in[i] >> 6 != 2) return i;
        value = value << 6 | (in[i] & 0x3fU);
        const uint32_t lowest = value << 6 * (more - i);
        if (lowest < least[more] || !is_scalar(lowest)) return i;
    }
    *point = value;
    return more + 1;
}

static size_t get_point(mseg_encoding encoding, const unsigned char *in, size_t size,
                        uint32_t *point) {
    const size_t unit = unit_of(encoding);
    *point = REPLACEMENT;
    if (encoding == MSEG_UTF8) return get_utf8(in, size, point);
    if (size < unit) return size;
    const uint32_t value = get_unit(encoding, in);
    if (unit == 2 && value >> 10 == 0xd800 >> 10) {
        if (size < 4) return size;
        const uint32_t low = get_unit(encoding, in + 2);
        if (low >> 10 != 0xdc00 >> 10) return 2;
        *point = (value - 0xd7c0) << 10 | low % 1024;
        return 4;
    }
    if (is_scalar(value) && (encoding != MSEG_ASCII || value < 0x80)) *point = value;
    return unit;
}

static unsigned char converted[MAX_TEXT];

/* Leaves the text in `converted`, followed by a terminator, and returns its size. */
static size_t convert(mseg_encoding from, const unsigned char *in, size_t size, mseg_encoding to) {
    size_t made = 0;
    for (size_t taken = 0; taken < size;) {
        uint32_t point;
        taken += get_point(from, in + taken, size - taken, &point);
        made += put_point(to, point, converted + made);
    }
    put_unit(to, 0, converted + made);
    return made;
}

void step_read_text(void) {
    const model_view *const view = &world.views[pick(VIEWS)];
    const mseg_encoding encoding = (mseg_encoding)pick(ENCODINGS);
    const size_t unit = unit_of(encoding);
    const size_t offset = pick_number(view->size);
    const size_t rest = offset < view->size ? view->size - offset : 0;
    const bool terminated = pick(2);
    size_t size = terminated ? 0 : pick_number(rest < 1100 ? rest : 1100);
    /* How far a search reads beyond the terminator is the library's own affair. */
    const size_t extent = terminated ? rest : size;
    faults predicted = access_faults(view, offset, extent, false);
    if (is_borrowed(view, offset, extent, false)) return;
    if (terminated && predicted & FAULT_IF(true, MSEG_ERR_DETACHED)) return;
    if (terminated && !predicted) {
        while (size + unit <= rest && get_unit(encoding, bytes_of(view, offset + size)))
            size += unit;
        predicted = FAULT_IF(size + unit > rest, MSEG_ERR_UNTERMINATED);
    }
    const size_t needed =
        predicted ? 0 : convert(encoding, bytes_of(view, offset), size, MSEG_UTF8);
    const size_t capacity = needed + 1 - (needed > 0 && pick(8) == 7);
    char *const buffer = malloc(capacity);
    size_t length;
    CHECK(buffer);
    const mseg_status status =
        terminated ? mseg_get_string(view->handle, offset, encoding, buffer, capacity, &length)
                   : mseg_get_text(view->handle, offset, size, encoding, buffer, capacity, &length);
    if (AGREES(status, predicted | FAULT_IF(capacity == needed, MSEG_ERR_BOUNDS))) {
        CHECK_EQ(length, needed);
        CHECK(memcmp(buffer, converted, needed + 1) == 0);
    }
    free(buffer);
}

/* Half the time, one of the bytes at which some encoding's rules change. */
static unsigned char pick_text_byte(void) {
    static const unsigned char edges[] = {0x00, 0x10, 0x11, 0x7f, 0x80, 0x8f, 0x90, 0x9f,
                                          0xa0, 0xbf, 0xc1, 0xc2, 0xd7, 0xd8, 0xdb, 0xdc,
                                          0xdf, 0xe0, 0xed, 0xef, 0xf0, 0xf4, 0xf5};
    return pick(2) ? edges[pick(sizeof edges)] : (unsigned char)pick(256);
}

/* A few codes and stray bytes, sometimes repeated until they fall across the library's steps. The
 * caller frees them. */
static unsigned char *pick_text(mseg_encoding encoding, size_t *length) {
    static const uint32_t points[] = {'a',    0x7f,   0x80,    0x7ff,   0x800,
                                      0xd7ff, 0xe000, 0x10000, 0x10ffff};
    const bool well_formed = pick(2);
    unsigned char codes[8 * 4];
    size_t period = 0;
    for (unsigned count = 1 + pick(8); count > 0; count--) {
        if (well_formed || pick(4) == 0) {
            period += put_point(encoding, points[pick(9)], codes + period);
        } else {
            codes[period++] = pick_text_byte();
        }
    }
    CHECK(period > 0);
    *length = pick(4) == 3 ? 1000 + 8 * pick(200) + pick(8) : period;
    unsigned char *const text = malloc(*length);
    CHECK(text);
    for (size_t i = 0; i < *length; i++) text[i] = codes[i % period];
    return text;
}

/* The decoders, on a block that ends where the text does. */
void step_decode(void) {
    static char buffer[MAX_TEXT];
    const mseg_encoding encoding = pick(2) ? MSEG_UTF8 : (mseg_encoding)pick(ENCODINGS);
    size_t size;
    size_t length;
    mseg_segment segment;
    unsigned char *const text = pick_text(encoding, &size);
    CHECK_OK(mseg_segment_of_const(text, size, &segment));
    CHECK_OK(mseg_get_text(segment, 0, size, encoding, buffer, sizeof buffer, &length));
    CHECK_EQ(length, convert(encoding, text, size, MSEG_UTF8));
    CHECK(memcmp(buffer, converted, length + 1) == 0);
    free(text);
}

void step_write_text(void) {
    const model_view *const view = &world.views[pick(VIEWS)];
    const mseg_encoding encoding = (mseg_encoding)pick(ENCODINGS);
    const size_t offset = pick_number(view->size);
    size_t length;
    unsigned char *const text = pick_text(MSEG_UTF8, &length);
    const size_t size = convert(MSEG_UTF8, text, length, encoding) + unit_of(encoding);
    if (!is_borrowed(view, offset, size, true) &&
        AGREES(mseg_set_string(view->handle, offset, encoding, (char *)text, length),
               access_faults(view, offset, size, true))) {
        memcpy(bytes_of(view, offset), converted, size);
    }
    free(text);
}

struct point {
    uint8_t t;
    double x[2][3];
};
struct shape {
    uint16_t n;
    struct point p[4];
};
MSEG_DESCRIBE(point, struct point, MSEG_MEMBER(struct point, t), MSEG_MEMBER(struct point, x));
MSEG_DESCRIBE(shape, struct shape, MSEG_MEMBER(struct shape, n),
              MSEG_NESTED(struct shape, p, point));

/* Whatever a path says, it is refused or it selects an aligned part of its root. */
void step_path(void) {
    const size_t indices[] = {pick(5), pick(3), pick(4)};
    size_t length;
    const unsigned char *const bytes = pick_bytes(pick(32), &length);
    char *const steps = calloc(1, length + 1);
    mseg_layout root;
    mseg_path path;
    CHECK(steps);
    CHECK_OK(mseg_layout_of(MSEG_DESCRIPTION(shape), &root));
    const mseg_status status = mseg_layout_path(root, memcpy(steps, bytes, length), &path);
    free(steps);
    CHECK(status == MSEG_OK || status == MSEG_ERR_PATH);
    for (size_t count = 0, offset; status == MSEG_OK && count <= 3; count++) {
        const mseg_layout part = mseg_path_layout(&path);
        if (mseg_path_offset(&path, indices, count, &offset) != MSEG_OK) continue;
        CHECK(offset < sizeof(struct shape) && offset % mseg_layout_alignment(part) == 0);
        CHECK(mseg_layout_size(part) <= sizeof(struct shape) - offset);
    }
}
