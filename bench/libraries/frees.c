/* A loop of only malloc and free, over blocks of mixed sizes and lifetimes. */
#include "work.h"

#include <stdlib.h>

#ifndef SIZES
#define SMALLEST 8
#define SIZES 249
#endif

uint32_t run(void) {
    static void *volatile blocks[64];
    uint32_t state = 1;
    for (int i = 0; i < 1000000; i++) {
        state = state * 1664525 + 1013904223;
        free(blocks[i % 64]);
        blocks[i % 64] = malloc(SMALLEST + (state >> 8) % SIZES);
    }
    return state;
}
