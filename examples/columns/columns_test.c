/* The engine's tests. In this folder, this runs them natively and in Wasm:
 *
 *     npx memseg test columns_test.c csv.c dictionary.c group.c numbers.c read.c */
#include "columns.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition) check(condition, __LINE__, #condition)

static void check(bool holds, int line, const char *text) {
    if (holds) return;
    printf("line %d: %s does not hold\n", line, text);
    abort();
}

static mseg_arena arena;
static column columns[3];
static size_t line;

/* A heap segment is copied window by window, as a JavaScript buffer is. */
static mseg_segment input_of(const char *text, size_t size) {
    mseg_segment csv;
    CHECK(mseg_allocate_heap(arena, size, &csv) == MSEG_OK);
    CHECK(mseg_copy_from(csv, 0, text, size) == MSEG_OK);
    return csv;
}

static mseg_status read_text(const char *text, const char *types) {
    return read_columns(arena, input_of(text, strlen(text)), types, strlen(types), columns, &line);
}

static bool has_bytes(mseg_segment segment, const void *bytes, size_t size) {
    return mseg_size(segment) == size && memcmp(mseg_address(segment), bytes, size) == 0;
}

#define HAS_TEXT(segment, text) has_bytes(segment, text, strlen(text))
#define HAS(segment, type, ...) \
    has_bytes(segment, (type[]){__VA_ARGS__}, sizeof((type[]){__VA_ARGS__}))

static void every_way_of_saving_gives_the_same_columns(void) {
    static const char *const files[] = {
        "city,n,sum\nOslo,1,0.1\n\"A,\"\"\nb\",-9223372036854775808,-2e3\nOslo,+3,.5\n",
        ("\xef\xbb\xbf\"city\",n,sum\r\nOslo,1,0.1\r\n\"A,\"\"\r\nb\",-9223372036854775808,-2e3\r\n"
         "\r\n\"Oslo\",+3,.5"),
        "city,n,sum\rOslo,1,0.1\r\"A,\"\"\rb\",-9223372036854775808,-2e3\rOslo,+3,\".5\"\r\r",
    };
    for (size_t i = 0; i < sizeof files / sizeof *files; i++) {
        groups totals;
        CHECK(read_text(files[i], "tir") == MSEG_OK);
        CHECK(HAS_TEXT(columns[0].name, "city") && HAS_TEXT(columns[2].name, "sum"));
        CHECK(HAS_TEXT(columns[0].words, "OsloA,\"\nb") &&
              HAS(columns[0].word_ends, uint32_t, 4, 9));
        CHECK(HAS(columns[0].values, uint32_t, 0, 1, 0));
        CHECK(HAS(columns[1].values, int64_t, 1, INT64_MIN, 3));
        CHECK(HAS(columns[2].values, double, 0.1, -2000, 0.5));
        CHECK(group_by(arena, columns[0], columns[2], &totals) == MSEG_OK);
        CHECK(HAS(totals.counts, uint32_t, 2, 1) && HAS(totals.sums, double, 0.1 + 0.5, -2000));
        CHECK(group_by(arena, columns[1], columns[2], &totals) == ERR_TYPE);
    }
}

static void bad_input_is_named_with_its_line_and_leaves_nothing(void) {
    static const struct {
        const char *text;
        mseg_status status;
        size_t line;
    } cases[] = {
        {"", ERR_FIELD_COUNT, 1},
        {"a,b,c\nx,1\n", ERR_FIELD_COUNT, 2},
        {"a,b,c\r\nx,1,2\r\nx,1,2,\r\n", ERR_FIELD_COUNT, 3},
        {"a,b,c\n\"x\"y,1,2\n", ERR_SYNTAX, 2},
        {"a,b,c\n\"x,1,2", ERR_SYNTAX, 2},
        {"a,b,c\nx,1.5,2\n", ERR_NUMBER, 2},
        {"a,b,c\nx,9223372036854775808,2\n", ERR_NUMBER, 2},
        {"a,b,c\nx,-,2\n", ERR_NUMBER, 2},
        {"a,b,c\nx,1,\n", ERR_NUMBER, 2},
        {"a,b,c\nx,1,.\n", ERR_NUMBER, 2},
        {"a,b,c\nx,1,1e999\n", ERR_NUMBER, 2},
        {"a,b,c\nx,1,nan\n", ERR_NUMBER, 2},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const mseg_segment csv = input_of(cases[i].text, strlen(cases[i].text));
        const mseg_totals before = mseg_stats();
        CHECK(read_columns(arena, csv, "tir", 3, columns, &line) == cases[i].status);
        CHECK(line == cases[i].line && mseg_stats().live_bytes == before.live_bytes);
    }
    CHECK(read_text("a\n", "x") == ERR_TYPE && read_text("a\n", "") == ERR_TYPE);
    CHECK(read_columns(arena, input_of("\xff\xfe,\0", 4), "tt", 2, columns, &line) == ERR_SYNTAX);
}

static void a_field_may_be_as_long_as_the_limit(void) {
    char text[MOST_FIELD_BYTES + 4] = "a\n";
    memset(text + 2, 'x', MOST_FIELD_BYTES);
    CHECK(read_text(text, "t") == MSEG_OK && mseg_size(columns[0].words) == MOST_FIELD_BYTES);
    text[MOST_FIELD_BYTES + 2] = 'x';
    CHECK(read_text(text, "t") == ERR_LONG_FIELD);
}

static void rows_may_lie_across_windows(void) {
    enum { ROWS = 60000, WORDS = 3000, ROW_SIZE = 32 };
    static char text[ROWS * ROW_SIZE] = "key,amount\r\n";
    size_t size = strlen(text);
    const int rows_of_each = ROWS / WORDS;
    groups totals;
    for (int row = 0; row < ROWS; row++) {
        size +=
            (size_t)snprintf(text + size, ROW_SIZE, "\"w%d\",%d.25\r\n", row % WORDS, row % WORDS);
    }
    CHECK(read_text(text, "tr") == MSEG_OK && line == ROWS + 2);
    CHECK(group_by(arena, columns[0], columns[1], &totals) == MSEG_OK);
    CHECK(mseg_size(totals.sums) == WORDS * sizeof(double));
    for (size_t word = 0; word < WORDS; word++) {
        double sum = 0;
        CHECK(mseg_get_f64_at(totals.sums, word, &sum) == MSEG_OK);
        CHECK(sum == ((double)word + 0.25) * rows_of_each);
    }
}

static void any_budget_gives_the_columns_or_leaves_nothing(void) {
    static const char text[] = "a,b\nx,1\ny,2\nx,3\n";
    const mseg_segment csv = input_of(text, strlen(text));
    mseg_status status = MSEG_ERR_MEMORY;
    for (size_t budget = 1; status == MSEG_ERR_MEMORY; budget++) {
        MSEG_SCOPED_ARENA(small);
        const size_t before = mseg_stats().live_bytes;
        CHECK(mseg_arena_open(&(mseg_arena_options){.budget = budget}, &small) == MSEG_OK);
        status = read_columns(small, csv, "ti", 2, columns, &line);
        CHECK(status == MSEG_OK ? HAS(columns[1].values, int64_t, 1, 2, 3)
                                : mseg_stats().live_bytes == before);
    }
    CHECK(status == MSEG_OK);
}

#define RUN(test) run(test, #test)

static void run(void (*test)(void), const char *name) {
    CHECK(mseg_arena_open(NULL, &arena) == MSEG_OK);
    test();
    CHECK(mseg_arena_close(arena) == MSEG_OK && mseg_stats().open_arenas == 0);
    printf("ok %s\n", name);
}

int main(void) {
    RUN(every_way_of_saving_gives_the_same_columns);
    RUN(bad_input_is_named_with_its_line_and_leaves_nothing);
    RUN(a_field_may_be_as_long_as_the_limit);
    RUN(rows_may_lie_across_windows);
    RUN(any_budget_gives_the_columns_or_leaves_nothing);
    return 0;
}
