/* A description is what the compiler knows of a real struct or union, kept as static data. A layout
 * made from one cannot drift from the C type, and JavaScript reads the same data from a module.
 *
 *     struct point { uint8_t tag; double x, y; };
 *     struct shape { struct point corners[4]; float matrix[2][3]; const char *label; };
 *
 *     MSEG_DESCRIBE(point, struct point, MSEG_MEMBER(struct point, tag),
 *                   MSEG_MEMBER(struct point, x), MSEG_MEMBER(struct point, y));
 *     MSEG_DESCRIBE(shape, struct shape, MSEG_NESTED(struct shape, corners, point),
 *                   MSEG_MEMBER(struct shape, matrix), MSEG_MEMBER(struct shape, label));
 *     MSEG_EXPORT_DESCRIPTION(shape);
 *
 * The macros work in C and C++, and need no part of the library at link time. */
#ifndef MEMSEG_DESCRIPTION_H
#define MEMSEG_DESCRIPTION_H

#include <memseg/internal/introspection.h>

/* These two structs are a binary format: a change to either takes a new version. On wasm32 each
 * field is a little-endian 32-bit word, and a name is the address of terminated UTF-8. The members
 * of a packed struct may be misaligned, and those of an anonymous union overlap. */
#define MSEG_DESCRIPTION_VERSION 1

typedef struct mseg_member_description {
    const char *name;
    size_t offset;
    size_t size; /* of the whole member */
    size_t kind; /* of its innermost element: a value's, or MSEG_STRUCT for any nested type */
    const struct mseg_description *nested;
    size_t rank;      /* the dimensions of an array, else 0 */
    size_t counts[3]; /* outermost first; only the first `rank` have a meaning */
} mseg_member_description;

typedef struct mseg_description {
    uint32_t version;
    uint32_t kind; /* MSEG_STRUCT or MSEG_UNION */
    const char *name;
    size_t size;
    size_t alignment;
    size_t member_count;
    const mseg_member_description *members;
} mseg_description;

/* NOLINTBEGIN(bugprone-macro-parentheses): `type` is a type, and `member` a member. */

/* Describes `type` to the rest of this file, under the label `name`. Members that are left out,
 * as bit-fields and flexible arrays must be, count as padding. */
#define MSEG_DESCRIBE(name, type, ...)                                                         \
    typedef type mseg__described_##name __attribute__((unused));                               \
    static const mseg_member_description mseg__members_##name[] = {__VA_ARGS__};               \
    static const mseg_description mseg__description_##name                                     \
        __attribute__((unused)) = {MSEG_DESCRIPTION_VERSION,                                   \
                                   MSEG__GROUP_KIND(type),                                     \
                                   #name,                                                      \
                                   sizeof(type),                                               \
                                   MSEG__ALIGNOF(type),                                        \
                                   sizeof mseg__members_##name / sizeof *mseg__members_##name, \
                                   mseg__members_##name}

/* An integer, enum, bool, float, double or pointer, or an array of them in up to 3 dimensions. The
 * compiler supplies its type, and refuses any other. */
#define MSEG_MEMBER(type, member) \
    MSEG__MEMBER(type, member, MSEG__VALUE_KIND(MSEG__FIELD_OF(type, member)), NULL)

/* A struct or union that was described as `name`, or an array of them. The compiler refuses the
 * description of another type. */
#define MSEG_NESTED(type, member, name)                                                   \
    MSEG__MEMBER(type, member,                                                            \
                 MSEG__NESTED_KIND(MSEG__FIELD_OF(type, member), mseg__described_##name), \
                 MSEG_DESCRIPTION(name))

/* The `const mseg_description *` of that label. */
#define MSEG_DESCRIPTION(name) (&mseg__description_##name)

/* Defines and exports `const mseg_description *mseg_describe_NAME(void)`, which JavaScript's
 * layoutOf calls. In Wasm it also exports mseg_passing_NAME, whose signature shows how the type is
 * passed by value. Use it once in a program for each name. */
#define MSEG_EXPORT_DESCRIPTION(name)                                                            \
    MSEG_API const mseg_description *mseg_describe_##name(void);                                 \
    MSEG__EXPORT_AS("mseg_describe_" #name) const mseg_description *mseg_describe_##name(void) { \
        return MSEG_DESCRIPTION(name);                                                           \
    }                                                                                            \
    MSEG__EXPORT_PASSING(name)                                                                   \
    struct mseg_description

/* NOLINTEND(bugprone-macro-parentheses) */

/* The layout of a described type. It points into the description, which must last for ever.
 * MSEG_ERR_UNSUPPORTED for another version, and MSEG_ERR_LAYOUT for a description that contradicts
 * itself or is nested too deeply. */
MSEG_API MSEG_CHECKED mseg_status mseg_layout_of(const mseg_description *description,
                                                 mseg_layout *layout);

#endif
