/* Numbers the different texts of a column, in the order in which they first appear. */
#ifndef DICTIONARY_H
#define DICTIONARY_H

#include "columns.h"

typedef struct dictionary {
    MSEG_ARRAY(char) words;
    MSEG_ARRAY(uint32_t) ends;
    MSEG_ARRAY(uint32_t) slots; /* a hash table of 0, or of a word's index plus 1 */
} dictionary;

/* The words go in `arena`, and the hash table in `scratch`. */
mseg_status dictionary_init(dictionary *it, mseg_arena arena, mseg_arena scratch);

/* Gives the index of a text, which is added if it is new. */
mseg_status dictionary_find(dictionary *it, const char *text, size_t size, uint32_t *index);

#endif
