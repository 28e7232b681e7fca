/* The steps that make a run of calls on one reader or one writer. */
#include "model.h"

enum { MOST_CALLS = 8, LONGEST_WRITE = 3000 };

/* What a reader or a writer ought to be at. After an error it keeps the status that it gave. */
typedef struct model_stream {
    size_t position;
    mseg_status status;
} model_stream;

/* Returns whether the call moved `size` bytes, which then end at the position. */
static bool advances(model_stream *model, mseg_status status, faults predicted, size_t size) {
    if (model->status != MSEG_OK) {
        CHECK_STATUS(status, model->status);
        return false;
    }
    model->status = status;
    if (!AGREES(status, predicted)) return false;
    model->position += size;
    return true;
}

static void read_once(mseg_reader *reader, model_stream *model, const model_view *view) {
    unsigned char bytes[32] = {0};
    const unsigned kind = pick(3);
    const size_t size = kind == 0 ? 4 : kind == 1 ? pick(sizeof bytes) : pick_number(view->size);
    const size_t start = model->position;
    faults predicted = access_faults(view, start, size, false);
    if (kind == 0) {
        const uint32_t value = mseg_read_u32_be(reader);
        for (unsigned i = 0; i < 4; i++) bytes[i] = (unsigned char)(value >> (24 - 8 * i));
    } else if (kind == 1) {
        mseg_read_bytes(reader, bytes, size);
    } else {
        const size_t taken = mseg_size(mseg_read_slice(reader, size));
        predicted = FAULT_IF(!view->life, MSEG_ERR_CLOSED) |
                    FAULT_IF(size > view->size - start, MSEG_ERR_BOUNDS);
        CHECK_EQ(taken, predicted || model->status != MSEG_OK ? 0 : size);
    }
    const bool has_read = advances(model, mseg_reader_status(reader), predicted, size);
    for (size_t i = 0; kind < 2 && i < size; i++) {
        CHECK_EQ(bytes[i], has_read ? *bytes_of(view, start + i) : 0);
    }
}

/* A search may ask a host for bytes beyond the delimiter, so all of the view must be there. */
static void read_field(mseg_reader *reader, model_stream *model, const model_view *view) {
    const unsigned char delimiter = (unsigned char)pick(256);
    const size_t left = view->size - model->position;
    const faults predicted = access_faults(view, model->position, left, false);
    if (predicted & FAULT_IF(true, MSEG_ERR_DETACHED)) return;
    size_t size = 0;
    while (!predicted && size < left && *bytes_of(view, model->position + size) != delimiter)
        size++;
    const size_t taken = mseg_size(mseg_read_until(reader, delimiter));
    const bool has_read =
        advances(model, mseg_reader_status(reader), predicted, size + (size < left));
    CHECK_EQ(taken, has_read ? size : 0);
}

void step_read(void) {
    const model_view *const view = &world.views[pick(VIEWS)];
    mseg_reader reader = mseg_reader_of(view->handle);
    model_stream model = {0, MSEG_OK};
    if (is_borrowed(view, 0, view->size, false)) return;
    for (unsigned calls = pick(MOST_CALLS); calls > 0; calls--) {
        (pick(4) ? read_once : read_field)(&reader, &model, view);
        CHECK_EQ(mseg_reader_position(&reader), model.position);
        CHECK_EQ(mseg_reader_remaining(&reader), model.status ? 0 : view->size - model.position);
    }
}

/* Makes one write of any kind, and gives its bytes. */
static mseg_status write_once(mseg_writer *writer, unsigned char *bytes, size_t *size) {
    const unsigned kind = pick(3);
    const unsigned char fill = (unsigned char)pick(256);
    *size = kind == 0 ? 2 : 1 + pick_number(LONGEST_WRITE) % LONGEST_WRITE;
    memset(bytes, kind == 2 ? ' ' : fill, *size);
    bytes[0] = 'a';
    if (kind == 0) return mseg_write_u16_le(writer, (uint16_t)(fill << 8 | 'a'));
    if (kind == 1) return mseg_write_bytes(writer, bytes, *size);
    return mseg_write_format(writer, "%-*s", (int)*size, "a");
}

void step_write(void) {
    const model_view *const view = &world.views[pick(VIEWS)];
    mseg_writer writer = mseg_writer_of(view->handle);
    model_stream model = {0, MSEG_OK};
    if (is_borrowed(view, 0, view->size, true)) return;
    for (unsigned calls = pick(MOST_CALLS); calls > 0; calls--) {
        unsigned char bytes[LONGEST_WRITE];
        size_t size;
        const mseg_status status = write_once(&writer, bytes, &size);
        if (advances(&model, status, access_faults(view, model.position, size, true), size)) {
            memcpy(bytes_of(view, model.position - size), bytes, size);
        }
        CHECK_EQ(mseg_writer_position(&writer), model.position);
    }
    check_contents(view);
}

/* The model takes the size of the buffer from the arena's accounts, and holds it to its limits. */
void step_write_growing(void) {
    static unsigned char bytes[MOST_CALLS * LONGEST_WRITE];
    const model_arena *const arena = &world.arenas[pick(ARENAS)];
    model_view *const view = &world.views[pick(VIEWS)];
    mseg_writer writer = mseg_growing_writer(arena->handle);
    model_stream model = {0, MSEG_OK};
    for (unsigned calls = 1 + pick(MOST_CALLS); calls > 0; calls--) {
        size_t size;
        const mseg_status status = write_once(&writer, bytes + model.position, &size);
        advances(&model, status, allocation_faults(arena, model.position + size), size);
    }
    mseg_segment written;
    CHECK_STATUS(mseg_written(&writer, &written), model.status);
    if (arena_faults(arena)) return;

    mseg_arena_info info;
    CHECK_OK(mseg_arena_describe(arena->handle, &info));
    const size_t capacity = info.live_bytes - arena->life->live_bytes;
    CHECK(capacity >= model.position && capacity <= 2 * model.position + 64);
    CHECK(info.live_bytes <= arena->budget);
    arena->life->live_bytes = info.live_bytes;
    if (model.status != MSEG_OK) return;
    *view = new_view(written, arena, model.position);
    memcpy(bytes_of(view, 0), bytes, model.position);
}
