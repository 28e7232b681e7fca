/* What the macros of scope.h are made of. */
#ifndef MEMSEG_INTERNAL_SCOPE_INLINE_H
#define MEMSEG_INTERNAL_SCOPE_INLINE_H

#include <memseg/scope.h>

MSEG__BEGIN_INLINE_CODE

MSEG_API MSEG__COLD void mseg__report_stranded_arena(mseg_arena arena);
MSEG_API MSEG__COLD void mseg__report_stranded_borrow(void);

/* Check first, because debug mode would report a second close. */
MSEG__INLINE void mseg__end_arena(const mseg_arena *arena) {
    if (!mseg_arena_is_alive(*arena)) return;
    const mseg_status status = (mseg_arena_close)(*arena);
    if (status == MSEG_ERR_BUSY) (void)(mseg_arena_retire)(*arena);
    if (MSEG__THREADS && status == MSEG_ERR_THREAD) mseg__report_stranded_arena(*arena);
}

MSEG__INLINE void mseg__end_borrow(const mseg_borrow *borrow) {
    if (mseg_release(*borrow) == MSEG_ERR_THREAD && MSEG__THREADS) mseg__report_stranded_borrow();
}

/* Borrows the elements from the byte `offset` on, but no more than `most` of them. */
MSEG__INLINE mseg__elements mseg__borrow_window(mseg_segment segment, size_t offset, size_t most,
                                                mseg_borrow *borrow, size_t size, size_t alignment,
                                                bool is_const) {
    const size_t left = (segment.size_ - offset) / size;
    return mseg__borrow_elements(segment, offset, left < most ? left : most,
                                 is_const ? MSEG_READ : MSEG_READ_WRITE, borrow, size, alignment,
                                 is_const, most == 0 || segment.size_ % size != 0);
}

#define MSEG__BORROW_WINDOW(span, segment, offset, most, borrow)                                   \
    __extension__({                                                                                \
        typedef __typeof__(*(span).data) mseg__element;                                            \
        const mseg__elements mseg__lent =                                                          \
            mseg__borrow_window(segment, offset, most, borrow, sizeof(mseg__element),              \
                                MSEG__ALIGNOF(mseg__element), MSEG__POINTS_AT_CONST((span).data)); \
        (span).data = MSEG__CAST(mseg__element *, mseg__lent.data);                                \
        (span).count = mseg__lent.count;                                                           \
        mseg__lent.status;                                                                         \
    })

typedef struct mseg__windows {
    mseg_segment segment;
    size_t length;
    size_t offset;      /* of the next window */
    mseg_borrow borrow; /* all zero unless a window is borrowed */
    bool has_ended;
} mseg__windows;

MSEG__INLINE mseg__windows mseg__windows_of(mseg_segment segment, size_t length) {
    const mseg__windows windows = {mseg__spill(segment), length, 0, {0, NULL}, false};
    return windows;
}

MSEG__INLINE mseg_status mseg__release_window(mseg__windows *windows) {
    const mseg_status status = windows->borrow.loan_ ? mseg_release(windows->borrow) : MSEG_OK;
    return status == MSEG_ERR_THREAD ? status : mseg__no_borrow(status, &windows->borrow);
}

MSEG__INLINE void mseg__end_windows(const mseg__windows *windows) {
    if (windows->borrow.loan_) mseg__end_borrow(&windows->borrow);
}

/* Whether there is another window. An empty segment is borrowed too, so that it is checked. */
#define MSEG__NEXT_WINDOW(windows, span)                                                \
    __extension__({                                                                     \
        MSEG_TRY(mseg__release_window(&(windows)));                                     \
        (span).data = MSEG__NULL;                                                       \
        (span).count = 0;                                                               \
        if ((windows).offset == 0 || (windows).offset < mseg_size((windows).segment)) { \
            MSEG_TRY(MSEG__BORROW_WINDOW(span, (windows).segment, (windows).offset,     \
                                         (windows).length, &(windows).borrow));         \
        }                                                                               \
        (windows).offset += (span).count * sizeof *(span).data;                         \
        (span).count > 0;                                                               \
    })

#define MSEG__LEAVE_WINDOWS(windows)                \
    __extension__({                                 \
        (windows).has_ended = true;                 \
        MSEG_TRY(mseg__release_window(&(windows))); \
    })

MSEG__END_INLINE_CODE

#endif
