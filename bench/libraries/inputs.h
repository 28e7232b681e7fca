/* Seeded input that is the same on every target. */
#ifndef MEMSEG_BENCH_INPUTS_H
#define MEMSEG_BENCH_INPUTS_H

#include <stddef.h>
#include <stdint.h>

static inline uint32_t random_below(uint32_t limit) {
    static uint32_t state = 1;
    state = state * 1664525 + 1013904223;
    return (state >> 8) % limit;
}

/* One of 4,096 made-up words, of which a few are common. */
static inline char *put_word(char *to) {
    uint32_t word = random_below(1 + random_below(1 + random_below(4096))) * 2654435761U + 7;
    for (uint32_t left = 2 + word % 7; left > 0; left--, word = word / 26 + left * 977) {
        *to++ = (char)('a' + word % 26);
    }
    return to;
}

/* Fills most of a buffer with copies of a pattern, in which each @ is a word. Returns the length.
 */
static inline size_t fill_with(const char *pattern, char *text, size_t room) {
    char *end = text;
    while ((size_t)(end - text) + 4096 < room) {
        for (const char *at = pattern; *at; at++) {
            if (*at == '@')
                end = put_word(end);
            else
                *end++ = *at;
        }
    }
    return (size_t)(end - text);
}

/* It reads few of the bytes, so that it adds little to the time. */
static inline uint32_t checksum(uint32_t sum, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i += 61) sum = sum * 31 + ((const unsigned char *)bytes)[i];
    return sum * 31 + (uint32_t)size;
}

#endif
