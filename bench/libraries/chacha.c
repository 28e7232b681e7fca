/* libsodium's portable ChaCha20 encrypts 16 MB. */
#include "inputs.h"
#include "work.h"

#include <chacha20_ref.h>
#include <stdlib.h>
#include <string.h>

/* The cipher needs only these of the rest of the library. */
void sodium_memzero(void *bytes, size_t size) {
    memset(bytes, 0, size);
}

void sodium_misuse(void) {
    abort();
}

uint32_t run(void) {
    static unsigned char bytes[1 << 18];
    const unsigned char key[32] = {1, 2, 3}, nonce[8] = {4};
    memset(bytes, 0, sizeof bytes);
    for (uint64_t i = 0; i < 64; i++) {
        crypto_stream_chacha20_ref_implementation.stream_xor_ic(bytes, bytes, sizeof bytes, nonce,
                                                                i, key);
    }
    return checksum(0, bytes, sizeof bytes);
}
