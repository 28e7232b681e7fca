/* Fields as numbers. Each function gives ERR_NUMBER unless all of the text is one that fits. */
#ifndef NUMBERS_H
#define NUMBERS_H

#include "columns.h"

mseg_status parse_integer(const char *text, int64_t *value);
mseg_status parse_real(const char *text, double *value);

#endif
