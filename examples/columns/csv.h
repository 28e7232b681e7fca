/* Splits CSV into fields. Lines may end in LF, CRLF or CR, and blank ones are skipped. */
#ifndef CSV_H
#define CSV_H

#include "columns.h"

typedef struct csv_field {
    char text[MOST_FIELD_BYTES + 1]; /* terminated */
    size_t size;
    bool ends_row;
} csv_field;

typedef mseg_status csv_sink(void *context, const csv_field *field);

/* Gives each field to `sink`, and counts the lines in `line` as it goes. */
mseg_status csv_scan(mseg_segment csv, csv_sink *sink, void *context, size_t *line);

#endif
