/* zlib compresses 512 KB of text, and expands it eight times. */
#include "inputs.h"
#include "work.h"

#include <zlib.h>

uint32_t run(void) {
    static char text[1 << 19];
    static Bytef packed[sizeof text], unpacked[sizeof text];
    static size_t size;
    if (!size) size = fill_with("@ @ @ @ @, @ @ @ @ @ @.\n", text, sizeof text);
    uLongf packed_size = sizeof packed, unpacked_size = sizeof unpacked;
    if (compress2(packed, &packed_size, (const Bytef *)text, size, 6) != Z_OK) return 0;
    for (int i = 0; i < 8; i++) {
        if (uncompress(unpacked, &unpacked_size, packed, packed_size) != Z_OK) return 0;
    }
    return checksum(checksum(0, packed, packed_size), unpacked, unpacked_size);
}
