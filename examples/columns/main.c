/* columns FILE TYPES: maps a CSV file, and sums its last column by its first. */
#include "columns.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

typedef MSEG_SPAN(column) column_span;

static mseg_status print_groups(column keys, groups totals) {
    MSEG_SCOPED_SPAN(mseg_const_span_u8, words, keys.words);
    MSEG_SCOPED_SPAN(mseg_const_span_u32, ends, keys.word_ends);
    MSEG_SCOPED_SPAN(mseg_const_span_u32, counts, totals.counts);
    MSEG_SCOPED_SPAN(mseg_const_span_f64, sums, totals.sums);
    for (size_t i = 0; i < ends.count; i++) {
        const size_t start = i > 0 ? MSEG_AT(ends, i - 1) : 0;
        const mseg_const_span_u8 word = MSEG_SUBSPAN(words, start, MSEG_AT(ends, i) - start);
        printf("%.*s\t%" PRIu32 "\t%.2f\n", (int)word.count, (const char *)word.data,
               MSEG_AT(counts, i), MSEG_AT(sums, i));
    }
    return fflush(stdout) == 0 ? MSEG_OK : MSEG_ERR_IO;
}

static mseg_status report(const char *path, const char *types, size_t *line) {
    const size_t count = strlen(types);
    MSEG_SCOPED_ARENA(arena);
    mseg_segment csv;
    mseg_segment room;
    groups totals;
    MSEG_TRY(mseg_arena_open(NULL, &arena));
    MSEG_TRY(mseg_map_file(arena, path, MSEG_MAP_READ, 0, MSEG_TO_END, &csv));
    MSEG_TRY(MSEG_ALLOCATE(arena, column, count, &room));
    MSEG_SCOPED_SPAN(column_span, columns, room);
    MSEG_TRY(read_columns(arena, csv, types, count, columns.data, line));
    *line = 0;
    MSEG_TRY(group_by(arena, MSEG_AT(columns, 0), MSEG_AT(columns, count - 1), &totals));
    return print_groups(MSEG_AT(columns, 0), totals);
}

static const char *describe(mseg_status status) {
    switch ((int)status) {
    case ERR_SYNTAX: return "this is not CSV";
    case ERR_LONG_FIELD: return "a field is too long";
    case ERR_FIELD_COUNT: return "there must be one field for each type";
    case ERR_NUMBER: return "a field is not a number of its type";
    case ERR_TYPE: return "the types must be of t, i and r, with t first and r last";
    default: return mseg_status_name(status);
    }
}

int main(int argc, char **argv) {
    size_t line = 0;
    if (argc != 3) {
        fputs("usage: columns FILE TYPES\n", stderr);
        return 2;
    }
    const mseg_status status = report(argv[1], argv[2], &line);
    if (status == MSEG_OK) return 0;
    if (line > 0) fprintf(stderr, "line %zu: ", line);
    if (status == MSEG_ERR_IO) {
        perror(argv[1]);
    } else {
        fprintf(stderr, "%s\n", describe(status));
    }
    return 1;
}
