/* The shadow for each MiB of memory is allocated when malloc first returns part of that MiB, and is
 * never freed. Memory with no shadow, such as the stack and static data, is always usable. */
#include "../heap/layers.h"
#include "checks.h"

enum { REGION_BITS = 20, REGION_SIZE = 1 << REGION_BITS, REGIONS = 1 << (32 - REGION_BITS) };

static unsigned char *regions[REGIONS];

static unsigned char *shadow_of(uintptr_t address) {
    unsigned char *const region =
        __atomic_load_n(&regions[address >> REGION_BITS], __ATOMIC_ACQUIRE);
    mseg__os_catch_up();
    return region ? region + address % REGION_SIZE / MSEG__GRANULE : NULL;
}

unsigned char mseg__shade_at(uintptr_t address) {
    const unsigned char *const shade = shadow_of(address);
    return shade ? *shade : MSEG__USABLE;
}

bool mseg__cover(uintptr_t start, size_t size) {
    for (size_t index = start >> REGION_BITS; index <= (start + size - 1) >> REGION_BITS; index++) {
        unsigned char *none = NULL;
        if (__atomic_load_n(&regions[index], __ATOMIC_ACQUIRE)) continue;
        unsigned char *const region = MSEG__LIBC(malloc)(REGION_SIZE / MSEG__GRANULE);
        if (!region) return false;
        __builtin_memset(region, MSEG__USABLE, REGION_SIZE / MSEG__GRANULE);
        if (!__atomic_compare_exchange_n(&regions[index], &none, region, false, __ATOMIC_RELEASE,
                                         __ATOMIC_RELAXED)) {
            MSEG__LIBC(free)(region);
        }
    }
    return true;
}

void mseg__paint(uintptr_t start, size_t size, unsigned char shade) {
    while (size >= MSEG__GRANULE) {
        const size_t room = REGION_SIZE - start % REGION_SIZE;
        const size_t granules = (size < room ? size : room) / MSEG__GRANULE;
        __builtin_memset(shadow_of(start), shade, granules);
        start += granules * MSEG__GRANULE;
        size -= granules * MSEG__GRANULE;
    }
    if (size > 0) *shadow_of(start) = shade == MSEG__USABLE ? (unsigned char)size : shade;
}

size_t mseg__usable_prefix(uintptr_t start, size_t size) {
    const uint64_t end = (uint64_t)start + size;
    for (uint64_t at = start - start % MSEG__GRANULE; at < end; at += MSEG__GRANULE) {
        const unsigned char shade = mseg__shade_at((uintptr_t)at);
        if (shade == MSEG__USABLE) continue;
        const uint64_t fault = at + (shade < MSEG__GRANULE ? shade : 0);
        if (fault < end) return fault > start ? (size_t)(fault - start) : 0;
    }
    return size;
}

uintptr_t mseg__block_below(uintptr_t address) {
    uintptr_t at = address - address % MSEG__GRANULE;
    while (at > 0 && mseg__shade_at(at - MSEG__GRANULE) != MSEG__HEADER) at -= MSEG__GRANULE;
    return at;
}
