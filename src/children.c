/* Arenas that end with their parent. A whole family is confined to one thread.
 *
 * An ending has two steps. First every descendant's lifetime is ended, which runs none of the
 * caller's code. Then, before the parent's own cleanups, the descendants are freed, the deepest
 * and youngest first. One that is still in use leaves the tree and holds its parent instead, so a
 * parent's memory outlasts its children's. No step recurses, however deep the family is. */
#include "core.h"

typedef struct family {
    mseg__family head;
    mseg__arena_state *state;
    struct family *parent, *youngest_child, *older, *younger;
    bool holds_parent; /* and has left its parent's children */
} family;

static family *family_of(const mseg__arena_state *state) {
    return (family *)state->family;
}

static uint64_t own_stamp(const family *member) {
    return MSEG__PEEK(member->state->head.self.stamp);
}

static bool has_ended(const family *member) {
    return !(own_stamp(member) & MSEG__FIELD);
}

/* ---- A walk that visits children before their parent, and ends at the root ---- */

typedef enum walk_kind { BELOW_OPEN_ONES, BELOW_ALL } walk_kind;

static family *deepest_from(family *member, walk_kind kind) {
    while (member->youngest_child && (kind == BELOW_ALL || !has_ended(member))) {
        member = member->youngest_child;
    }
    return member;
}

static family *first_below(family *root, walk_kind kind) {
    return root->youngest_child ? deepest_from(root->youngest_child, kind) : root;
}

static family *next_after(const family *member, walk_kind kind) {
    return member->older ? deepest_from(member->older, kind) : member->parent;
}

/* ---- What the core calls ---- */

/* One that has ended and is still in the tree is retired, or is running its cleanups. */
static bool is_in_use(const family *member) {
    return member->state->head.holds || has_ended(member);
}

static bool are_children_busy(mseg__arena_state *state, mseg__ending ending) {
    family *const root = family_of(state);
    for (const family *member = first_below(root, BELOW_OPEN_ONES); member != root;
         member = next_after(member, BELOW_OPEN_ONES)) {
        if (own_stamp(member) & MSEG__RESETTING) return true;
        if (ending != MSEG__RETIRE && is_in_use(member)) return true;
    }
    return false;
}

static void leave_siblings(const family *member) {
    if (member->older) member->older->younger = member->younger;
    *(member->younger ? &member->younger->older : &member->parent->youngest_child) = member->older;
}

static void stop_children(mseg__arena_state *state, const char *origin) {
    family *const root = family_of(state);
    for (family *member = first_below(root, BELOW_OPEN_ONES), *next; member != root;
         member = next) {
        next = next_after(member, BELOW_OPEN_ONES);
        if (!has_ended(member) && mseg__retire_unfreed(member->state, origin)) continue;
        leave_siblings(member);
        member->holds_parent = true;
        member->parent->state->head.holds++;
    }
}

static mseg_status finish_children(mseg__arena_state *state) {
    family *const root = family_of(state);
    mseg_status status = MSEG_OK;
    for (family *member = first_below(root, BELOW_ALL), *next; member != root; member = next) {
        next = next_after(member, BELOW_ALL);
        const mseg_status finished = mseg__finish(&member->state->head);
        if (finished != MSEG_OK) status = finished;
    }
    return status;
}

static mseg__arena_head *leave_family(mseg__arena_state *state) {
    const family member = *family_of(state);
    mseg__os_free(state->family);
    state->family = NULL;
    if (!member.holds_parent) {
        if (member.parent) leave_siblings(&member);
        return NULL;
    }
    mseg__arena_head *const parent = &member.parent->state->head;
    return --parent->holds == MSEG__RETIRED ? parent : NULL;
}

/* ---- Opening ---- */

/* NULL if there is no memory. */
static family *need_family(mseg__arena_state *state) {
    if (state->family) return family_of(state);
    family *const member = mseg__os_allocate(sizeof *member, _Alignof(family), false);
    if (!member) return NULL;
    *member =
        (family){{are_children_busy, stop_children, finish_children, leave_family}, .state = state};
    state->family = &member->head;
    state->plain = false;
    return member;
}

static mseg_status open_below(mseg__arena_state *above, const char *origin,
                              mseg_arena_options options, mseg_arena *child) {
    if (above->shared || options.shared) return MSEG_ERR_UNSUPPORTED;
    family *const parent = need_family(above);
    if (!parent) return MSEG_ERR_MEMORY;
    options.debug |= above->debug;
    if (!options.backing.allocate && !options.backing.free) options.backing = above->backing;
    MSEG_TRY(mseg__open(origin, &options, child));

    mseg__arena_state *const state = mseg__state_of(child->cell_);
    family *const member = need_family(state);
    if (!member) {
        (void)mseg_arena_close(*child);
        return MSEG_ERR_MEMORY;
    }
    const size_t left = above->head.budget - above->head.used;
    if (above->head.budget != SIZE_MAX && left < state->head.budget) state->head.budget = left;
    member->parent = parent;
    member->older = parent->youngest_child;
    if (member->older) member->older->younger = member;
    parent->youngest_child = member;
    return MSEG_OK;
}

mseg_status mseg__open_child(const char *origin, mseg_arena parent,
                             const mseg_arena_options *options, mseg_arena *child) {
    if (!child) return MSEG_ERR_ARGUMENT;
    mseg__os_probe_stack(MSEG__STACK_FOR_NESTED_OPERATION);
    mseg_status status = mseg__hold(parent.cell_, parent.key_);
    if (status == MSEG_OK) {
        status = open_below(mseg__state_of(parent.cell_), origin,
                            options ? *options : (mseg_arena_options){0}, child);
        (void)mseg__unhold(parent.cell_, parent.key_);
    }
    if (status != MSEG_OK) *child = (mseg_arena){0, NULL};
    return status;
}

mseg_status mseg_arena_open_child(mseg_arena parent, const mseg_arena_options *options,
                                  mseg_arena *child) {
    return mseg__open_child(NULL, parent, options, child);
}
