/* C that uses memseg, and so is linked with the core. */
#include <memseg/memseg.h>

/** @memseg out made */
mseg_status make(mseg_arena arena, size_t size, mseg_segment *made) {
    return mseg_allocate(arena, size, 1, made);
}

mseg_status fill(mseg_segment segment, uint8_t value) {
    return mseg_fill(segment, value);
}
