/* What the macros of typed.h are made of. */
#ifndef MEMSEG_INTERNAL_TYPED_INLINE_H
#define MEMSEG_INTERNAL_TYPED_INLINE_H

#include <memseg/typed.h>

MSEG__BEGIN_INLINE_CODE

/* Neither form evaluates `pointer`. */
#ifdef __cplusplus
extern "C++" {
char (&mseg__constness(const void *))[2];
char (&mseg__constness(void *))[1];
}
#define MSEG__POINTS_AT_CONST(pointer) (sizeof mseg__constness(pointer) == 2)
#else
/* A conditional between two pointers has the qualifiers of both. */
#define MSEG__POINTS_AT_CONST(pointer) \
    _Generic(1 ? (pointer) : (void *)&mseg__forever, const void *: true, default: false)
#endif

typedef struct mseg__elements {
    void *data;
    size_t count;
    mseg_status status;
} mseg__elements;

MSEG__INLINE mseg__elements mseg__borrow_elements(mseg_segment segment, size_t offset, size_t count,
                                                  unsigned flags, mseg_borrow *borrow, size_t size,
                                                  size_t alignment, bool is_const,
                                                  bool is_refused) {
    mseg__elements lent = {NULL, 0, MSEG_OK};
    lent.status = is_refused || !(flags & MSEG_WRITE) != is_const
                      ? mseg__no_borrow(MSEG_ERR_ARGUMENT, borrow)
                      : mseg_borrow_region(segment, offset, mseg__product(count, size), alignment,
                                           flags, borrow, &lent.data);
    if (lent.status == MSEG_OK) lent.count = count;
    return lent;
}

/* Makes the compiler warn if the status of a macro is ignored. */
MSEG__INLINE MSEG_CHECKED mseg_status mseg__must_check(mseg_status status) {
    return status;
}

MSEG__END_INLINE_CODE

#endif
