/* The steps that make views and touch bytes. */
#include "model.h"

static bool fits(const model_view *view, size_t offset, size_t size) {
    return offset <= view->size && size <= view->size - offset;
}

faults access_faults(const model_view *view, size_t offset, size_t size, bool writing) {
    if (!view->life) return FAULT_IF(true, MSEG_ERR_CLOSED);
    return FAULT_IF(!view->life->alive, MSEG_ERR_CLOSED) |
           FAULT_IF(writing && view->readonly, MSEG_ERR_READONLY) |
           (fits(view, offset, size)
                ? FAULT_IF(view->offset + offset + size > view->memory->reach, MSEG_ERR_DETACHED)
                : FAULT_IF(true, MSEG_ERR_BOUNDS));
}

bool is_borrowed(const model_view *view, size_t offset, size_t size, bool writing) {
    const size_t start = view->offset + offset;
    for (size_t i = 0; i < LOANS && fits(view, offset, size); i++) {
        const model_loan *const loan = &world.loans[i];
        if (loan->mode && (writing || loan->mode & MSEG_WRITE) &&
            loan->region.memory == view->memory &&
            start < loan->region.offset + loan->region.size && loan->region.offset < start + size) {
            return true;
        }
    }
    return false;
}

bool is_aligned(const model_view *view, size_t offset, size_t alignment) {
    if (view->memory && view->memory->heap) {
        return alignment <= view->memory->alignment && (view->offset + offset) % alignment == 0;
    }
    return ((uintptr_t)mseg_address(view->handle) + offset) % alignment == 0;
}

unsigned char *bytes_of(const model_view *view, size_t offset) {
    return view->memory->bytes + view->offset + offset;
}

void check_contents(const model_view *view) {
    static unsigned char bytes[2 * MAX_SIZE];
    CHECK_EQ(mseg_size(view->handle), view->size);
    CHECK_EQ(mseg_is_alive(view->handle), view->life && view->life->alive);
    if (is_borrowed(view, 0, view->size, false)) return;
    const faults predicted = access_faults(view, 0, view->size, false);
    if (!AGREES(mseg_copy_to(view->handle, 0, bytes, view->size), predicted)) return;
    CHECK(memcmp(bytes, bytes_of(view, 0), view->size) == 0);
}

void step_view(void) {
    const model_view from = world.views[pick(VIEWS)];
    model_view *const view = &world.views[pick(VIEWS)];
    const size_t offset = pick_number(from.size);
    const size_t size = pick_number(offset < from.size ? from.size - offset : 0);
    const size_t alignment = (size_t)1 << pick(4);
    const bool readonly = pick(4) == 3;
    const faults predicted = FAULT_IF(!from.life, MSEG_ERR_CLOSED) |
                             FAULT_IF(!fits(&from, offset, size), MSEG_ERR_BOUNDS) |
                             FAULT_IF(!is_aligned(&from, offset, alignment), MSEG_ERR_ALIGNMENT);
    const mseg_segment source = readonly ? mseg_as_readonly(from.handle) : from.handle;
    check_contents(view);
    *view = (model_view){0};
    if (!AGREES(mseg_slice_aligned(source, offset, size, alignment, &view->handle), predicted)) {
        return;
    }
    *view = (model_view){view->handle,         from.life, from.memory,
                         from.offset + offset, size,      from.readonly || readonly};
}

void step_shrink(void) {
    model_memory *const memory = world.views[pick(VIEWS)].memory;
    if (!memory || !memory->heap) return;
    for (size_t i = 0; i < LOANS; i++) {
        if (world.loans[i].mode && world.loans[i].region.memory == memory) return;
    }
    memory->reach = pick_number(memory->reach) % (memory->reach + 1);
    moving_heap_shrink(memory->heap, memory->reach);
}

/* The 1, 2, 4 or 8 low bytes of *value. The types of 2 and 8 go by index, and the rest by offset.
 */
static mseg_status get_or_set(mseg_segment segment, size_t at, size_t size, bool writing,
                              void *value) {
    uint64_t bits;
    memcpy(&bits, value, sizeof bits);
    switch (size) {
    case 1:
        return writing ? mseg_set_u8(segment, at, (uint8_t)bits) : mseg_get_u8(segment, at, value);
    case 2:
        return writing ? mseg_set_u16_at(segment, at, (uint16_t)bits)
                       : mseg_get_u16_at(segment, at, value);
    case 4:
        return writing ? mseg_set_u32(segment, at, (uint32_t)bits)
                       : mseg_get_u32(segment, at, value);
    default:
        return writing ? mseg_set_u64_at(segment, at, bits) : mseg_get_u64_at(segment, at, value);
    }
}

void step_get_or_set(void) {
    const model_view *const view = &world.views[pick(VIEWS)];
    const size_t size = (size_t)1 << pick(4);
    const size_t scale = size == 2 || size == 8 ? size : 1;
    const size_t at = pick_number(view->size / scale);
    const size_t offset = at > SIZE_MAX / scale ? SIZE_MAX : at * scale;
    const bool writing = pick(2);
    _Alignas(8) unsigned char value[8];
    for (unsigned i = 0, first = pick(256); i < 8; i++) value[i] = (unsigned char)(first + i);
    if (is_borrowed(view, offset, size, writing)) return;
    const faults predicted = access_faults(view, offset, size, writing);
    if (!AGREES(get_or_set(view->handle, at, size, writing, value), predicted)) return;
    if (writing) memcpy(bytes_of(view, offset), value, size);
    CHECK(memcmp(bytes_of(view, offset), value, size) == 0);
}

void step_atomic(void) {
    const model_view *const view = &world.views[pick(VIEWS)];
    const size_t offset = pick_number(view->size);
    const uint32_t addend = pick(256) * 0x01010101U;
    const bool big = pick(2);
    uint32_t old = 0;
    if (is_borrowed(view, offset, 4, true)) return;
    const faults predicted = access_faults(view, offset, 4, true) |
                             FAULT_IF(!is_aligned(view, offset, 4), MSEG_ERR_ALIGNMENT);
    const mseg_status status = big ? mseg_atomic_add_u32_be(view->handle, offset, addend, &old)
                                   : mseg_atomic_add_u32(view->handle, offset, addend, &old);
    if (!AGREES(status, predicted)) return;
    unsigned char *const bytes = bytes_of(view, offset);
    for (unsigned i = 0; i < 4; i++) {
        CHECK_EQ(bytes[big ? 3 - i : i], old >> 8 * i & 0xff);
        bytes[big ? 3 - i : i] = (unsigned char)((old + addend) >> 8 * i);
    }
}

void step_fill(void) {
    const model_view *const view = &world.views[pick(VIEWS)];
    const uint8_t value = (uint8_t)pick(256);
    if (is_borrowed(view, 0, view->size, true)) return;
    if (!AGREES(mseg_fill(view->handle, value), access_faults(view, 0, view->size, true))) return;
    memset(bytes_of(view, 0), value, view->size);
}

/* As bytes, or as 32-bit values whose bytes are reversed on the way. */
void step_copy(void) {
    const model_view *const to = &world.views[pick(VIEWS)];
    const model_view *const from = pick(2) ? to : &world.views[pick(VIEWS)];
    const size_t to_offset = pick_number(to->size);
    const size_t from_offset = pick_number(from->size);
    const bool swaps = pick(2);
    const size_t size = pick_number(from->size) / (swaps ? 4 : 1) * (swaps ? 4 : 1);
    mseg_layout little;
    mseg_layout big;
    CHECK_OK(
        mseg_layout_with_alignment(mseg_layout_value(MSEG_U32, MSEG_LITTLE_ENDIAN), 1, &little));
    CHECK_OK(mseg_layout_with_alignment(mseg_layout_value(MSEG_U32, MSEG_BIG_ENDIAN), 1, &big));
    if (is_borrowed(to, to_offset, size, true) || is_borrowed(from, from_offset, size, false)) {
        return;
    }
    const mseg_status status =
        swaps ? mseg_copy_elements(to->handle, to_offset, big, from->handle, from_offset, little,
                                   size / 4)
              : mseg_copy(to->handle, to_offset, from->handle, from_offset, size);
    if (!AGREES(status, access_faults(to, to_offset, size, true) |
                            access_faults(from, from_offset, size, false))) {
        return;
    }
    unsigned char *const bytes =
        memmove(bytes_of(to, to_offset), bytes_of(from, from_offset), size);
    for (size_t i = 0; swaps && i < size; i += 4) {
        const unsigned char reversed[] = {bytes[i + 3], bytes[i + 2], bytes[i + 1], bytes[i]};
        memcpy(bytes + i, reversed, 4);
    }
}

void step_copy_from(void) {
    const model_view *const view = &world.views[pick(VIEWS)];
    const size_t offset = pick_number(view->size);
    size_t size;
    const unsigned char *const bytes = pick_bytes(pick(32), &size);
    if (is_borrowed(view, offset, size, true)) return;
    const faults predicted = access_faults(view, offset, size, true);
    if (!AGREES(mseg_copy_from(view->handle, offset, bytes, size), predicted)) return;
    memcpy(bytes_of(view, offset), bytes, size);
}

void step_mismatch(void) {
    const model_view *const a = &world.views[pick(VIEWS)];
    const model_view *const b = &world.views[pick(VIEWS)];
    size_t found = 0;
    if (is_borrowed(a, 0, a->size, false) || is_borrowed(b, 0, b->size, false)) return;
    const faults predicted =
        access_faults(a, 0, a->size, false) | access_faults(b, 0, b->size, false);
    if (!AGREES(mseg_mismatch(a->handle, b->handle, &found), predicted)) return;
    const size_t same = found == MSEG_NO_MISMATCH ? a->size : found;
    CHECK(same <= a->size && same <= b->size && memcmp(bytes_of(a, 0), bytes_of(b, 0), same) == 0);
    CHECK_EQ(found == MSEG_NO_MISMATCH, same == a->size && same == b->size);
    CHECK(same == a->size || same == b->size || *bytes_of(a, same) != *bytes_of(b, same));
}
