#include "dictionary.h"

#include <string.h>

enum { FIRST_SLOT_COUNT = 16 };

mseg_status dictionary_init(dictionary *it, mseg_arena arena, mseg_arena scratch) {
    MSEG_TRY(MSEG_ARRAY_INIT(arena, &it->words));
    MSEG_TRY(MSEG_ARRAY_INIT(arena, &it->ends));
    MSEG_TRY(MSEG_ARRAY_INIT(scratch, &it->slots));
    return MSEG_ARRAY_RESIZE(&it->slots, FIRST_SLOT_COUNT);
}

/* FNV-1a */
static uint32_t hash_of(const char *text, size_t size) {
    uint32_t hash = 2166136261U;
    for (size_t i = 0; i < size; i++) hash = (hash ^ (uint8_t)text[i]) * 16777619U;
    return hash;
}

static mseg_status word_at(dictionary *it, uint32_t index, char *text, size_t *size) {
    uint32_t start = 0;
    uint32_t end = 0;
    if (index > 0) MSEG_TRY(MSEG_ARRAY_GET(&it->ends, index - 1, &start));
    MSEG_TRY(MSEG_ARRAY_GET(&it->ends, index, &end));
    *size = end - start;
    for (size_t i = 0; i < *size; i++) MSEG_TRY(MSEG_ARRAY_GET(&it->words, start + i, &text[i]));
    return MSEG_OK;
}

/* Finds the slot that has a text, or else the empty one where it belongs. */
static mseg_status probe(dictionary *it, const char *text, size_t size, size_t *slot,
                         uint32_t *entry) {
    const size_t mask = MSEG_ARRAY_COUNT(&it->slots) - 1;
    for (*slot = hash_of(text, size) & mask;; *slot = (*slot + 1) & mask) {
        char word[MOST_FIELD_BYTES];
        size_t word_size;
        MSEG_TRY(MSEG_ARRAY_GET(&it->slots, *slot, entry));
        if (*entry == 0) return MSEG_OK;
        MSEG_TRY(word_at(it, *entry - 1, word, &word_size));
        if (word_size == size && memcmp(word, text, size) == 0) return MSEG_OK;
    }
}

static mseg_status double_slots(dictionary *it) {
    const size_t count = 2 * MSEG_ARRAY_COUNT(&it->slots);
    MSEG_TRY(MSEG_ARRAY_RESIZE(&it->slots, 0));
    MSEG_TRY(MSEG_ARRAY_RESIZE(&it->slots, count));
    for (uint32_t index = 0; index < MSEG_ARRAY_COUNT(&it->ends); index++) {
        char word[MOST_FIELD_BYTES];
        size_t size;
        size_t slot;
        uint32_t entry;
        MSEG_TRY(word_at(it, index, word, &size));
        MSEG_TRY(probe(it, word, size, &slot, &entry));
        MSEG_TRY(MSEG_ARRAY_SET(&it->slots, slot, index + 1));
    }
    return MSEG_OK;
}

mseg_status dictionary_find(dictionary *it, const char *text, size_t size, uint32_t *index) {
    const size_t count = MSEG_ARRAY_COUNT(&it->ends);
    size_t slot;
    uint32_t entry;
    MSEG_TRY(probe(it, text, size, &slot, &entry));
    *index = entry ? entry - 1 : (uint32_t)count;
    if (entry) return MSEG_OK;

    if (size >= UINT32_MAX - MSEG_ARRAY_COUNT(&it->words)) return MSEG_ERR_MEMORY;
    for (size_t i = 0; i < size; i++) MSEG_TRY(MSEG_ARRAY_PUSH(&it->words, text[i]));
    MSEG_TRY(MSEG_ARRAY_PUSH(&it->ends, (uint32_t)MSEG_ARRAY_COUNT(&it->words)));
    MSEG_TRY(MSEG_ARRAY_SET(&it->slots, slot, *index + 1));
    return 2 * count < MSEG_ARRAY_COUNT(&it->slots) ? MSEG_OK : double_slots(it);
}
