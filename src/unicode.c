#include "unicode.h"

enum {
    REPLACEMENT = 0xfffd,
    HIGH_SURROGATE = 0xd800,
    LOW_SURROGATE = 0xdc00,
    LAST_SURROGATE = 0xdfff,
    SUPPLEMENTARY = 0x10000,
    LAST_CODE_POINT = 0x10ffff
};

static bool is_surrogate(uint32_t point) {
    return point >= HIGH_SURROGATE && point <= LAST_SURROGATE;
}

/* How far to shift a code unit for its byte `index`. */
static size_t unit_shift(mseg_encoding encoding, size_t index) {
    const bool big = encoding == MSEG_UTF16BE || encoding == MSEG_UTF32BE;
    return 8 * (big ? mseg__code_unit(encoding) - 1 - index : index);
}

static uint32_t load_unit(mseg_encoding encoding, const unsigned char *bytes) {
    uint32_t unit = 0;
    for (size_t i = 0; i < mseg__code_unit(encoding); i++) {
        unit |= (uint32_t)bytes[i] << unit_shift(encoding, i);
    }
    return unit;
}

static size_t store_unit(mseg_encoding encoding, uint32_t unit, unsigned char *bytes) {
    for (size_t i = 0; i < mseg__code_unit(encoding); i++) {
        bytes[i] = (unsigned char)(unit >> unit_shift(encoding, i));
    }
    return mseg__code_unit(encoding);
}

/* Each of these leaves *point alone if the input is malformed. */

/* The range of the second byte rules out overlong forms, surrogates and all above U+10FFFF. */
static size_t decode_utf8(const unsigned char *bytes, size_t size, uint32_t *point) {
    const unsigned lead = bytes[0];
    if (lead < 0x80) *point = lead;
    if (lead < 0xc2 || lead > 0xf4) return 1;
    const size_t length = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
    unsigned least = lead == 0xe0 ? 0xa0 : lead == 0xf0 ? 0x90 : 0x80;
    unsigned most = lead == 0xed ? 0x9f : lead == 0xf4 ? 0x8f : 0xbf;
    uint32_t value = lead & 0x7fU >> length;
    for (size_t i = 1; i < length; i++) {
        if (i == size || bytes[i] < least || bytes[i] > most) return i;
        value = value << 6 | (bytes[i] & 0x3fU);
        least = 0x80;
        most = 0xbf;
    }
    *point = value;
    return length;
}

static size_t decode_utf16(mseg_encoding encoding, const unsigned char *bytes, size_t size,
                           uint32_t *point) {
    const uint32_t first = load_unit(encoding, bytes);
    if (!is_surrogate(first)) *point = first;
    if (first < HIGH_SURROGATE || first >= LOW_SURROGATE) return 2;
    if (size < 4) return size;
    const uint32_t second = load_unit(encoding, bytes + 2);
    if (second < LOW_SURROGATE || second > LAST_SURROGATE) return 2;
    *point = SUPPLEMENTARY + ((first - HIGH_SURROGATE) << 10) + (second - LOW_SURROGATE);
    return 4;
}

size_t mseg__decode(mseg_encoding encoding, const unsigned char *bytes, size_t size,
                    uint32_t *point) {
    const size_t unit = mseg__code_unit(encoding);
    *point = REPLACEMENT;
    if (size < unit) return size;
    if (encoding == MSEG_UTF8) return decode_utf8(bytes, size, point);
    if (unit == 2) return decode_utf16(encoding, bytes, size, point);
    const uint32_t value = load_unit(encoding, bytes);
    if (value <= (encoding == MSEG_ASCII ? 0x7f : LAST_CODE_POINT) && !is_surrogate(value)) {
        *point = value;
    }
    return unit;
}

static size_t encode_utf8(uint32_t point, unsigned char *bytes) {
    const size_t length = point < 0x800 ? 2 : point < SUPPLEMENTARY ? 3 : 4;
    for (size_t i = length - 1; i > 0; i--, point >>= 6) {
        bytes[i] = (unsigned char)(0x80 | (point & 0x3f));
    }
    bytes[0] = (unsigned char)(0xff00U >> length | point);
    return length;
}

size_t mseg__encode(mseg_encoding encoding, uint32_t point, unsigned char *bytes) {
    if (encoding == MSEG_UTF8 && point >= 0x80) return encode_utf8(point, bytes);
    if (mseg__code_unit(encoding) == 2 && point >= SUPPLEMENTARY) {
        store_unit(encoding, HIGH_SURROGATE + ((point - SUPPLEMENTARY) >> 10), bytes);
        store_unit(encoding, LOW_SURROGATE + (point & 0x3ff), bytes + 2);
        return 4;
    }
    if ((encoding == MSEG_ASCII && point > 0x7f) || (encoding == MSEG_LATIN1 && point > 0xff)) {
        point = '?';
    }
    return store_unit(encoding, point, bytes);
}
