/* Finding a member by its name. A group that was built with many members has a hash table behind
 * its parts, whose slots hold a member's index plus one, or 0. Any other group is searched. */
#include "layout_parts.h"

enum { MOST_WITHOUT_TABLE = 16 };

size_t mseg__name_slots(size_t count) {
    return count > MOST_WITHOUT_TABLE ? mseg__product(count, 2) : 0;
}

static bool is_named(const char *candidate, const char *name, size_t length) {
    return candidate && strncmp(candidate, name, length) == 0 && !candidate[length];
}

/* The slot that holds this name, or the empty one where it would go. */
static size_t slot_for(const mseg__part *parts, size_t count, const char *name, size_t length) {
    const size_t *const slots = (const size_t *)(parts + count);
    const size_t slot_count = mseg__name_slots(count);
    uint32_t hash = 0;
    for (size_t i = 0; i < length; i++) {
        hash = (hash ^ (unsigned char)name[i]) * UINT32_C(0x9e3779b1);
        hash ^= hash >> 15;
    }
    size_t slot = hash % slot_count;
    while (slots[slot] && !is_named(parts[slots[slot] - 1].member.name, name, length)) {
        slot = (slot + 1) % slot_count;
    }
    return slot;
}

void mseg__index_names(mseg__part *parts, size_t count) {
    size_t *const slots = (size_t *)(parts + count);
    if (!mseg__name_slots(count)) return;
    memset(slots, 0, mseg__name_slots(count) * sizeof *slots);
    /* Last first, so that of two members with one name the earlier is found. */
    for (size_t i = count; i > 0; i--) {
        const char *const name = parts[i - 1].member.name;
        if (name) slots[slot_for(parts, count, name, strlen(name))] = i;
    }
}

size_t mseg__find_name(const mseg_layout *group, const char *name, size_t length) {
    if (group->source_ == MSEG__BUILT && mseg__name_slots(group->count_)) {
        const mseg__part *const parts = group->parts_;
        const size_t *const slots = (const size_t *)(parts + group->count_);
        return slots[slot_for(parts, group->count_, name, length)] - 1;
    }
    for (size_t i = 0; i < group->count_; i++) {
        if (is_named(mseg__name_of(group, i), name, length)) return i;
    }
    return SIZE_MAX;
}
