/* A small columnar engine. It reads CSV into typed columns, and sums one column by another. */
#ifndef COLUMNS_H
#define COLUMNS_H

#include <memseg/memseg.h>

/** The most bytes that a field may have. */
#define MOST_FIELD_BYTES 1024

/** A quote is not closed or is followed by more text, or the file is not 8-bit text. */
#define ERR_SYNTAX MSEG_USER_STATUS(1)
/** A field is longer than MOST_FIELD_BYTES. */
#define ERR_LONG_FIELD MSEG_USER_STATUS(2)
/** A row, or the header, does not have one field for each type. */
#define ERR_FIELD_COUNT MSEG_USER_STATUS(3)
/** A field is not a number of its column's type. */
#define ERR_NUMBER MSEG_USER_STATUS(4)
/** A type is unknown, or does not suit the operation. */
#define ERR_TYPE MSEG_USER_STATUS(5)

typedef enum column_type {
    INTEGER = 'i', /**< Each value is an int64_t. */
    REAL = 'r',    /**< Each value is a double. */
    TEXT = 't'     /**< Each value is a uint32_t, the index of one of the column's words. */
} column_type;

typedef struct column {
    mseg_segment name;
    column_type type;
    mseg_segment values;
    /** The different texts of a TEXT column, end to end. */
    mseg_segment words;
    /** The offset at which each of those ends, as a uint32_t. */
    mseg_segment word_ends;
} column;

/** Each has an element for each word of the column that the rows were grouped by. */
typedef struct groups {
    mseg_segment counts; /**< uint32_t */
    mseg_segment sums;   /**< double */
} groups;

/**
 * Reads CSV whose first row has the names. `types` has the letter of each column's type. The
 * columns last as long as the arena. After a failure the arena has nothing more than it had, and
 * `line` says where the failure was.
 * @memseg types[count], new columns[count], out line[1]
 */
mseg_status read_columns(mseg_arena arena, mseg_segment csv, const char *types, size_t count,
                         column *columns, size_t line[1]);

/**
 * Counts the rows of each word of a TEXT column, and sums a REAL column over them.
 * @memseg out totals
 */
mseg_status group_by(mseg_arena arena, column keys, column amounts, groups *totals);

#endif
