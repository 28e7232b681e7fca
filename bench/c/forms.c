/* The tables of forms.h, and one copy of each form out of line. A form's code size is that of all
 * the symbols whose names start with its own. */
#include "forms.h"

#define EACH_SIZE(X, prefix) \
    X(prefix, 0)             \
    X(prefix, 1) X(prefix, 2) X(prefix, 3) X(prefix, 4) X(prefix, 5) X(prefix, 6) X(prefix, 7)

#define FILL(prefix, size)                              \
    static void prefix##size(byte *to, uint8_t value) { \
        fill_ladder(to, value, size);                   \
    }
#define COPY(prefix, size)                                 \
    static void prefix##size(byte *to, const byte *from) { \
        copy_ladder(to, from, size);                       \
    }
#define MISMATCH(prefix, size)                                 \
    static size_t prefix##size(const byte *a, const byte *b) { \
        return mismatch_ladder(a, b, size);                    \
    }
#define ENTRY(prefix, size) prefix##size,

/* NOLINTBEGIN(readability-non-const-parameter): with a size of 0, nothing is written. */
EACH_SIZE(FILL, fill_table_)
EACH_SIZE(COPY, copy_table_)
EACH_SIZE(MISMATCH, mismatch_table_)
/* NOLINTEND(readability-non-const-parameter) */

void (*const fill_table_entries[FEW])(byte *, uint8_t) = {EACH_SIZE(ENTRY, fill_table_)};
void (*const copy_table_entries[FEW])(byte *, const byte *) = {EACH_SIZE(ENTRY, copy_table_)};
size_t (*const mismatch_table_entries[FEW])(const byte *,
                                            const byte *) = {EACH_SIZE(ENTRY, mismatch_table_)};

#define OUT_OF_LINE(form)                                                      \
    void fill_##form##_code(byte *to, uint8_t value, size_t size) {            \
        fill_##form(to, value, size);                                          \
    }                                                                          \
    void copy_##form##_code(byte *to, const byte *from, size_t size) {         \
        copy_##form(to, from, size);                                           \
    }                                                                          \
    size_t mismatch_##form##_code(const byte *a, const byte *b, size_t size) { \
        return mismatch_##form(a, b, size);                                    \
    }

OUT_OF_LINE(ladder)
OUT_OF_LINE(branchless)
OUT_OF_LINE(table)
