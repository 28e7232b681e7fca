/* The checks of the slow paths, and the holds that keep memory alive across a call. */
#include "core.h"

mseg__cell mseg__forever;
#if !MSEG__THREADS
unsigned mseg__epoch;
#endif

mseg_status mseg__check(const mseg__cell *cell, uint64_t key) {
    if (!cell) return MSEG_ERR_CLOSED;
    if (key & MSEG__FOREVER) return MSEG_OK;
    const uint64_t stamp = __atomic_load_n(&cell->stamp, __ATOMIC_RELAXED);
    if (!mseg__is_current(stamp, key)) return mseg__closed(cell, key);
    if (key & MSEG__SHARED) return mseg__is_of_this_copy(key) ? MSEG_OK : MSEG_ERR_UNSUPPORTED;
    if ((stamp & MSEG__FIELD) != MSEG__HERE.id) {
        return mseg__is_of_this_copy(stamp) ? MSEG_ERR_THREAD : MSEG_ERR_UNSUPPORTED;
    }
    return stamp & MSEG__RESETTING ? MSEG_ERR_BUSY : MSEG_OK;
}

mseg_status mseg__refusal(const mseg__cell *cell, uint64_t key) {
    const mseg_status status = mseg__check(cell, key);
    return status == MSEG_OK ? MSEG_ERR_CLOSED : status;
}

static mseg_status hold_checked(mseg__cell *cell, uint64_t key) {
    if (key & MSEG__FOREVER) return MSEG_OK;
    if (key & MSEG__SHARED) return mseg__hold_shared(cell, key);
    cell->arena->holds++;
    return MSEG_OK;
}

mseg_status mseg__hold(mseg__cell *cell, uint64_t key) {
    MSEG_TRY(mseg__check(cell, key));
    return hold_checked(cell, key);
}

mseg_status mseg__unhold(mseg__cell *cell, uint64_t key) {
    if (key & MSEG__FOREVER) return MSEG_OK;
    if (key & MSEG__SHARED) return mseg__unhold_shared(cell, key);
    return mseg__unhold_confined(cell->arena);
}

mseg_status mseg__check_range(const mseg_segment *segment, size_t offset, size_t size,
                              bool writing) {
    MSEG_TRY(mseg__check(segment->cell_, segment->key_));
    if (writing && mseg_is_readonly(*segment)) return MSEG_ERR_READONLY;
    return mseg__fits(offset, size, segment->size_) ? MSEG_OK : MSEG_ERR_BOUNDS;
}

mseg_status mseg__hold_range(const mseg_segment *segment, size_t offset, size_t size,
                             bool writing) {
    MSEG_TRY(mseg__check_range(segment, offset, size, writing));
    return hold_checked(segment->cell_, segment->key_);
}

mseg_status mseg__unhold_range(const mseg_segment *segment, mseg_status status) {
    const mseg_status freed = mseg__unhold(segment->cell_, segment->key_);
    return status != MSEG_OK ? status : freed;
}

bool mseg_arena_is_alive(mseg_arena arena) {
    return mseg_is_alive(mseg__native(0, 0, arena.cell_, arena.key_));
}
