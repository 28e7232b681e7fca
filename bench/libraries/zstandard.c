/* Zstandard compresses 2 MB of text, and expands it three times. */
#include "inputs.h"
#include "work.h"

#include <zstd.h>

uint32_t run(void) {
    static char text[1 << 21], packed[sizeof text], unpacked[sizeof text];
    static size_t size;
    if (!size) size = fill_with("@ @, @ @ @. <@>\n", text, sizeof text);
    const size_t packed_size = ZSTD_compress(packed, sizeof packed, text, size, 3);
    if (ZSTD_isError(packed_size)) return 0;
    for (int i = 0; i < 3; i++) {
        if (ZSTD_decompress(unpacked, sizeof unpacked, packed, packed_size) != size) return 0;
    }
    return checksum(checksum(0, packed, packed_size), unpacked, size);
}
