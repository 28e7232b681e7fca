#include "numbers.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A double holds every integer of this many digits. */
enum { EXACT_DIGITS = 15 };

mseg_status parse_integer(const char *text, int64_t *value) {
    char *end;
    if (!*text || !strchr("+-0123456789", *text)) return ERR_NUMBER;
    errno = 0;
    *value = strtoll(text, &end, 10);
    return *end || errno ? ERR_NUMBER : MSEG_OK;
}

/* A few digits around a point are one division of exact numbers, which rounds as strtod does. That
 * function is many times slower in Wasm. */
static bool parse_short_decimal(const char *text, double *value) {
    const bool is_negative = *text == '-';
    double digits = 0;
    double scale = 1;
    bool has_point = false;
    int count = 0;
    for (const char *at = text + is_negative; *at; at++) {
        if (*at == '.' && !has_point) {
            has_point = true;
            continue;
        }
        if (*at < '0' || *at > '9' || ++count > EXACT_DIGITS) return false;
        digits = 10 * digits + (*at - '0');
        if (has_point) scale *= 10;
    }
    *value = (is_negative ? -digits : digits) / scale;
    return count > 0;
}

mseg_status parse_real(const char *text, double *value) {
    char *end;
    if (parse_short_decimal(text, value)) return MSEG_OK;
    if (!*text || text[strspn(text, "+-.0123456789eE")]) return ERR_NUMBER;
    *value = strtod(text, &end);
    return *end || isinf(*value) ? ERR_NUMBER : MSEG_OK;
}
