/* Reading a line's tokens, and writing an answer's. No stdio, so that Wasm needs no WASI. */
#include "replay.h"

static const char digits[] = "0123456789abcdef";

const char *next_token(replay *r) {
    char *const token = r->operands;
    char *const space = token ? strchr(token, ' ') : NULL;
    r->operands = space ? space + 1 : NULL;
    if (space) *space = '\0';
    if (!token || !*token) r->malformed = true;
    return token ? token : "";
}

size_t next_choice(replay *r, const char *words) {
    const char *const token = next_token(r);
    for (size_t position = 0; *words; position++) {
        const size_t length = strcspn(words, " ");
        if (strlen(token) == length && memcmp(token, words, length) == 0) return position;
        words += length + (words[length] == ' ');
    }
    r->malformed = true;
    return 0;
}

/* `length` digits in that base, few enough that they cannot overflow. */
static uint64_t parse_digits(replay *r, const char *text, size_t length, size_t base) {
    uint64_t value = 0;
    for (size_t i = 0; i < length; i++) {
        const char *const digit = memchr(digits, text[i], base);
        if (!digit) r->malformed = true;
        value = value * base + (digit ? (uint64_t)(digit - digits) : 0);
    }
    return value;
}

static size_t parse_number(replay *r, const char *text, size_t most) {
    const size_t length = strlen(text);
    const uint64_t value =
        length > 0 && length <= 10 ? parse_digits(r, text, length, 10) : UINT64_MAX;
    if (value > most) r->malformed = true;
    return r->malformed ? 0 : (size_t)value;
}

size_t next_number(replay *r) {
    return parse_number(r, next_token(r), UINT32_MAX);
}

uint64_t next_bits(replay *r, size_t size) {
    const char *const token = next_token(r);
    if (strlen(token) != 2 * size) r->malformed = true;
    return r->malformed ? 0 : parse_digits(r, token, 2 * size, 16);
}

bytes next_bytes(replay *r) {
    const char *token = next_token(r);
    bytes read = {.size = 0};
    if (strcmp(token, "-") == 0) return read;
    for (; token[0] && token[1]; token += 2)
        read.data[read.size++] = (char)parse_digits(r, token, 2, 16);
    if (*token) r->malformed = true;
    return read;
}

mseg_kind next_type(replay *r) {
    static const mseg_kind kinds[] = {MSEG_I8, MSEG_I16, MSEG_I32, MSEG_I64, MSEG_F32, MSEG_F64};
    return kinds[next_choice(r, "i8 i16 i32 i64 f32 f64")];
}

mseg_layout next_access(replay *r) {
    const mseg_kind kind = next_type(r);
    const mseg_order order = next_choice(r, "le be") ? MSEG_BIG_ENDIAN : MSEG_LITTLE_ENDIAN;
    mseg_layout layout = mseg_layout_value(kind, order);
    const size_t alignment = next_choice(r, "aligned unaligned") ? 1 : mseg_layout_size(layout);
    if (mseg_layout_with_alignment(layout, alignment, &layout) != MSEG_OK) r->malformed = true;
    return layout;
}

/* A malformed line gets a blank of its own, so that it can spoil no other name. */
static named *next_name(replay *r, char letter, named *table, bool defining) {
    static named blank;
    const char *const token = next_token(r);
    if (*token != letter) r->malformed = true;
    named *name = r->malformed ? table : &table[parse_number(r, token + 1, NAME_COUNT - 1)];
    if (name->defined == defining) r->malformed = true;
    if (r->malformed) name = memset(&blank, 0, sizeof blank);
    if (defining) r->defines = name;
    return name;
}

mseg_arena next_arena(replay *r) {
    return next_name(r, 'a', r->arenas, false)->is.arena;
}

mseg_segment next_segment(replay *r) {
    return next_name(r, 's', r->segments, false)->is.segment;
}

mseg_allocator *next_allocator(replay *r) {
    return &next_name(r, 'p', r->allocators, false)->is.allocator;
}

mseg_layout next_layout(replay *r) {
    return next_name(r, 'l', r->layouts, false)->is.layout;
}

mseg_arena *new_arena(replay *r) {
    return &next_name(r, 'a', r->arenas, true)->is.arena;
}

mseg_segment *new_segment(replay *r) {
    return &next_name(r, 's', r->segments, true)->is.segment;
}

mseg_allocator *new_allocator(replay *r) {
    return &next_name(r, 'p', r->allocators, true)->is.allocator;
}

mseg_layout *new_layout(replay *r) {
    return &next_name(r, 'l', r->layouts, true)->is.layout;
}

/* An answer that is cut short here is too long to match any line. */
static void append(replay *r, const char *text, size_t length) {
    const size_t used = strlen(r->answer);
    const size_t room = sizeof r->answer - 1 - used;
    if (length > room) length = room;
    memcpy(r->answer + used, text, length);
    r->answer[used + length] = '\0';
}

static void append_digits(replay *r, uint64_t value, size_t base, size_t least) {
    char text[20];
    size_t length = 0;
    for (; value > 0 || length < least; value /= base)
        text[sizeof text - ++length] = digits[value % base];
    append(r, text + sizeof text - length, length);
}

mseg_status say(replay *r, const char *word) {
    if (r->answer[0]) append(r, " ", 1);
    append(r, word, strlen(word));
    return MSEG_OK;
}

mseg_status say_number(replay *r, size_t number) {
    say(r, "");
    append_digits(r, number, 10, 1);
    return MSEG_OK;
}

mseg_status say_bits(replay *r, uint64_t bits, size_t size) {
    say(r, "");
    append_digits(r, bits, 16, 2 * size);
    return MSEG_OK;
}

mseg_status say_bytes(replay *r, const void *data, size_t size) {
    say(r, size > 0 ? "" : "-");
    for (size_t i = 0; i < size; i++) append_digits(r, ((const unsigned char *)data)[i], 16, 2);
    return MSEG_OK;
}
