/* The bodies of atomic.h. Operands travel as uint64_t, in the byte order that memory holds. */
#ifndef MEMSEG_INTERNAL_ATOMIC_INLINE_H
#define MEMSEG_INTERNAL_ATOMIC_INLINE_H

#include <memseg/atomic.h>
#include <memseg/internal/order.h>

MSEG__BEGIN_INLINE_CODE

typedef enum mseg__operation {
    MSEG__LOAD,
    MSEG__SWAP,
    MSEG__ADD,
    MSEG__ADD_REVERSED, /* no instruction carries the other way, so this one is a loop */
    MSEG__AND,
    MSEG__OR,
    MSEG__XOR,
    MSEG__COMPARE
} mseg__operation;

MSEG_API mseg_status mseg__atomic_slow(const mseg_segment *segment, size_t offset, size_t size,
                                       mseg__operation operation, uint64_t expected,
                                       uint64_t operand, uint64_t *old);

MSEG__INLINE uint64_t mseg__reversed_sum(uint64_t a, uint64_t b, size_t size) {
    return mseg__reversed(mseg__reversed(a, size) + mseg__reversed(b, size), size);
}

/* NOLINTBEGIN(bugprone-macro-parentheses): `type` is a type. */
#define MSEG__OPERATE(function, type)                                                             \
    MSEG__INLINE type function(void *place, mseg__operation operation, type expected,             \
                               type operand) {                                                    \
        type __attribute__((may_alias)) *const word = (type *)place;                              \
        switch (operation) {                                                                      \
        case MSEG__LOAD: return __atomic_load_n(word, __ATOMIC_SEQ_CST);                          \
        case MSEG__SWAP: return __atomic_exchange_n(word, operand, __ATOMIC_SEQ_CST);             \
        case MSEG__ADD: return __atomic_fetch_add(word, operand, __ATOMIC_SEQ_CST);               \
        case MSEG__AND: return __atomic_fetch_and(word, operand, __ATOMIC_SEQ_CST);               \
        case MSEG__OR: return __atomic_fetch_or(word, operand, __ATOMIC_SEQ_CST);                 \
        case MSEG__XOR: return __atomic_fetch_xor(word, operand, __ATOMIC_SEQ_CST);               \
        case MSEG__COMPARE:                                                                       \
            __atomic_compare_exchange_n(word, &expected, operand, false, __ATOMIC_SEQ_CST,        \
                                        __ATOMIC_SEQ_CST);                                        \
            return expected;                                                                      \
        case MSEG__ADD_REVERSED: break;                                                           \
        }                                                                                         \
        type old = __atomic_load_n(word, __ATOMIC_RELAXED);                                       \
        while (!__atomic_compare_exchange_n(word, &old,                                           \
                                            (type)mseg__reversed_sum(old, operand, sizeof(type)), \
                                            true, __ATOMIC_SEQ_CST, __ATOMIC_RELAXED)) {          \
        }                                                                                         \
        return old;                                                                               \
    }
/* NOLINTEND(bugprone-macro-parentheses) */
MSEG__OPERATE(mseg__operate_32, uint32_t)
MSEG__OPERATE(mseg__operate_64, uint64_t)

/* Does the operation on aligned memory, and returns what was there. */
MSEG__INLINE uint64_t mseg__operate(void *place, size_t size, mseg__operation operation,
                                    uint64_t expected, uint64_t operand) {
    mseg__reach(place, size);
    return size == 4 ? mseg__operate_32(place, operation, (uint32_t)expected, (uint32_t)operand)
                     : mseg__operate_64(place, operation, expected, operand);
}

MSEG__INLINE mseg_status mseg__atomic(mseg_segment segment, size_t offset, size_t size,
                                      mseg__operation operation, uint64_t expected,
                                      uint64_t operand, uint64_t *old) {
    const uint64_t key = mseg__key_for(segment, operation != MSEG__LOAD);
    if (MSEG__LIKELY(mseg__fits(offset, size, segment.size_) &&
                     (segment.address_ + offset) % size == 0)) {
        if (mseg__is_direct(segment.cell_, key)) {
            *old = mseg__operate(mseg__bytes(segment, offset), size, operation, expected, operand);
            return MSEG_OK;
        }
        mseg__cell **const announcement = MSEG__HERE.announcement;
        if (MSEG__LIKELY(mseg__may_announce(key) &&
                         mseg__announce(announcement, segment.cell_, key))) {
            *old = mseg__operate(mseg__bytes(segment, offset), size, operation, expected, operand);
            mseg__withdraw(announcement);
            return MSEG_OK;
        }
    }
    const mseg_segment spilled = mseg__spill(segment);
    uint64_t found = 0;
    MSEG_TRY(mseg__atomic_slow(&spilled, offset, size, operation, expected, operand, &found));
    *old = found;
    return MSEG_OK;
}

/* From the caller's byte order to memory's, or back. */
MSEG__INLINE uint64_t mseg__reordered(uint64_t value, size_t size, bool swapped) {
    return swapped ? mseg__reversed(value, size) : size == 4 ? (uint32_t)value : value;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): `type` is a type. */
#define MSEG__ATOMIC_UPDATE(verb, name, type, operation)                       \
    MSEG__INLINE MSEG_CHECKED mseg_status mseg_atomic##verb##name(             \
        mseg_segment segment, size_t offset, type value, type *old) {          \
        return mseg__atomic_##name(segment, offset, operation, 0, value, old); \
    }

#define MSEG__ATOMICS(name, type, swapped)                                                         \
    MSEG__INLINE mseg_status mseg__atomic_##name(mseg_segment segment, size_t offset,              \
                                                 mseg__operation operation, type expected,         \
                                                 type operand, type *old) {                        \
        uint64_t found = 0;                                                                        \
        if (MSEG__UNLIKELY(!old)) return MSEG_ERR_ARGUMENT;                                        \
        MSEG_TRY(mseg__atomic(segment, offset, sizeof(type), operation,                            \
                              mseg__reordered((uint64_t)expected, sizeof(type), swapped),          \
                              mseg__reordered((uint64_t)operand, sizeof(type), swapped), &found)); \
        *old = (type)mseg__reordered(found, sizeof(type), swapped);                                \
        return MSEG_OK;                                                                            \
    }                                                                                              \
    MSEG__INLINE MSEG_CHECKED mseg_status mseg_atomic_load_##name(mseg_segment segment,            \
                                                                  size_t offset, type *value) {    \
        return mseg__atomic_##name(segment, offset, MSEG__LOAD, 0, 0, value);                      \
    }                                                                                              \
    MSEG__INLINE MSEG_CHECKED mseg_status mseg_atomic_store_##name(mseg_segment segment,           \
                                                                   size_t offset, type value) {    \
        type old;                                                                                  \
        return mseg__atomic_##name(segment, offset, MSEG__SWAP, 0, value, &old);                   \
    }                                                                                              \
    MSEG__INLINE MSEG_CHECKED mseg_status mseg_atomic_compare_exchange_##name(                     \
        mseg_segment segment, size_t offset, type expected, type desired, type *old) {             \
        return mseg__atomic_##name(segment, offset, MSEG__COMPARE, expected, desired, old);        \
    }                                                                                              \
    MSEG__INLINE MSEG_CHECKED mseg_status mseg_atomic_compare_and_set_##name(                      \
        mseg_segment segment, size_t offset, type expected, type desired, bool *was_set) {         \
        type old = 0;                                                                              \
        if (MSEG__UNLIKELY(!was_set)) return MSEG_ERR_ARGUMENT;                                    \
        MSEG_TRY(mseg__atomic_##name(segment, offset, MSEG__COMPARE, expected, desired, &old));    \
        *was_set = old == expected;                                                                \
        return MSEG_OK;                                                                            \
    }                                                                                              \
    MSEG__ATOMIC_UPDATE(_swap_, name, type, MSEG__SWAP)                                            \
    MSEG__ATOMIC_UPDATE(_add_, name, type, (swapped) ? MSEG__ADD_REVERSED : MSEG__ADD)             \
    MSEG__ATOMIC_UPDATE(_and_, name, type, MSEG__AND)                                              \
    MSEG__ATOMIC_UPDATE(_or_, name, type, MSEG__OR)                                                \
    MSEG__ATOMIC_UPDATE(_xor_, name, type, MSEG__XOR)
/* NOLINTEND(bugprone-macro-parentheses) */
MSEG__ATOMIC_TYPES(MSEG__ATOMICS)

MSEG__END_INLINE_CODE

#endif
