/* Giving memory an arena's lifetime: allocating, wrapping, adopting and copying in. */
#include "core.h"

enum { COPY_IN_ALIGNMENT = 16 };

mseg_status mseg__enter(mseg_arena arena) {
    mseg__os_probe_stack(MSEG__STACK_FOR_OPERATION);
    MSEG_TRY(mseg__hold(arena.cell_, arena.key_));
    if (arena.key_ & MSEG__SHARED) mseg__lock(&mseg__state_of(arena.cell_)->lock);
    return MSEG_OK;
}

/* What the call did stands even if this turns out to be a retired arena's last hold. */
void mseg__leave(mseg_arena arena) {
    if (arena.key_ & MSEG__SHARED) mseg__unlock(&mseg__state_of(arena.cell_)->lock);
    (void)mseg__unhold(arena.cell_, arena.key_);
}

static mseg_segment segment_in(const mseg__arena_state *state, const void *data, size_t size) {
    return mseg__native((uintptr_t)data, size, state->head.life, state->head.key);
}

mseg_status mseg__allocate_slow(mseg_arena arena, size_t size, size_t alignment, bool zeroed,
                                mseg_segment *segment) {
    if (!mseg__is_power_of_two(alignment)) return MSEG_ERR_ARGUMENT;
    MSEG_TRY(mseg__enter(arena));
    mseg__arena_state *const state = mseg__state_of(arena.cell_);
    const size_t used = state->head.used;
    const void *const data =
        size <= state->head.budget - used ? mseg__obtain(state, size, alignment, zeroed) : NULL;
    if (data) {
        MSEG__POKE(state->head.used, used + size);
        *segment = segment_in(state, data, size);
    }
    mseg__leave(arena);
    return data ? MSEG_OK : MSEG_ERR_MEMORY;
}

void mseg__refund(mseg_arena arena, mseg_segment segment) {
    mseg__arena_state *const state = mseg__state_of(arena.cell_);
    mseg__lock(&state->lock);
    mseg__unobtain(state, mseg_address(segment));
    MSEG__POKE(state->head.used, state->head.used - segment.size_);
    mseg__unlock(&state->lock);
}

mseg_status mseg__make_from(mseg_arena arena, const mseg_segment *source, size_t size,
                            mseg__maker *make, mseg_segment *made) {
    mseg__os_probe_stack(MSEG__STACK_FOR_NESTED_OPERATION);
    mseg_status status = mseg__hold(arena.cell_, arena.key_);
    if (status != MSEG_OK) return mseg__no_segment(status, made);
    status = mseg__hold_range(source, 0, source->size_, false);
    if (status == MSEG_OK) {
        status = make(arena, source, size, made);
        (void)mseg__unhold(source->cell_, source->key_);
    }
    (void)mseg__unhold(arena.cell_, arena.key_);
    return status == MSEG_OK ? MSEG_OK : mseg__no_segment(status, made);
}

static mseg_status copy_in_held(mseg_arena arena, const mseg_segment *source, size_t size,
                                mseg_segment *copy) {
    MSEG_TRY(mseg_allocate_unzeroed(arena, size, COPY_IN_ALIGNMENT, copy));
    const mseg_status status = mseg__read(source, 0, mseg_address(*copy), size);
    if (status != MSEG_OK) mseg__refund(arena, *copy);
    return status;
}

mseg_status mseg_copy_in(mseg_arena arena, mseg_segment source, mseg_segment *copy) {
    if (!copy) return MSEG_ERR_ARGUMENT;
    return mseg__make_from(arena, &source, source.size_, copy_in_held, copy);
}

static mseg_status add_cleanup(mseg__arena_state *state, mseg_cleanup *cleanup, void *context) {
    if (state->head.key & MSEG__FOREVER) return MSEG_ERR_UNSUPPORTED;
    mseg__deferred *const deferred = mseg__carve(state, sizeof *deferred, _Alignof(mseg__deferred));
    if (!deferred) return MSEG_ERR_MEMORY;
    *deferred = (mseg__deferred){state->cleanups, cleanup, context};
    state->cleanups = deferred;
    state->plain = false;
    return MSEG_OK;
}

/* `cleanup` may be NULL. */
static mseg_status attach_memory(mseg_arena arena, const void *data, size_t size,
                                 mseg_cleanup *cleanup, void *context, mseg_segment *segment) {
    mseg_status status = mseg_segment_of((void *)data, size, segment);
    if (status == MSEG_OK) status = mseg__enter(arena);
    if (status != MSEG_OK) return mseg__no_segment(status, segment);
    mseg__arena_state *const state = mseg__state_of(arena.cell_);
    if (cleanup) status = add_cleanup(state, cleanup, context);
    *segment = segment_in(state, mseg_address(*segment), size);
    mseg__leave(arena);
    return status == MSEG_OK ? MSEG_OK : mseg__no_segment(status, segment);
}

mseg_status mseg_wrap(mseg_arena arena, void *data, size_t size, mseg_segment *segment) {
    return attach_memory(arena, data, size, NULL, NULL, segment);
}

mseg_status mseg_adopt(mseg_arena arena, void *data, size_t size, mseg_cleanup *cleanup,
                       void *context, mseg_segment *segment) {
    if (!cleanup) return mseg__no_segment(MSEG_ERR_ARGUMENT, segment);
    return attach_memory(arena, data, size, cleanup, context, segment);
}

mseg_status mseg_defer(mseg_arena arena, mseg_cleanup *cleanup, void *context) {
    mseg_segment nothing;
    return mseg_adopt(arena, NULL, 0, cleanup, context, &nothing);
}

mseg_status mseg_wrap_heap(mseg_arena arena, const mseg_host *host, void *storage, size_t size,
                           size_t max_alignment, mseg_segment *segment) {
    if (!host || !host->read || !host->write || !host->acquire != !host->release ||
        !mseg__is_power_of_two(max_alignment) || size == SIZE_MAX) {
        return mseg__no_segment(MSEG_ERR_ARGUMENT, segment);
    }
    MSEG_TRY(mseg_wrap(arena, NULL, 0, segment));
    segment->address_ = 0;
    segment->size_ = size;
    segment->key_ |= MSEG__HEAP | (uint64_t)__builtin_ctzll(max_alignment) << MSEG__FIELD_SHIFT;
    segment->host_ = host;
    segment->storage_ = storage;
    return MSEG_OK;
}
