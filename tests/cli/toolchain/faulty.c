/* C with faults for a debug build to find. A test finds each line by the word in its comment. */
#include <memseg/memseg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* NOLINTBEGIN: the faults are the point. */

/** @memseg inout bytes[count] */
void poke(unsigned char *bytes, size_t count, int index) {
    (void)count;
    bytes[index] = 1; /* poke */
}

/** @memseg bytes[count] */
int read_with(const unsigned char *bytes, size_t count, int way, size_t size) {
    char room[64];
    typedef struct {
        char bytes[12];
    } twelve;
    const char *const text = (const char *)bytes;
    (void)count;
    if (way == 0) return *(char *)memcpy(room, bytes, size);       /* memcpy */
    if (way == 1) return (int)strlen(text);                        /* strlen */
    if (way == 2) return snprintf(room, sizeof room, "%s!", text); /* printf */
    if (way == 3) return strcmp(text, "aaaaaaaaaaaaaaaaaaaa");     /* strcmp */
    const twelve copy = *(const twelve *)(bytes + size - 12);      /* struct */
    return copy.bytes[0];
}

static const unsigned char *kept;

/** @memseg bytes[count] */
void keep(const unsigned char *bytes, size_t count) {
    (void)count;
    kept = bytes;
}

int read_kept(void) {
    return *kept; /* kept */
}

uintptr_t block_new(size_t size) {
    return (uintptr_t)calloc(size, 1);
}

uintptr_t block_resize(uintptr_t block, size_t size) {
    return (uintptr_t)realloc((void *)block, size); /* realloc */
}

void block_free(uintptr_t block) {
    free((void *)block); /* free */
}

int32_t load(uintptr_t address) {
    return *(int32_t *)address; /* load */
}

static int quotient(int a, int b) {
    return a / b; /* quotient */
}

int divide(int a, int b) {
    return quotient(a, b); /* divide */
}

mseg_status in_arena(int index, bool is_checked) {
    MSEG_SCOPED_ARENA(arena);
    MSEG_TRY(mseg_arena_open(NULL, &arena));
    mseg_segment segment;
    MSEG_TRY(mseg_allocate(arena, 12, 4, &segment));
    const struct {
        int32_t *data;
        size_t count;
    } span = {mseg_address(segment), 3};
    kept = mseg_address(segment);
    if (is_checked)
        MSEG_AT(span, (size_t)index) = 1; /* at */
    else
        span.data[index] = 1; /* arena */
    return MSEG_OK;
}

mseg_status after_close(bool is_returned) {
    mseg_arena arena;
    mseg_segment segment;
    MSEG_TRY(mseg_arena_open(&(mseg_arena_options){.name = "frame"}, &arena)); /* open */
    MSEG_TRY(mseg_allocate(arena, 4, 4, &segment));
    MSEG_TRY(mseg_arena_close(arena));                /* close */
    const mseg_status status = mseg_fill(segment, 0); /* stale */
    return is_returned ? status : MSEG_OK;
}

mseg_status grow_and_fill(size_t size) {
    MSEG_SCOPED_ARENA(arena);
    MSEG_TRY(mseg_arena_open(NULL, &arena));
    mseg_segment segment;
    MSEG_TRY(mseg_allocate(arena, 1, 1, &segment));
    while (mseg_size(segment) < size) {
        MSEG_TRY(mseg_grow(arena, segment, mseg_size(segment) + 3, &segment));
        memset(mseg_address(segment), 1, mseg_size(segment));
    }
    return MSEG_OK;
}

mseg_status leak(void) {
    mseg_arena arena;
    return mseg_arena_open(NULL, &arena); /* leak */
}

/* NOLINTEND */
