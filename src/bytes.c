/* Finding the first difference between two runs of bytes. */
#include <memseg/internal/bytes.h>

typedef uint64_t byte_lanes __attribute__((vector_size(16)));

static inline byte_lanes lane_difference(const unsigned char *a, const unsigned char *b) {
    byte_lanes left;
    byte_lanes right;
    memcpy(&left, a, sizeof left);
    memcpy(&right, b, sizeof right);
    return left ^ right;
}

size_t mseg__mismatch_long(const unsigned char *a, const unsigned char *b, size_t size) {
    size_t i = 0;
    for (; size - i >= sizeof(byte_lanes); i += sizeof(byte_lanes)) {
        const byte_lanes difference = lane_difference(a + i, b + i);
        if (difference[0] | difference[1]) break;
    }
    while (i < size && a[i] == b[i]) i++;
    return i;
}
