/* Debug mode: guards, poison, the rules of borrowing, and reports. */
#include "core.h"

enum { GUARD_BYTE = 0xfd, POISON_BYTE = 0xdd, ENDINGS_KEPT = 64, NAME_KEPT = 32 };

/* Where a recent lifetime began and ended. */
typedef struct ending_note {
    const mseg__cell *cells[2]; /* of its segments and of its handle */
    uint64_t keys[2];
    const char *opened_at, *ended_at;
    char name[NAME_KEPT];
} ending_note;

static mseg_reporter *current_reporter;

static bool debug_lock; /* guards all that follow */
static ending_note endings[ENDINGS_KEPT];
static size_t endings_noted;
static mseg__loan_state *reading_loans, *writing_loans;

mseg_reporter *mseg_set_reporter(mseg_reporter *reporter) {
    return __atomic_exchange_n(&current_reporter, reporter, __ATOMIC_ACQ_REL);
}

static mseg_status send_report(const mseg_report *report) {
    mseg_reporter *const reporter = __atomic_load_n(&current_reporter, __ATOMIC_ACQUIRE);
    (reporter ? reporter : mseg__os_report)(report);
    return report->status;
}

static mseg_status report_corruption(const mseg__arena_state *state, const char *problem,
                                     const void *address, size_t size) {
    const mseg_arena_info info = mseg__info_of(state);
    return send_report(
        &(mseg_report){MSEG_ERR_CORRUPT, problem, info.name, info.origin, "", address, size});
}

/* The owner may close the arena at any moment and free its name, but an origin lasts for ever. */
void mseg__report_stranded_arena(mseg_arena arena) {
    const char *const origin =
        __atomic_load_n(&mseg__state_of(arena.cell_)->origin, __ATOMIC_ACQUIRE);
    (void)send_report(&(mseg_report){MSEG_ERR_THREAD,
                                     "an arena went out of scope on another thread, and stays open",
                                     "", origin ? origin : "", "", NULL, 0});
}

void mseg__report_stranded_borrow(void) {
    (void)send_report(&(mseg_report){
        MSEG_ERR_THREAD, "a borrow went out of scope on another thread, and stays taken", "", "",
        "", NULL, 0});
}

void mseg__set_guards(const mseg__arena_state *state, unsigned char *data, size_t size) {
    if (!state || !state->backing.allocate) mseg__os_narrow(data, size);
    memset(data - MSEG__GUARD_SIZE, GUARD_BYTE, MSEG__GUARD_SIZE);
    memset(data + size, GUARD_BYTE, MSEG__GUARD_SIZE);
}

static bool is_guard(const unsigned char *bytes) {
    for (size_t i = 0; i < MSEG__GUARD_SIZE; i++) {
        if (bytes[i] != GUARD_BYTE) return false;
    }
    return true;
}

mseg_status mseg__check_guards(const mseg__arena_state *state, const unsigned char *data,
                               size_t size) {
    if (!is_guard(data + size)) return report_corruption(state, "write past the end", data, size);
    if (is_guard(data - MSEG__GUARD_SIZE)) return MSEG_OK;
    return report_corruption(state, "write before the start", data, size);
}

mseg_status mseg__check_blocks(const mseg__arena_state *state) {
    mseg_status status = MSEG_OK;
    for (const mseg__block *block = state->blocks; block; block = block->next) {
        if (mseg__check_guards(state, block->data, block->size) != MSEG_OK)
            status = MSEG_ERR_CORRUPT;
    }
    return status;
}

mseg_status mseg_arena_check(mseg_arena arena) {
    MSEG_TRY(mseg__enter(arena));
    const mseg__arena_state *const state = mseg__state_of(arena.cell_);
    mseg__hook_blocks *const hooked = state->debug ? state->hook_blocks : NULL;
    mseg_status status = state->debug ? mseg__check_blocks(state) : MSEG_OK;
    if (hooked && hooked->sweep(hooked, false) != MSEG_OK) status = MSEG_ERR_CORRUPT;
    mseg__leave(arena);
    return status;
}

void mseg__poison(unsigned char *data, size_t size) {
    /* Called through a volatile, or the compiler would drop a fill that a free follows. */
    static void *(*volatile const fill)(void *, int, size_t) = memset;
    fill(data, POISON_BYTE, size);
}

void mseg__note_ending(const mseg__arena_state *state, mseg_arena arena, const char *origin) {
    const mseg_arena_info info = mseg__info_of(state);
    ending_note note = {{state->head.life, arena.cell_},
                        {state->head.key, arena.key_},
                        info.origin,
                        origin ? origin : "",
                        ""};
    for (size_t i = 0; i < NAME_KEPT - 1 && info.name[i]; i++) note.name[i] = info.name[i];
    mseg__lock(&debug_lock);
    endings[endings_noted++ % ENDINGS_KEPT] = note;
    mseg__unlock(&debug_lock);
}

static bool is_note_of(const ending_note *note, const mseg__cell *cell, uint64_t key) {
    return (note->cells[0] == cell && mseg__is_current(note->keys[0], key)) ||
           (note->cells[1] == cell && mseg__is_current(note->keys[1], key));
}

mseg_status mseg__closed(const mseg__cell *cell, uint64_t key) {
    if (!(key & MSEG__DEBUG)) return MSEG_ERR_CLOSED;
    ending_note note = {.opened_at = "", .ended_at = ""};
    mseg__lock(&debug_lock);
    /* Newest first: an arena's handle is in the notes of its resets too. */
    for (size_t age = 1; age <= ENDINGS_KEPT && !note.cells[0]; age++) {
        const ending_note *const kept = &endings[(endings_noted - age) % ENDINGS_KEPT];
        if (is_note_of(kept, cell, key)) note = *kept;
    }
    mseg__unlock(&debug_lock);
    return send_report(&(mseg_report){MSEG_ERR_CLOSED, "use after the lifetime ended", note.name,
                                      note.opened_at, note.ended_at, NULL, 0});
}

static mseg__loan_state **set_for(const mseg__loan_state *loan) {
    return loan->mode & MSEG_WRITE ? &writing_loans : &reading_loans;
}

mseg_status mseg__track_loan(mseg__loan_state *loan) {
    if (loan->region.size_ == 0) return MSEG_OK;
    mseg__lock(&debug_lock);
    const bool conflicts = mseg__overlaps_any(writing_loans, loan) ||
                           (loan->mode & MSEG_WRITE && mseg__overlaps_any(reading_loans, loan));
    if (!conflicts) *set_for(loan) = mseg__with_loan(*set_for(loan), loan);
    mseg__unlock(&debug_lock);
    if (!conflicts) return MSEG_OK;
    return report_corruption(mseg__state_of(loan->region.cell_),
                             "borrow overlaps another, and one of them writes",
                             mseg_address(loan->region), loan->region.size_);
}

void mseg__untrack_loan(mseg__loan_state *loan) {
    if (loan->region.size_ == 0) return;
    mseg__lock(&debug_lock);
    *set_for(loan) = mseg__without_loan(*set_for(loan), loan);
    mseg__unlock(&debug_lock);
}

/* FNV-1a, which any change to a single byte alters. */
static uint32_t loan_checksum(const mseg__loan_state *loan) {
    uint32_t hash = 0x811c9dc5;
    for (size_t i = 0; i < loan->region.size_; i++) hash = (hash ^ loan->data[i]) * 0x01000193;
    return hash;
}

void mseg__seal_loan(mseg__loan_state *loan) {
    if (loan->lead) mseg__set_guards(NULL, loan->data, loan->region.size_);
    if (loan->mode == MSEG_READ) loan->checksum = loan_checksum(loan);
}

mseg_status mseg__inspect_loan(const mseg__loan_state *loan) {
    const mseg__arena_state *const state = mseg__state_of(loan->region.cell_);
    if (loan->lead) MSEG_TRY(mseg__check_guards(state, loan->data, loan->region.size_));
    if (loan->mode != MSEG_READ || loan->checksum == loan_checksum(loan)) return MSEG_OK;
    return report_corruption(state, "write to a region borrowed for reading", loan->data,
                             loan->region.size_);
}
