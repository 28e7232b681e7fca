/* Strings, owned ones too. */
#include <string.h>

size_t size_of(const char *text) {
    return strlen(text);
}

const char *rest_of(const char *text) {
    return text + 1;
}

/** @memseg -> owned */
char *copy_of(const char *text) {
    return strdup(text);
}
