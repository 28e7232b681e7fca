#include "csv.h"

#include <string.h>

/* A JavaScript buffer crosses this much at a time. A mapped file is read where it lies. */
enum { WINDOW_SIZE = 64 * 1024 };

typedef enum csv_state { ROW_START, FIELD_START, PLAIN, QUOTED, AFTER_QUOTE } csv_state;

/* All that a field needs is kept here, so it may lie across two windows. */
typedef struct csv_scanner {
    csv_sink *sink;
    void *context;
    csv_state state;
    csv_field field;
} csv_scanner;

static mseg_status append(csv_scanner *scanner, uint8_t byte, csv_state next) {
    if (byte == 0) return ERR_SYNTAX;
    if (scanner->field.size == MOST_FIELD_BYTES) return ERR_LONG_FIELD;
    scanner->field.text[scanner->field.size++] = (char)byte;
    scanner->state = next;
    return MSEG_OK;
}

static mseg_status end_field(csv_scanner *scanner, bool ends_row) {
    scanner->field.text[scanner->field.size] = '\0';
    scanner->field.ends_row = ends_row;
    MSEG_TRY(scanner->sink(scanner->context, &scanner->field));
    scanner->field.size = 0;
    scanner->state = ends_row ? ROW_START : FIELD_START;
    return MSEG_OK;
}

static mseg_status take_byte(csv_scanner *scanner, uint8_t byte) {
    const csv_state state = scanner->state;
    if (byte == '"' && state != PLAIN) {
        if (state == AFTER_QUOTE) return append(scanner, byte, QUOTED);
        scanner->state = state == QUOTED ? AFTER_QUOTE : QUOTED;
        return MSEG_OK;
    }
    if (state == QUOTED) return append(scanner, byte, QUOTED);
    if (byte == '\n' && state == ROW_START) return MSEG_OK;
    if (byte == '\n' || byte == ',') return end_field(scanner, byte == '\n');
    return state == AFTER_QUOTE ? ERR_SYNTAX : append(scanner, byte, PLAIN);
}

static mseg_status skip_byte_order_mark(mseg_segment *csv) {
    char start[3];
    if (mseg_size(*csv) < sizeof start) return MSEG_OK;
    MSEG_TRY(mseg_copy_to(*csv, 0, start, sizeof start));
    if (memcmp(start, "\xef\xbb\xbf", sizeof start) != 0) return MSEG_OK;
    return mseg_slice_from(*csv, sizeof start, csv);
}

mseg_status csv_scan(mseg_segment csv, csv_sink *sink, void *context, size_t *line) {
    csv_scanner scanner = {.sink = sink, .context = context, .state = ROW_START};
    bool follows_return = false;
    *line = 1;
    MSEG_TRY(skip_byte_order_mark(&csv));
    MSEG_EACH_WINDOW(mseg_const_span_u8, bytes, csv, WINDOW_SIZE) {
        for (size_t i = 0; i < bytes.count; i++) {
            const uint8_t byte = MSEG_AT(bytes, i);
            const bool ends_line = byte == '\r' || byte == '\n';
            if (byte != '\n' || !follows_return) {
                MSEG_TRY(take_byte(&scanner, ends_line ? '\n' : byte));
                *line += ends_line;
            }
            follows_return = byte == '\r';
        }
    }
    return scanner.state == QUOTED ? ERR_SYNTAX : take_byte(&scanner, '\n');
}
