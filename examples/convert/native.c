/* convert_native copy|view RUNS FROM TO
 *
 * Converts a file of raw RGBA pixels, and prints the milliseconds of the fastest run and the bytes
 * that one run copied. */
#include "kernel.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static double milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void close_file(void *file) {
    fclose(file);
}

/* The file is closed when the arena is, on every path. */
static mseg_status open_file(mseg_arena arena, const char *path, const char *mode, FILE **file) {
    *file = fopen(path, mode);
    if (!*file) return MSEG_ERR_IO;
    const mseg_status status = mseg_defer(arena, close_file, *file);
    if (status != MSEG_OK) fclose(*file);
    return status;
}

static mseg_status read_pixels(mseg_arena arena, const char *path, mseg_segment *pixels) {
    FILE *file;
    MSEG_TRY(open_file(arena, path, "rb", &file));
    const long end = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    if (end < 0 || fseek(file, 0, SEEK_SET) != 0) return MSEG_ERR_IO;

    mseg_borrow borrow;
    mseg_span_u8 bytes;
    MSEG_TRY(mseg_allocate(arena, (size_t)end, 16, pixels));
    MSEG_TRY(mseg_borrow_u8(*pixels, 0, (size_t)end, MSEG_WRITE, &borrow, &bytes));
    const bool whole = fread(bytes.data, 1, bytes.count, file) == bytes.count;
    MSEG_TRY(mseg_release(borrow));
    return whole ? MSEG_OK : MSEG_ERR_IO;
}

static mseg_status write_pixels(mseg_arena arena, const char *path, mseg_segment pixels) {
    FILE *file;
    mseg_borrow borrow;
    mseg_const_span_u8 bytes;
    MSEG_TRY(open_file(arena, path, "wb", &file));
    MSEG_TRY(mseg_borrow_const_u8(pixels, 0, mseg_size(pixels), MSEG_READ, &borrow, &bytes));
    const bool whole = fwrite(bytes.data, 1, bytes.count, file) == bytes.count && fflush(file) == 0;
    MSEG_TRY(mseg_release(borrow));
    return whole ? MSEG_OK : MSEG_ERR_IO;
}

static mseg_status convert(mseg_arena arena, unsigned demand, long runs, const char *from_path,
                           const char *to_path) {
    mseg_segment from, to;
    MSEG_TRY(read_pixels(arena, from_path, &from));
    MSEG_TRY(mseg_allocate(arena, mseg_size(from), 16, &to));

    double fastest = 0;
    uint64_t copied = 0;
    for (long run = 0; run < runs; run++) {
        const double start = milliseconds();
        MSEG_TRY(convert_to_sepia(to, from, demand, &copied));
        const double time = milliseconds() - start;
        if (run == 0 || time < fastest) fastest = time;
    }
    MSEG_TRY(write_pixels(arena, to_path, to));
    printf("%f %llu\n", fastest, (unsigned long long)copied);
    return MSEG_OK;
}

int main(int argc, char **argv) {
    const long runs = argc == 5 ? strtol(argv[2], NULL, 10) : 0;
    if (runs < 1 || (strcmp(argv[1], "copy") != 0 && strcmp(argv[1], "view") != 0)) {
        fputs("usage: convert_native copy|view RUNS FROM TO\n", stderr);
        return 2;
    }
    const unsigned demand = strcmp(argv[1], "copy") == 0 ? MSEG_COPY : MSEG_NO_COPY;

    mseg_arena arena;
    mseg_status status = mseg_arena_open(NULL, &arena);
    if (status == MSEG_OK) {
        status = convert(arena, demand, runs, argv[3], argv[4]);
        mseg_arena_close(arena);
    }
    if (status != MSEG_OK) fprintf(stderr, "convert_native: %s\n", mseg_status_name(status));
    return status != MSEG_OK;
}
