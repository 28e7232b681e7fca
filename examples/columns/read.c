/* Building typed columns from the fields of a CSV file. */
#include "csv.h"
#include "dictionary.h"
#include "numbers.h"

/* One column while it grows. It fills only the arrays of its own type. */
typedef struct builder {
    column_type type;
    mseg_segment name;
    MSEG_ARRAY(int64_t) integers;
    MSEG_ARRAY(double) reals;
    MSEG_ARRAY(uint32_t) indices;
    dictionary dictionary;
} builder;

typedef MSEG_SPAN(builder) builder_span;

typedef struct table {
    mseg_arena arena;
    builder_span builders;
    size_t row, column; /* of the next field; row 0 has the names */
} table;

static mseg_status start_column(builder *it, char type, mseg_arena arena, mseg_arena scratch) {
    if (type != INTEGER && type != REAL && type != TEXT) return ERR_TYPE;
    it->type = (column_type)type;
    MSEG_TRY(MSEG_ARRAY_INIT(arena, &it->integers));
    MSEG_TRY(MSEG_ARRAY_INIT(arena, &it->reals));
    MSEG_TRY(MSEG_ARRAY_INIT(arena, &it->indices));
    return dictionary_init(&it->dictionary, arena, scratch);
}

static mseg_status reserve_rows(builder *it, size_t count) {
    if (it->type == INTEGER) return MSEG_ARRAY_RESERVE(&it->integers, count);
    if (it->type == REAL) return MSEG_ARRAY_RESERVE(&it->reals, count);
    return MSEG_ARRAY_RESERVE(&it->indices, count);
}

static mseg_status add_name(builder *it, mseg_arena arena, const csv_field *field) {
    MSEG_TRY(mseg_allocate(arena, field->size, 1, &it->name));
    return mseg_copy_from(it->name, 0, field->text, field->size);
}

static mseg_status add_value(builder *it, const csv_field *field) {
    if (it->type == INTEGER) {
        int64_t integer;
        MSEG_TRY(parse_integer(field->text, &integer));
        return MSEG_ARRAY_PUSH(&it->integers, integer);
    }
    if (it->type == REAL) {
        double real;
        MSEG_TRY(parse_real(field->text, &real));
        return MSEG_ARRAY_PUSH(&it->reals, real);
    }
    uint32_t index;
    MSEG_TRY(dictionary_find(&it->dictionary, field->text, field->size, &index));
    return MSEG_ARRAY_PUSH(&it->indices, index);
}

static mseg_status count_field(void *context, const csv_field *field) {
    table *const to = context;
    if (field->ends_row != (to->column + 1 == to->builders.count)) return ERR_FIELD_COUNT;
    to->column = field->ends_row ? 0 : to->column + 1;
    to->row += field->ends_row;
    return MSEG_OK;
}

static mseg_status add_field(void *context, const csv_field *field) {
    table *const to = context;
    builder *const it = &MSEG_AT(to->builders, to->column);
    MSEG_TRY(to->row > 0 ? add_value(it, field) : add_name(it, to->arena, field));
    return count_field(context, field);
}

static mseg_status finish_column(builder *it, column *result) {
    result->name = it->name;
    result->type = it->type;
    MSEG_TRY(MSEG_ARRAY_FINISH(&it->dictionary.words, &result->words));
    MSEG_TRY(MSEG_ARRAY_FINISH(&it->dictionary.ends, &result->word_ends));
    if (it->type == INTEGER) return MSEG_ARRAY_FINISH(&it->integers, &result->values);
    if (it->type == REAL) return MSEG_ARRAY_FINISH(&it->reals, &result->values);
    return MSEG_ARRAY_FINISH(&it->indices, &result->values);
}

static mseg_status read_into(mseg_arena arena, mseg_segment csv, const char *types, size_t count,
                             column *columns, size_t *line) {
    MSEG_SCOPED_ARENA(scratch);
    mseg_segment room;
    MSEG_TRY(mseg_arena_open(NULL, &scratch));
    MSEG_TRY(MSEG_ALLOCATE(scratch, builder, count, &room));
    MSEG_SCOPED_SPAN(builder_span, builders, room);

    for (size_t i = 0; i < count; i++) {
        MSEG_TRY(start_column(&MSEG_AT(builders, i), types[i], arena, scratch));
    }
    /* The rows are counted first. The arrays would grow by themselves, but a Wasm memory never
     * shrinks, and so would keep the room of every block that they had outgrown. */
    table counted = {.builders = builders};
    MSEG_TRY(csv_scan(csv, count_field, &counted, line));
    if (counted.row == 0) return ERR_FIELD_COUNT;
    for (size_t i = 0; i < count; i++)
        MSEG_TRY(reserve_rows(&MSEG_AT(builders, i), counted.row - 1));

    table filled = {.arena = arena, .builders = builders};
    MSEG_TRY(csv_scan(csv, add_field, &filled, line));
    for (size_t i = 0; i < count; i++) MSEG_TRY(finish_column(&MSEG_AT(builders, i), &columns[i]));
    return MSEG_OK;
}

mseg_status read_columns(mseg_arena arena, mseg_segment csv, const char *types, size_t count,
                         column *columns, size_t line[1]) {
    mseg_arena child;
    *line = 0;
    if (count == 0) return ERR_TYPE;
    /* A child ends with its parent, but can also be closed alone, with all that a failure left. */
    MSEG_TRY(mseg_arena_open_child(arena, NULL, &child));
    const mseg_status status = read_into(child, csv, types, count, columns, line);
    if (status != MSEG_OK) (void)mseg_arena_close(child);
    return status;
}
