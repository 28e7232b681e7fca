/* libjpeg-turbo, with none of its assembly, encodes and decodes a picture of one megapixel. */
#include "inputs.h"
#include "work.h"

#include <turbojpeg.h>

enum { SIDE = 1024 };

uint32_t run(void) {
    static unsigned char picture[SIDE * SIDE * 3], decoded[sizeof picture];
    static int is_drawn;
    for (uint32_t i = 0; !is_drawn && i < sizeof picture; i++) {
        const uint32_t x = i / 3 % SIDE, y = i / 3 / SIDE;
        picture[i] = (unsigned char)(x * y / 512 + i % 3 * (x / 8) + random_below(24));
    }
    is_drawn = 1;
    tjhandle encoder = tjInitCompress(), decoder = tjInitDecompress();
    unsigned char *file = NULL;
    unsigned long size = 0;
    const int failed =
        tjCompress2(encoder, picture, SIDE, 0, SIDE, TJPF_RGB, &file, &size, TJSAMP_420, 90, 0) ||
        tjDecompress2(decoder, file, size, decoded, SIDE, 0, SIDE, TJPF_RGB, 0);
    tjFree(file);
    (void)tjDestroy(encoder);
    (void)tjDestroy(decoder);
    return failed ? 0 : checksum((uint32_t)size, decoded, sizeof decoded);
}
