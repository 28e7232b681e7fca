/* The C library is not compiled with checks, so the linker sends calls of these functions here, the
 * library's own calls included. That also covers what is built on them, such as strdup, fread,
 * qsort and printf. wasm/flags.cmake lists the same names. */
#include "checks.h"

#include <stdlib.h>

void *__asan_memmove(void *to, const void *from, size_t size);
void *__asan_memset(void *to, int byte, size_t size);

static void reads(const void *address, size_t size) {
    mseg__check_access(MSEG__READS, address, size);
}

/* Reads up to the first byte that is `end` or `other_end`, and returns its index, or else `most`.
 */
static size_t scan(const void *bytes, int end, int other_end, size_t most) {
    for (size_t i = 0; i < most; i++) {
        const unsigned char *const byte = (const unsigned char *)bytes + i;
        reads(byte, 1);
        if (*byte == (unsigned char)end || *byte == (unsigned char)other_end) return i;
    }
    return most;
}

static size_t length_of(const char *text, size_t most) {
    return scan(text, 0, 0, most);
}

static void reads_text(const char *text) {
    (void)length_of(text, SIZE_MAX);
}

/* Reads two strings up to their first difference, and returns that. */
static int compare(const char *a, const char *b, size_t most, bool ignores_case) {
    for (size_t i = 0; i < most; i++) {
        reads(a + i, 1);
        reads(b + i, 1);
        int left = (unsigned char)a[i], right = (unsigned char)b[i];
        if (ignores_case && left >= 'A' && left <= 'Z') left += 'a' - 'A';
        if (ignores_case && right >= 'A' && right <= 'Z') right += 'a' - 'A';
        if (left != right || left == 0) return left - right;
    }
    return 0;
}

void *__wrap_memcpy(void *to, const void *from, size_t size) {
    return __asan_memmove(to, from, size);
}

void *__wrap_memmove(void *to, const void *from, size_t size) {
    return __asan_memmove(to, from, size);
}

void *__wrap_memset(void *to, int byte, size_t size) {
    return __asan_memset(to, byte, size);
}

void *__wrap_memchr(const void *bytes, int byte, size_t size) {
    const size_t index = scan(bytes, byte, byte, size);
    return index < size ? (char *)bytes + index : NULL;
}

size_t __wrap_strlen(const char *text) {
    return length_of(text, SIZE_MAX);
}

size_t __wrap_strnlen(const char *text, size_t most) {
    return length_of(text, most);
}

char *__wrap_strchr(const char *text, int byte) {
    const char *const found = text + scan(text, byte, 0, SIZE_MAX);
    return *found == (char)byte ? (char *)found : NULL;
}

int __wrap_strcmp(const char *a, const char *b) {
    return compare(a, b, SIZE_MAX, false);
}

int __wrap_strncmp(const char *a, const char *b, size_t most) {
    return compare(a, b, most, false);
}

int __wrap_strcasecmp(const char *a, const char *b) {
    return compare(a, b, SIZE_MAX, true);
}

int __wrap_strncasecmp(const char *a, const char *b, size_t most) {
    return compare(a, b, most, true);
}

char *__wrap_strcpy(char *to, const char *from) {
    return __asan_memmove(to, from, length_of(from, SIZE_MAX) + 1);
}

char *__wrap_stpcpy(char *to, const char *from) {
    const size_t length = length_of(from, SIZE_MAX);
    return (char *)__asan_memmove(to, from, length + 1) + length;
}

char *__wrap_strncpy(char *to, const char *from, size_t size) {
    const size_t length = length_of(from, size);
    __asan_memset(to + length, 0, size - length);
    return __asan_memmove(to, from, length);
}

char *__wrap_strncat(char *to, const char *from, size_t most) {
    char *const end = to + length_of(to, SIZE_MAX);
    const size_t length = length_of(from, most);
    __asan_memmove(end, from, length);
    __asan_memset(end + length, 0, 1);
    return to;
}

/* The rest leave the work to the C library. */

int __real_memcmp(const void *a, const void *b, size_t size);
char *__real_strstr(const char *text, const char *part);
size_t __real_strspn(const char *text, const char *set);
size_t __real_strcspn(const char *text, const char *set);
long __real_strtol(const char *text, char **end, int base);
double __real_strtod(const char *text, char **end);

int __wrap_memcmp(const void *a, const void *b, size_t size) {
    reads(a, size);
    reads(b, size);
    return __real_memcmp(a, b, size);
}

char *__wrap_strstr(const char *text, const char *part) {
    const size_t length = length_of(part, SIZE_MAX);
    char *const found = __real_strstr(text, part);
    (void)length_of(text, found ? (size_t)(found - text) + length : SIZE_MAX);
    return found;
}

/* A search has read one byte more than the length that it returns. */
static size_t searched(const char *text, size_t length) {
    reads(text, length + 1);
    return length;
}

size_t __wrap_strspn(const char *text, const char *set) {
    reads_text(set);
    return searched(text, __real_strspn(text, set));
}

size_t __wrap_strcspn(const char *text, const char *set) {
    reads_text(set);
    return searched(text, __real_strcspn(text, set));
}

static void parsed(const char *text, char *stop, char **end) {
    (void)searched(text, (size_t)(stop - text));
    if (end) *end = stop;
}

long __wrap_strtol(const char *text, char **end, int base) {
    char *stop = (char *)text;
    const long value = __real_strtol(text, &stop, base);
    parsed(text, stop, end);
    return value;
}

double __wrap_strtod(const char *text, char **end) {
    char *stop;
    const double value = __real_strtod(text, &stop);
    parsed(text, stop, end);
    return value;
}

/* The linker takes a function from the C library only if something uses its plain name. So this
 * must not call __wrap_strtol, whose __real_strtol would then be missing. */
int __wrap_atoi(const char *text) {
    return (int)strtol(text, NULL, 10);
}
