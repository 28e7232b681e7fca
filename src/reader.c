/* The slow paths of readers: fetching ahead from a host, and searching for a delimiter.
 *
 * A reader owns nothing, so the bytes that it fetches go into one of a few windows of its thread.
 * Each fetch is named by a new pass (core.h). That sends every other reader here once, to see
 * whether its window still has the bytes of its own fetch. */
#include "core.h"

enum {
    WINDOW_COUNT = 4,
    /* Enough to hide the cost of a call to JavaScript (bench: reader). */
    WINDOW_SIZE = 2048,
    /* A reader starts with this, so that one that jumps about fetches little that it does not use.
     */
    FIRST_FETCH_SIZE = 64,
    SEARCH_STEP = 256,
};

typedef struct reader_window {
    uint64_t fetch;
    uint64_t last_use;
    size_t start, size; /* in the reader's segment */
    unsigned char bytes[WINDOW_SIZE];
} reader_window;

typedef struct mseg__read_ahead {
    uint64_t pass; /* if the thread has dropped this one, the windows may be out of date */
    uint64_t uses;
    reader_window windows[WINDOW_COUNT];
} read_ahead;

/* NULL if the segment must be read exactly, or there is no memory. */
static read_ahead *windows_for(const mseg_segment *segment) {
    if (mseg_is_native(*segment) || segment->key_ & (MSEG__SHARED | MSEG__FOREVER) ||
        segment->host_->release != mseg__allow_read_ahead) {
        return NULL;
    }
    mseg__thread_state *const thread = mseg__this_thread();
    if (!thread->read_ahead) {
        thread->read_ahead = mseg__os_allocate(sizeof(read_ahead), _Alignof(read_ahead), true);
    }
    read_ahead *const ahead = thread->read_ahead;
    for (size_t i = 0; ahead && ahead->pass != MSEG__HERE.pass && i < WINDOW_COUNT; i++) {
        ahead->windows[i].fetch = 0;
    }
    return ahead;
}

/* The window of that fetch or, if it has gone, the one that has been unused for longest. */
static reader_window *choose_window(read_ahead *ahead, uint64_t fetch) {
    reader_window *oldest = ahead->windows;
    for (reader_window *window = oldest; window < ahead->windows + WINDOW_COUNT; window++) {
        if (fetch && window->fetch == fetch) return window;
        if (window->last_use < oldest->last_use) oldest = window;
    }
    return oldest;
}

/* A reader that goes straight on from its last fetch gets twice as much. */
static bool fill_window(reader_window *window, bool is_own, const mseg_segment *segment,
                        size_t position, size_t needed) {
    const bool goes_on = is_own && position - window->start < 2 * window->size;
    size_t size = goes_on ? 2 * window->size : FIRST_FETCH_SIZE;
    if (size < needed) size = needed;
    if (size > WINDOW_SIZE) size = WINDOW_SIZE;
    if (size > segment->size_ - position) size = segment->size_ - position;
    window->fetch = 0;
    window->start = position;
    window->size = size;
    mseg__drop_pass();
    return mseg__read(segment, position, window->bytes, size) == MSEG_OK;
}

/* Gives the reader a window with the `needed` bytes at its position, if it can have one. A fetch
 * that fails is no error, since the storage may still have the bytes that are needed. */
static bool fetch_ahead(mseg_reader *reader, size_t needed) {
    const size_t position = reader->position_;
    const mseg_segment *const segment = &reader->segment_;
    mseg__arena_state *const state = mseg__state_of(segment->cell_);
    read_ahead *const ahead = needed > 0 && needed <= WINDOW_SIZE ? windows_for(segment) : NULL;
    if (!ahead) return false;
    reader_window *const window = choose_window(ahead, reader->fetched_.fetch);
    const bool is_own = window->fetch && window->fetch == reader->fetched_.fetch;
    if (!is_own || !mseg__fits(position - window->start, needed, window->size)) {
        if (!fill_window(window, is_own, segment, position, needed)) return false;
        window->fetch = mseg__issue_pass(state);
    }
    window->last_use = ++ahead->uses;
    ahead->pass = mseg__issue_pass(state);
    reader->fetched_ = (mseg__fetched){(uintptr_t)window->bytes - window->start,
                                       window->start + window->size, ahead->pass, window->fetch};
    return true;
}

/* Checks that the next `size` bytes can be read, and holds them. */
static mseg_status hold_reader(mseg_reader *reader, size_t size) {
    mseg__os_probe_stack(MSEG__STACK_FOR_OPERATION);
    reader->fetched_ = (mseg__fetched){.fetch = reader->fetched_.fetch};
    return mseg__hold_range(&reader->segment_, reader->position_, size, false);
}

mseg_status mseg__read_from_host(mseg_reader *reader, void *to, size_t size) {
    mseg_status status = MSEG_OK;
    MSEG_TRY(hold_reader(reader, size));
    if (fetch_ahead(reader, size)) {
        memcpy(to, mseg__next_fetched(reader), size);
    } else {
        status = mseg__read(&reader->segment_, reader->position_, to, size);
    }
    return mseg__unhold_range(&reader->segment_, status);
}

/* Moves the position of the slow path's own copy of the reader to the delimiter, or to the end. */
static mseg_status search_held(mseg_reader *reader, uint8_t delimiter) {
    const mseg_segment *const segment = &reader->segment_;
    unsigned char buffer[SEARCH_STEP];
    while (reader->position_ < segment->size_) {
        size_t step = segment->size_ - reader->position_;
        const unsigned char *bytes = buffer;
        if (mseg_is_native(*segment)) {
            bytes = mseg__bytes(*segment, reader->position_);
        } else if (fetch_ahead(reader, 1)) {
            bytes = mseg__next_fetched(reader);
            step = reader->fetched_.end - reader->position_;
        } else {
            if (step > SEARCH_STEP) step = SEARCH_STEP;
            reader->fetched_.end = 0;
            MSEG_TRY(mseg__read(segment, reader->position_, buffer, step));
        }
        const unsigned char *const found = memchr(bytes, delimiter, step);
        reader->position_ += found ? (size_t)(found - bytes) : step;
        if (found) break;
    }
    return MSEG_OK;
}

mseg_status mseg__find_delimiter(mseg_reader *reader, uint8_t delimiter, size_t *size) {
    const size_t start = reader->position_;
    MSEG_TRY(hold_reader(reader, 0));
    MSEG_TRY(mseg__unhold_range(&reader->segment_, search_held(reader, delimiter)));
    *size = reader->position_ - start;
    return MSEG_OK;
}
