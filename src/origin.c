/* Origins for callers that know their file and line only at run time, such as C++ constructors.
 *
 * Reports name an origin after its arena has ended, so each distinct origin is stored once and
 * never freed. */
#include "core.h"
#include "platform/growth.h"

enum { ORIGIN_LISTS = 64, LONGEST_LINE_NUMBER = 10 };

typedef struct kept_origin {
    struct kept_origin *next;
    unsigned line;
    size_t file_length;
    char text[];
} kept_origin;

static kept_origin *kept_origins[ORIGIN_LISTS];

/* This avoids snprintf, which would make a Wasm module import from WASI. */
static void write_line_number(char *to, unsigned line) {
    size_t length = 1;
    for (unsigned rest = line; rest >= 10; rest /= 10) length++;
    for (; length > 0; line /= 10) to[--length] = (char)('0' + line % 10);
}

const char *mseg__origin_at(const char *file, int line) {
    const unsigned number = (unsigned)line;
    const size_t length = strlen(file);
    kept_origin **const list = &kept_origins[number % ORIGIN_LISTS];
    kept_origin *kept = __atomic_load_n(list, __ATOMIC_ACQUIRE);
    mseg__os_catch_up();
    for (; kept; kept = kept->next) {
        if (kept->line == number && kept->file_length == length &&
            memcmp(kept->text, file, length) == 0) {
            return kept->text;
        }
    }
    kept = mseg__os_allocate(sizeof *kept + length + sizeof ":" + LONGEST_LINE_NUMBER,
                             _Alignof(kept_origin), true);
    if (!kept) return file;
    kept->line = number;
    kept->file_length = length;
    memcpy(kept->text, file, length);
    kept->text[length] = ':';
    write_line_number(kept->text + length + 1, number);
    MSEG__PUSH(*list, kept, next);
    return kept->text;
}
