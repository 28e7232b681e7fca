/* zip_check FILE: lists and checks an archive, which it maps into memory. */
#include "zip.h"

#include <stdio.h>

static mseg_status check_file(const char *path, bool *is_sound) {
    MSEG_SCOPED_ARENA(arena);
    MSEG_SCOPED_BORROW(reading);
    mseg_segment archive;
    mseg_segment report;
    mseg_const_span_u8 text;
    MSEG_TRY(mseg_arena_open(NULL, &arena));
    const mseg_status mapped = mseg_map_file(arena, path, MSEG_MAP_READ, 0, MSEG_TO_END, &archive);
    if (mapped == MSEG_ERR_IO) perror(path);
    MSEG_TRY(mapped);
    MSEG_TRY(zip_check(arena, archive, &report, is_sound));
    MSEG_TRY(mseg_borrow_const_u8(report, 0, mseg_size(report), MSEG_READ, &reading, &text));
    if (fwrite(text.data, 1, text.count, stdout) == text.count && fflush(stdout) == 0)
        return MSEG_OK;
    perror("standard output");
    return MSEG_ERR_IO;
}

int main(int argc, char **argv) {
    bool is_sound = false;
    if (argc != 2) {
        fputs("usage: zip_check FILE\n", stderr);
        return 2;
    }
    const mseg_status status = check_file(argv[1], &is_sound);
    if (status == MSEG_OK) return !is_sound;
    if (status != MSEG_ERR_IO) fprintf(stderr, "zip_check: %s\n", mseg_status_name(status));
    return 2;
}
