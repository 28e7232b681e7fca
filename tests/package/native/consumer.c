/* Prints "42 closed". It uses inline code, thread-local state and calls into the library. */
#ifdef AMALGAMATED
#include "memseg.h"
#else
#include <memseg/memseg.h>
#endif

#include <stdio.h>

int main(void) {
    mseg_arena arena;
    mseg_segment data;
    int32_t value = 0;
    if (mseg_arena_open(NULL, &arena) || mseg_allocate(arena, 64, 8, &data) ||
        mseg_set_i32(data, 4, 42) || mseg_get_i32(data, 4, &value) || mseg_arena_close(arena)) {
        return 1;
    }
    printf("%d %s\n", (int)value, mseg_status_name(mseg_fill(data, 0)));
    return 0;
}
