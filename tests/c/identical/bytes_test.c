/* The byte kernels pick their code by size and by alignment, so these tests try every one. */
#include "test.h"

enum { LONGEST = 700, SKEWS = 64, ROOM = LONGEST + 2 * SKEWS };

static unsigned char left[ROOM], right[ROOM];

static mseg_segment over(unsigned char *bytes, size_t size) {
    mseg_segment segment;
    CHECK_OK(mseg_segment_of(bytes, size, &segment));
    return segment;
}

static void number_both(void) {
    for (size_t i = 0; i < ROOM; i++) left[i] = right[i] = (unsigned char)(i * 7 + 1);
}

TEST(a_fill_of_any_small_size_sets_its_bytes_and_no_others) {
    for (size_t size = 0; size <= 70; size++) {
        test_note("size %zu", size);
        number_both();
        CHECK_OK(mseg_fill(over(left + 9, size), 0xc5));
        memset(right + 9, 0xc5, size);
        CHECK(memcmp(left, right, ROOM) == 0);
    }
}

TEST(a_copy_of_any_small_size_and_overlap_does_what_memmove_does) {
    for (size_t size = 0; size <= 70; size++) {
        for (size_t to = 0; to <= 80; to++) {
            test_note("size %zu to %zu", size, to);
            number_both();
            CHECK_OK(mseg_copy(over(left, ROOM), to, over(left, ROOM), 40, size));
            memmove(right + to, right + 40, size);
            CHECK(memcmp(left, right, ROOM) == 0);
        }
    }
}

static void check_each_difference(size_t skew, size_t size) {
    const mseg_segment a = over(left + skew, size);
    const mseg_segment b = over(right + 1, size);
    size_t found;
    test_note("size %zu at %zu", size, skew);
    memset(left, 0, ROOM);
    memset(right, 0xff, ROOM);
    for (size_t i = 0; i < size; i++) left[skew + i] = right[1 + i] = (unsigned char)(i * 7);
    CHECK_OK(mseg_mismatch(a, b, &found));
    CHECK_EQ(found, MSEG_NO_MISMATCH);
    for (size_t at = size; at-- > 0;) {
        const unsigned char bit = (unsigned char)(1U << at % 8);
        left[skew + at] ^= bit;
        CHECK_OK(mseg_mismatch(a, b, &found));
        CHECK_EQ(found, at);
        /* At some sizes the later differences stay, and at others each stands alone. */
        if (size % 3) left[skew + at] ^= bit;
    }
}

TEST(mismatch_finds_the_first_difference_at_every_size_and_place) {
    for (size_t size = 0; size <= LONGEST; size++) check_each_difference(size * 5 % SKEWS, size);
}

TEST(mismatch_finds_the_first_difference_at_every_alignment) {
    for (size_t skew = 0; skew < SKEWS; skew++) check_each_difference(skew, LONGEST);
}
