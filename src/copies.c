/* Telling this copy of the library from others in the process, such as those of two plugins that
 * each link the archive. Copies share no state, so none can keep the guarantees for another's
 * arena.
 *
 * Each copy gets numbers that no other has from the platform. A number is the top bits of a range
 * of thread ids, so no thread passes for the owner of another copy's confined arena. The copy's
 * first number is also in the keys of its shared arenas, which keeps them off other copies' inline
 * paths. The slow paths then answer MSEG_ERR_UNSUPPORTED. */
#include "core.h"

#ifndef __wasm__
enum { NUMBER_COUNT = (MSEG__COPY >> MSEG__COPY_SHIFT) + 1 };

/* For each range of this copy's threads: its number plus one, or 0 until the range is needed. */
static uint16_t copy_numbers[NUMBER_COUNT];

static unsigned number_plus_one(size_t range) {
    return __atomic_load_n(&copy_numbers[range], __ATOMIC_RELAXED);
}

/* Number 0 is for a copy that can get none of its own, and so serves the first range alone. */
static bool need_number(size_t range) {
    if (number_plus_one(range)) return true;
    const unsigned number = mseg__os_take_number(NUMBER_COUNT);
    uint16_t none = 0;
    if (number == 0 && range > 0) return false;
    if (!__atomic_compare_exchange_n(&copy_numbers[range], &none, (uint16_t)(number + 1), false,
                                     __ATOMIC_RELAXED, __ATOMIC_RELAXED)) {
        mseg__os_give_number(number);
    }
    return true;
}

static uint64_t tag_of(size_t range) {
    return (uint64_t)(number_plus_one(range) - 1) << MSEG__COPY_SHIFT;
}

uint64_t mseg__process_wide_id(uint64_t id) {
    const size_t range = (size_t)(id >> MSEG__COPY_SHIFT);
    return need_number(0) && need_number(range) ? tag_of(range) | (id & ~MSEG__COPY) : 0;
}

uint64_t mseg__copy_tag(void) {
    return tag_of(0);
}

bool mseg__is_of_this_copy(uint64_t word) {
    const unsigned wanted = (unsigned)((word & MSEG__COPY) >> MSEG__COPY_SHIFT) + 1;
    if (MSEG__LIKELY(number_plus_one(0) == wanted)) return true;
    const uint64_t last_id = MSEG__PEEK(mseg__last_thread_id) << MSEG__FIELD_SHIFT;
    for (size_t range = 1; range < NUMBER_COUNT && range <= last_id >> MSEG__COPY_SHIFT; range++) {
        if (number_plus_one(range) == wanted) return true;
    }
    return false;
}

void mseg__give_numbers(void) {
    for (size_t range = 0; range < NUMBER_COUNT; range++) {
        if (number_plus_one(range)) mseg__os_give_number(number_plus_one(range) - 1);
    }
}
#endif
