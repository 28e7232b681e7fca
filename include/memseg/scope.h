/* Arenas and borrows that end when their variable goes out of scope, by whichever way out.
 *
 *     MSEG_SCOPED_ARENA(scratch);
 *     MSEG_TRY(mseg_arena_open(NULL, &scratch));
 *     MSEG_TRY(mseg_allocate(scratch, 64, 8, &segment));    an early return leaks nothing
 *
 * Each macro declares an all-zero handle. At the end of the scope it ends whatever the variable
 * then holds, unless that has ended already. A longjmp or a trap skips this.
 *
 * A fiber or a coroutine may leave the scope on another thread, which cannot end a confined arena
 * or a borrow from one. That is sent to the reporter of debug.h, in debug mode or not. */
#ifndef MEMSEG_SCOPE_H
#define MEMSEG_SCOPE_H

#include <memseg/typed.h>

/* The arena is closed, or retired if it is busy. */
#define MSEG_SCOPED_ARENA(name) \
    mseg_arena name __attribute__((cleanup(mseg__end_arena), unused)) = {0, MSEG__NULL}

/* The status of the release is lost. Where a write-back can fail, as on a heap segment, end the
 * successful path with mseg_release. */
#define MSEG_SCOPED_BORROW(name) \
    mseg_borrow name __attribute__((cleanup(mseg__end_borrow), unused)) = {0, MSEG__NULL}

/* ---- Spans in one statement ----
 *
 * `span_type` is a span of borrow.h or typed.h. The borrow is for reading if its elements are
 * const, and else for reading and writing. A failure is returned from the enclosing function, as by
 * MSEG_TRY. It is MSEG_ERR_ARGUMENT if the segment is not a whole number of elements. */

/* Declares the span `name` over all of the segment, until the end of the enclosing block.
 *
 *     MSEG_SCOPED_SPAN(mseg_span_f32, values, segment);
 *     for (size_t i = 0; i < values.count; i++) MSEG_AT(values, i) *= 2;
 *     return mseg_release(values_borrow);
 *
 * It also declares the scoped borrow `name_borrow`, to release by hand if the status matters. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `span_type` is a type, and `name` is declared. */
#define MSEG_SCOPED_SPAN(span_type, name, segment)  \
    const mseg_segment mseg__of_##name = (segment); \
    MSEG_SCOPED_BORROW(name##_borrow);              \
    span_type name;                                 \
    MSEG_TRY(MSEG__BORROW_WINDOW(name, mseg__of_##name, 0, SIZE_MAX, &name##_borrow))

/* A loop over the segment in windows of at most `length` elements, each borrowed as the span `name`
 * for one turn. So a large heap segment is never copied all at once.
 *
 *     MSEG_EACH_WINDOW(mseg_const_span_u8, bytes, file, 65536) {
 *         for (size_t i = 0; i < bytes.count; i++) lines += MSEG_AT(bytes, i) == '\n';
 *     }
 *
 * `break` and `continue` work as usual, and a write-back that fails is returned too. After a
 * `return` or a `goto` the window is released, but that status is lost. A failure leaves the
 * earlier windows written. MSEG_ERR_ARGUMENT for a `length` of 0. */
#define MSEG_EACH_WINDOW(span_type, name, segment, length)                                \
    for (mseg__windows mseg__in_##name                                                    \
         __attribute__((cleanup(mseg__end_windows))) = mseg__windows_of(segment, length); \
         !mseg__in_##name.has_ended; MSEG__LEAVE_WINDOWS(mseg__in_##name))                \
        for (span_type name; MSEG__NEXT_WINDOW(mseg__in_##name, name);)
/* NOLINTEND(bugprone-macro-parentheses) */

#include <memseg/internal/scope_inline.h>

#endif
