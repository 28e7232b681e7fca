/* A user's test, which maps the file that its argument names. That file holds the ten digits. */
#include <errno.h>
#include <memseg/memseg.h>
#include <stdio.h>
#include <stdlib.h>

#define EXPECT(condition) ((condition) ? (void)0 : (puts("failed: " #condition), exit(3)))

int main(int argc, char **argv) {
    mseg_arena arena;
    mseg_segment file;
    uint8_t byte = 0;
    EXPECT(argc == 2 && mseg_arena_open(NULL, &arena) == MSEG_OK);
    const char *const path = argv[1];
    EXPECT(mseg_map_file(arena, path, MSEG_MAP_READ, 0, MSEG_TO_END, &file) == MSEG_OK);
    EXPECT(mseg_size(file) == 10 && mseg_is_readonly(file) && mseg_max_alignment(file) >= 4096);

    EXPECT(mseg_map_file(arena, path, MSEG_MAP_PRIVATE, 3, 2, &file) == MSEG_OK);
    EXPECT(mseg_get_u8(file, 1, &byte) == MSEG_OK && byte == '4' && mseg_max_alignment(file) == 1);
    EXPECT(mseg_fill(file, 0) == MSEG_OK && mseg_flush(file) == MSEG_OK);

    EXPECT(mseg_map_file(arena, "empty.txt", MSEG_MAP_READ, 0, MSEG_TO_END, &file) == MSEG_OK);
    EXPECT(mseg_size(file) == 0);
    EXPECT(mseg_map_file(arena, path, MSEG_MAP_READ, 3, 8, &file) == MSEG_ERR_BOUNDS);
    EXPECT(mseg_map_file(arena, path, MSEG_MAP_READ_WRITE, 0, 1, &file) == MSEG_ERR_UNSUPPORTED);
    EXPECT(mseg_map_file(arena, "none", MSEG_MAP_READ, 0, 1, &file) == MSEG_ERR_IO);
    EXPECT(errno == ENOENT);
    EXPECT(mseg_map_file(arena, "CMakeFiles", MSEG_MAP_READ, 0, 1, &file) == MSEG_ERR_IO);
    EXPECT(errno == EISDIR);

    /* With all the memory taken, there is none for the copy. */
    void *volatile taken;
    for (size_t size = 1U << 20; size >= 1024; size /= 2) {
        while ((taken = malloc(size))) continue;
    }
    EXPECT(mseg_map_file(arena, path, MSEG_MAP_READ, 0, 1, &file) == MSEG_ERR_MEMORY);
    EXPECT(mseg_arena_close(arena) == MSEG_OK);
    return 0;
}
