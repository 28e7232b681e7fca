/* Single values and atomics. */
#include "replay.h"

static void *low_bytes(uint64_t *word, size_t size) {
    return (unsigned char *)word + (MSEG__IS_BIG_ENDIAN ? sizeof *word - size : 0);
}

typedef struct value_access {
    mseg_segment segment;
    mseg_path path;
    size_t position;
    bool plain, indexed, writing;
} value_access;

/* Each passes a value, as its bit pattern, through the accessor that the line asks for. */
#define ACCESSOR(name, type)                                                                     \
    static mseg_status get_##name(const value_access *a, type *value) {                          \
        if (a->plain && a->indexed) return mseg_get_##name##_at(a->segment, a->position, value); \
        if (a->plain) return mseg_get_##name(a->segment, a->position, value);                    \
        if (a->indexed)                                                                          \
            return mseg_path_get_##name##_at(a->segment, a->position, &a->path, value);          \
        return mseg_path_get_##name(a->segment, a->position, &a->path, NULL, 0, value);          \
    }                                                                                            \
    static mseg_status set_##name(const value_access *a, type value) {                           \
        if (a->plain && a->indexed) return mseg_set_##name##_at(a->segment, a->position, value); \
        if (a->plain) return mseg_set_##name(a->segment, a->position, value);                    \
        if (a->indexed)                                                                          \
            return mseg_path_set_##name##_at(a->segment, a->position, &a->path, value);          \
        return mseg_path_set_##name(a->segment, a->position, &a->path, NULL, 0, value);          \
    }                                                                                            \
    static mseg_status access_##name(const value_access *a, uint64_t *bits) {                    \
        type value;                                                                              \
        memcpy(&value, low_bytes(bits, sizeof value), sizeof value);                             \
        MSEG_TRY(a->writing ? set_##name(a, value) : get_##name(a, &value));                     \
        memcpy(low_bytes(bits, sizeof value), &value, sizeof value);                             \
        return MSEG_OK;                                                                          \
    }
ACCESSOR(i8, int8_t)
ACCESSOR(i16, int16_t)
ACCESSOR(i32, int32_t)
ACCESSOR(i64, int64_t)
ACCESSOR(f32, float)
ACCESSOR(f64, double)

/* An unaligned access in the machine's order is a plain one; any other goes through a layout. */
static mseg_status run_access(replay *r, bool indexed, bool writing) {
    static mseg_status (*const accessors[])(const value_access *, uint64_t *) = {
        [MSEG_I8] = access_i8,   [MSEG_I16] = access_i16, [MSEG_I32] = access_i32,
        [MSEG_I64] = access_i64, [MSEG_F32] = access_f32, [MSEG_F64] = access_f64};
    value_access access = {.segment = next_segment(r), .indexed = indexed, .writing = writing};
    const mseg_layout layout = next_access(r);
    access.position = next_number(r);
    access.plain =
        mseg_layout_alignment(layout) == 1 &&
        mseg_layout_order(layout) == (MSEG__IS_BIG_ENDIAN ? MSEG_BIG_ENDIAN : MSEG_LITTLE_ENDIAN);
    uint64_t bits = writing ? next_bits(r, mseg_layout_size(layout)) : 0;
    MSEG_TRY(mseg_layout_path(layout, "", &access.path));
    MSEG_TRY(accessors[mseg_layout_kind(layout)](&access, &bits));
    return writing ? MSEG_OK : say_bits(r, bits, mseg_layout_size(layout));
}

static mseg_status run_get(replay *r) {
    return run_access(r, false, false);
}

static mseg_status run_set(replay *r) {
    return run_access(r, false, true);
}

static mseg_status run_getat(replay *r) {
    return run_access(r, true, false);
}

static mseg_status run_setat(replay *r) {
    return run_access(r, true, true);
}

enum { SWAP, ADD, AND, OR, XOR, CMPXCHG, CAS };

/* No atomic is little-endian on a big-endian machine. There the replayer reverses the values
 * itself, and makes a sum in two steps. */
static uint64_t in_order(uint64_t bits, size_t size, bool reversed) {
    return reversed ? mseg__reversed(bits, size) : bits;
}

#define ATOMIC(name, type, unsigned_type, reversed)                                             \
    static type next_##name(replay *r) {                                                        \
        return (type)in_order(next_bits(r, sizeof(type)), sizeof(type), reversed);              \
    }                                                                                           \
    static mseg_status add_##name(mseg_segment s, size_t offset, type value, type *old) {       \
        if (!(reversed)) return mseg_atomic_add_##name(s, offset, value, old);                  \
        MSEG_TRY(mseg_atomic_or_##name(s, offset, 0, old));                                     \
        const uint64_t sum = mseg__reversed_sum((uint64_t)*old, (uint64_t)value, sizeof(type)); \
        return mseg_atomic_store_##name(s, offset, (type)sum);                                  \
    }                                                                                           \
    static mseg_status atomic_##name(replay *r, mseg_segment s, size_t offset) {                \
        const size_t verb = next_choice(r, "swap add and or xor cmpxchg cas");                  \
        const type expected = verb >= CMPXCHG ? next_##name(r) : 0;                             \
        const type value = next_##name(r);                                                      \
        type old = 0;                                                                           \
        bool was_set = false;                                                                   \
        switch (verb) {                                                                         \
        case SWAP: MSEG_TRY(mseg_atomic_swap_##name(s, offset, value, &old)); break;            \
        case ADD: MSEG_TRY(add_##name(s, offset, value, &old)); break;                          \
        case AND: MSEG_TRY(mseg_atomic_and_##name(s, offset, value, &old)); break;              \
        case OR: MSEG_TRY(mseg_atomic_or_##name(s, offset, value, &old)); break;                \
        case XOR: MSEG_TRY(mseg_atomic_xor_##name(s, offset, value, &old)); break;              \
        case CMPXCHG:                                                                           \
            MSEG_TRY(mseg_atomic_compare_exchange_##name(s, offset, expected, value, &old));    \
            break;                                                                              \
        default:                                                                                \
            MSEG_TRY(mseg_atomic_compare_and_set_##name(s, offset, expected, value, &was_set)); \
            return say_number(r, was_set);                                                      \
        }                                                                                       \
        return say_bits(r, in_order((unsigned_type)old, sizeof old, reversed), sizeof old);     \
    }
ATOMIC(i32, int32_t, uint32_t, MSEG__IS_BIG_ENDIAN)
ATOMIC(i64, int64_t, uint64_t, MSEG__IS_BIG_ENDIAN)
ATOMIC(u32_be, uint32_t, uint32_t, false)
ATOMIC(u64_be, uint64_t, uint64_t, false)

static mseg_status run_atomic(replay *r) {
    static mseg_status (*const atomics[2][2])(replay *, mseg_segment, size_t) = {
        {atomic_i32, atomic_u32_be}, {atomic_i64, atomic_u64_be}};
    const mseg_segment segment = next_segment(r);
    const size_t type = next_choice(r, "i32 i64");
    const size_t order = next_choice(r, "le be");
    return atomics[type][order](r, segment, next_number(r));
}

const operation value_operations[] = {
    {"get", run_get},     {"set", run_set},       {"getat", run_getat},
    {"setat", run_setat}, {"atomic", run_atomic}, {NULL, NULL},
};
