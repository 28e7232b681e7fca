#include "kernel.h"

#if __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "the kernel takes the low byte of a pixel to be its red"
#endif

/* Where a borrow is a copy, a strip bounds its size: 64 KiB in and 64 KiB out, for any image. */
enum { STRIP_PIXELS = 16384 };

/* One channel from weights in 1024ths. Integers give the same bytes on every target. */
static inline uint32_t mix(uint32_t pixel, int32_t red, int32_t green, int32_t blue) {
    const int32_t sum = red * (int32_t)(pixel & 0xff) + green * (int32_t)(pixel >> 8 & 0xff) +
                        blue * (int32_t)(pixel >> 16 & 0xff);
    const int32_t value = (sum + 512) >> 10;
    return (uint32_t)(value < 255 ? value : 255);
}

/* The sepia matrix of CSS filters. */
static inline uint32_t sepia(uint32_t pixel) {
    return mix(pixel, 402, 787, 194) | mix(pixel, 357, 702, 172) << 8 |
           mix(pixel, 279, 547, 134) << 16 | (pixel & 0xff000000);
}

static mseg_status convert_strip(mseg_segment to, mseg_segment from, size_t offset, size_t count,
                                 unsigned demand, uint64_t *copied) {
    mseg_borrow reading, writing;
    mseg_const_span_u32 in;
    mseg_span_u32 out;
    MSEG_TRY(mseg_borrow_const_u32(from, offset, count, MSEG_READ | demand, &reading, &in));
    mseg_status status = mseg_borrow_u32(to, offset, count, MSEG_WRITE | demand, &writing, &out);
    if (status == MSEG_OK) {
        /* The checks fold into the bounds of the loop, which vectorises. */
        for (size_t i = 0; i < in.count && i < out.count; i++) {
            MSEG_AT(out, i) = sepia(MSEG_AT(in, i));
        }

        if (mseg_borrow_is_copy(reading)) *copied += count * sizeof(uint32_t);
        if (mseg_borrow_is_copy(writing)) *copied += count * sizeof(uint32_t);
        status = mseg_release(writing);
    }
    const mseg_status released = mseg_release(reading);
    return status != MSEG_OK ? status : released;
}

mseg_status convert_to_sepia(mseg_segment to, mseg_segment from, unsigned demand,
                             uint64_t *copied) {
    const size_t pixels = mseg_size(from) / sizeof(uint32_t);
    *copied = 0;
    if (mseg_size(to) != mseg_size(from) || mseg_size(from) % sizeof(uint32_t) != 0) {
        return MSEG_ERR_BOUNDS;
    }
    for (size_t done = 0; done < pixels; done += STRIP_PIXELS) {
        const size_t count = pixels - done < STRIP_PIXELS ? pixels - done : STRIP_PIXELS;
        MSEG_TRY(convert_strip(to, from, done * sizeof(uint32_t), count, demand, copied));
    }
    return MSEG_OK;
}
