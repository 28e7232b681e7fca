/* Asking the compiler about a member's type, for description.h. Each answer is a constant, and no
 * expression is evaluated. */
#ifndef MEMSEG_INTERNAL_INTROSPECTION_H
#define MEMSEG_INTERNAL_INTROSPECTION_H

#include <memseg/layout.h>

#ifdef __wasm__
#define MSEG__EXPORT_AS(name) __attribute__((used, export_name(name)))
/* A function that is never called. It has a parameter in Wasm if C passes the type by address,
 * which a member that no description shows, such as a flexible array, can cause. */
#define MSEG__EXPORT_PASSING(name)                                                             \
    __attribute__((noreturn)) mseg__described_##name mseg__passing_##name(void);               \
    MSEG__EXPORT_AS("mseg_passing_" #name) mseg__described_##name mseg__passing_##name(void) { \
        __builtin_trap();                                                                      \
    }
#else
#define MSEG__EXPORT_AS(name) __attribute__((used))
#define MSEG__EXPORT_PASSING(name)
#endif

/* NOLINTBEGIN(bugprone-macro-parentheses): `type` is a type, and `member` a member. */
#ifdef __cplusplus
#define MSEG__FIELD_OF(type, member) (static_cast<type *>(nullptr)->member)
#else
#define MSEG__FIELD_OF(type, member) (((type *)0)->member)
#endif

#define MSEG__MEMBER(type, member, kind, nested)       \
    {#member,                                          \
     offsetof(type, member),                           \
     sizeof(__typeof__(MSEG__FIELD_OF(type, member))), \
     kind,                                             \
     nested,                                           \
     MSEG__SHAPE(MSEG__FIELD_OF(type, member))}

/* The kinds go i8, u8, i16, u16 and so on. */
#define MSEG__INTEGER_KIND(size, is_unsigned) \
    (((size) == 1   ? MSEG_I8                 \
      : (size) == 2 ? MSEG_I16                \
      : (size) == 4 ? MSEG_I32                \
                    : MSEG_I64) +             \
     (is_unsigned))

#ifdef __cplusplus
extern "C++" {
#include <type_traits>

template <class T, bool = std::is_enum<T>::value> struct mseg__scalar {
    static_assert(std::is_pointer<T>::value || (std::is_integral<T>::value && sizeof(T) <= 8) ||
                      std::is_same<T, float>::value || std::is_same<T, double>::value,
                  "MSEG_MEMBER takes a number, a pointer, or an array of them");
    static constexpr size_t kind =
        std::is_pointer<T>::value ? size_t(MSEG_ADDRESS)
        : std::is_integral<T>::value
            ? size_t(MSEG__INTEGER_KIND(sizeof(T), std::is_unsigned<T>::value))
            : size_t(std::is_same<T, float>::value ? MSEG_F32 : MSEG_F64);
};
template <class T>
struct mseg__scalar<T, true> : mseg__scalar<typename std::underlying_type<T>::type> {};

template <class Member> struct mseg__innermost {
    static_assert(std::rank<Member>::value <= 3, "an array has at most 3 dimensions");
    typedef typename std::remove_cv<typename std::remove_all_extents<Member>::type>::type type;
};

template <class T, class Described> struct mseg__nested {
    static_assert(std::is_same<T, Described>::value, "MSEG_NESTED names another type");
    static constexpr size_t kind = MSEG_STRUCT;
};
}

#define MSEG__GROUP_KIND(type) (std::is_union<type>::value ? MSEG_UNION : MSEG_STRUCT)
#define MSEG__VALUE_KIND(x) mseg__scalar<mseg__innermost<__typeof__(x)>::type>::kind
#define MSEG__NESTED_KIND(x, described) \
    (mseg__nested<mseg__innermost<__typeof__(x)>::type, described>::kind)
#define MSEG__EXTENT(x, dimension) std::extent<__typeof__(x), dimension>::value
#define MSEG__SHAPE(x)                                             \
    std::rank<__typeof__(x)>::value, {                             \
        MSEG__EXTENT(x, 0), MSEG__EXTENT(x, 1), MSEG__EXTENT(x, 2) \
    }

#else

/* What __builtin_classify_type answers. */
enum { MSEG__POINTER_CLASS = 5, MSEG__UNION_CLASS = 13 };

/* An array is the one thing whose type changes when it is used as a value. */
#define MSEG__IS_ARRAY(x) (!__builtin_types_compatible_p(__typeof__(x), __typeof__((void)0, x)))
/* The first element of an array; anything else is itself. */
#define MSEG__FIRST(x) (__builtin_choose_expr(MSEG__IS_ARRAY(x), x, &x)[0])
#define MSEG__INNERMOST(x) MSEG__FIRST(MSEG__FIRST(MSEG__FIRST(x)))

#define MSEG__CHECKED_KIND(kind, condition, message)          \
    ((size_t)(kind) + 0 * sizeof(struct {                     \
                          _Static_assert(condition, message); \
                          char unused;                        \
                      }))

#define MSEG__KIND_OF(x)                                                                 \
    _Generic(x,                                                                          \
        _Bool: MSEG_U8,                                                                  \
        char: ((char)-1 < 1 ? MSEG_I8 : MSEG_U8),                                        \
        signed char: MSEG_I8,                                                            \
        unsigned char: MSEG_U8,                                                          \
        short: MSEG_I16,                                                                 \
        unsigned short: MSEG_U16,                                                        \
        int: MSEG_I32,                                                                   \
        unsigned: MSEG_U32,                                                              \
        long: MSEG__INTEGER_KIND(sizeof(long), 0),                                       \
        unsigned long: MSEG__INTEGER_KIND(sizeof(long), 1),                              \
        long long: MSEG_I64,                                                             \
        unsigned long long: MSEG_U64,                                                    \
        float: MSEG_F32,                                                                 \
        double: MSEG_F64,                                                                \
        default: __builtin_classify_type(x) == MSEG__POINTER_CLASS && !MSEG__IS_ARRAY(x) \
            ? MSEG_ADDRESS                                                               \
            : 0)

#define MSEG__GROUP_KIND(type) \
    (__builtin_classify_type(*(type *)0) == MSEG__UNION_CLASS ? MSEG_UNION : MSEG_STRUCT)
#define MSEG__VALUE_KIND(x)                                                        \
    MSEG__CHECKED_KIND(                                                            \
        MSEG__KIND_OF(MSEG__INNERMOST(x)), MSEG__KIND_OF(MSEG__INNERMOST(x)) != 0, \
        "MSEG_MEMBER takes a number, a pointer, or an array of them in at most 3 dimensions")
#define MSEG__NESTED_KIND(x, described)                                                         \
    MSEG__CHECKED_KIND(MSEG_STRUCT,                                                             \
                       __builtin_types_compatible_p(__typeof__(MSEG__INNERMOST(x)), described), \
                       "MSEG_NESTED names another type")
#define MSEG__EXTENT(x) \
    (MSEG__IS_ARRAY(x) * sizeof(__typeof__(x)) / sizeof(__typeof__(MSEG__FIRST(x))))
#define MSEG__SHAPE(x)                                                                           \
    MSEG__IS_ARRAY(x) + MSEG__IS_ARRAY(MSEG__FIRST(x)) +                                         \
        MSEG__IS_ARRAY(MSEG__FIRST(MSEG__FIRST(x))),                                             \
    {                                                                                            \
        MSEG__EXTENT(x), MSEG__EXTENT(MSEG__FIRST(x)), MSEG__EXTENT(MSEG__FIRST(MSEG__FIRST(x))) \
    }

#endif
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
