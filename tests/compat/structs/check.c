/* Builds each generated type member by member, and compares that layout and the described one with
 * the compiler's sizes and offsets. */
#include "facts.h"

static mseg_status build_type(mseg_arena arena, const type_facts *type, const mseg_layout *earlier,
                              mseg_layout *layout) {
    mseg_member members[MOST_MEMBERS] = {{0}};
    for (size_t i = 0; i < type->member_count; i++) {
        const member_facts *const facts = &type->members[i];
        mseg_layout part = facts->kind == MSEG_STRUCT
                               ? earlier[facts->nested]
                               : mseg_layout_value(facts->kind, MSEG_NATIVE_ORDER);
        for (size_t j = 3; j-- > 0;) {
            if (facts->counts[j])
                MSEG_TRY(mseg_layout_sequence(arena, part, facts->counts[j], &part));
        }
        members[i] = (mseg_member){facts->name, part};
    }
    return (type->is_union ? mseg_layout_union : mseg_layout_struct)(arena, members,
                                                                     type->member_count, layout);
}

static bool has_elements(mseg_layout layout, const member_facts *facts) {
    for (const size_t *count = facts->counts; *count; count++) {
        mseg_member element;
        size_t offset;
        if (mseg_layout_count(layout) != *count ||
            mseg_layout_member(layout, 0, &element, &offset) != MSEG_OK)
            return false;
        layout = element.layout;
    }
    const bool is_union = facts->kind == MSEG_STRUCT && types[facts->nested].is_union;
    return mseg_layout_kind(layout) == (is_union ? MSEG_UNION : facts->kind);
}

static bool agrees(mseg_layout layout, const type_facts *type) {
    for (size_t i = 0; i < type->member_count; i++) {
        const member_facts *const facts = &type->members[i];
        mseg_path path;
        size_t offset;
        if (mseg_layout_path(layout, facts->name, &path) != MSEG_OK ||
            mseg_path_offset(&path, NULL, 0, &offset) != MSEG_OK || offset != facts->offset ||
            mseg_layout_size(mseg_path_layout(&path)) != facts->size ||
            !has_elements(mseg_path_layout(&path), facts)) {
            return false;
        }
    }
    return mseg_layout_size(layout) == type->size &&
           mseg_layout_alignment(layout) == type->alignment &&
           mseg_layout_count(layout) == type->member_count;
}

/* The index of the first type on which memseg and the compiler differ, or `type_count`. */
size_t first_disagreement(void) {
    const mseg_arena arena = mseg_arena_global();
    mseg_segment memory;
    if (mseg_allocate_array(arena, type_count, sizeof(mseg_layout), _Alignof(mseg_layout),
                            &memory) != MSEG_OK)
        return 0;
    mseg_layout *const built = mseg_address(memory);
    for (size_t i = 0; i < type_count; i++) {
        mseg_layout described;
        if (build_type(arena, &types[i], built, &built[i]) != MSEG_OK ||
            !agrees(built[i], &types[i]) ||
            mseg_layout_of(types[i].description, &described) != MSEG_OK ||
            !agrees(described, &types[i])) {
            return i;
        }
    }
    return type_count;
}

#ifdef __wasm__
size_t type_size(size_t type) {
    return types[type].size;
}

size_t type_alignment(size_t type) {
    return types[type].alignment;
}

size_t member_offset(size_t type, size_t member) {
    return types[type].members[member].offset;
}
#else
#include <stdio.h>

int main(void) {
    printf("%zu\n", first_disagreement());
    return 0;
}
#endif
