/* What lets Clang take the lifetime checks out of a loop, even one that writes, in Wasm without
 * threads. The loop can then be vectorised (bench: loop).
 *
 * As far as a compiler knows, any store of bytes might change a cell's generation. So an access
 * does not load the generation. It gets it from an asm that seems to depend only on the cell and on
 * mseg__epoch, and it declares that its store leaves mseg__epoch alone.
 *
 * That variable never changes, but the compiler cannot know so. It must ask again after each call
 * that it cannot see into, and after mseg__generations_changed, which is what link-time
 * optimisation finds inside a close. Nothing may compare the variable with anything, or the
 * compiler could learn its value. */
#ifndef MEMSEG_INTERNAL_HOISTING_H
#define MEMSEG_INTERNAL_HOISTING_H

#include <memseg/internal/state.h>

MSEG__BEGIN_INLINE_CODE

#if MSEG__THREADS

MSEG__INLINE void mseg__generations_changed(void) {}

#else

MSEG_API unsigned mseg__epoch;

/* This must follow each store that gives a cell a generation. */
MSEG__INLINE void mseg__generations_changed(void) {
    __asm__ volatile("" : : "r"(&mseg__epoch) : "memory");
}

/* Because of the "i" operand, the code generator assumes that the asm may load, and so never runs
 * it on a path where the program would not have. */
MSEG__INLINE uint32_t mseg__generation_in(const mseg__cell *cell) {
    uint32_t generation;
    __asm__("local.get %1\n\ti32.load %2\n\tlocal.set %0"
            : "=r"(generation)
            : "r"(cell), "i"(offsetof(mseg__cell, stamp) + sizeof generation), "r"(mseg__epoch));
    return generation;
}

/* This comes before an access at `position` in memory that starts at `base`.
 *
 * Clang hoists only those checks that come before a loop's first exit. The first assumption is
 * trivially true, but it singles out position 0, so Clang peels off the first turn. The checks of
 * that turn then stand for those of all the others. */
MSEG__INLINE void mseg__before_access(const mseg__cell *cell, const void *base, size_t position) {
#if __has_builtin(__builtin_assume_separate_storage)
    __builtin_assume((position ? (uintptr_t)cell : (uintptr_t)&mseg__epoch) != 1);
    __builtin_assume_separate_storage(base, &mseg__epoch);
#else
    (void)cell;
    (void)base;
    (void)position;
#endif
}

#endif

MSEG__END_INLINE_CODE

#endif
