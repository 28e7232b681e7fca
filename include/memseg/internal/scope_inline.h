/* What the macros of scope.h are made of. */
#ifndef MEMSEG_INTERNAL_SCOPE_INLINE_H
#define MEMSEG_INTERNAL_SCOPE_INLINE_H

#include <memseg/scope.h>

MSEG__BEGIN_INLINE_CODE

MSEG_API MSEG__COLD void mseg__report_stranded_arena(mseg_arena arena);
MSEG_API MSEG__COLD void mseg__report_stranded_borrow(void);

/* It asks first, since debug mode would report a second close. */
MSEG__INLINE void mseg__end_arena(const mseg_arena *arena) {
    if (!mseg_arena_is_alive(*arena)) return;
    const mseg_status status = (mseg_arena_close)(*arena);
    if (status == MSEG_ERR_BUSY) (void)(mseg_arena_retire)(*arena);
    if (MSEG__THREADS && status == MSEG_ERR_THREAD) mseg__report_stranded_arena(*arena);
}

MSEG__INLINE void mseg__end_borrow(const mseg_borrow *borrow) {
    const mseg_status status = mseg_release(*borrow);
    if (MSEG__THREADS && status == MSEG_ERR_THREAD) mseg__report_stranded_borrow();
}

MSEG__END_INLINE_CODE

#endif
