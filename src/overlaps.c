/* Finding a borrow that overlaps another, in time that grows with the logarithm of their number.
 *
 * A set of loans is a treap: a search tree by where each region starts, kept shallow by being a
 * heap on a hash as well. Each node also knows the region below it that ends last, which tells a
 * search which side to take. Regions are placed on one line, storage after storage. */
#include "core.h"

static uintptr_t start_of(const mseg__loan_state *loan) {
    return loan->region.address_;
}

static uintptr_t end_of(const mseg__loan_state *loan) {
    return loan->region.address_ + loan->region.size_;
}

/* Whether a place in the storage of `a` comes before a place in that of `b`. */
static bool is_before(const mseg__loan_state *a, uintptr_t in_a, const mseg__loan_state *b,
                      uintptr_t in_b) {
    const mseg_segment *const x = &a->region;
    const mseg_segment *const y = &b->region;
    if (x->host_ != y->host_) return (uintptr_t)x->host_ < (uintptr_t)y->host_;
    if (x->storage_ != y->storage_) return (uintptr_t)x->storage_ < (uintptr_t)y->storage_;
    return in_a < in_b;
}

static bool starts_before_end(const mseg__loan_state *a, const mseg__loan_state *b) {
    return is_before(a, start_of(a), b, end_of(b));
}

bool mseg__overlaps_any(const mseg__loan_state *set, const mseg__loan_state *loan) {
    while (set && !(starts_before_end(loan, set) && starts_before_end(set, loan))) {
        const mseg__loan_state *const left = set->children[0];
        set = left && starts_before_end(loan, left->last_to_end) ? left : set->children[1];
    }
    return set != NULL;
}

/* The child of `node` under which `loan` belongs. Equal starts go by the loans' own addresses. */
static size_t side_for(const mseg__loan_state *node, const mseg__loan_state *loan) {
    if (start_of(node) == start_of(loan)) {
        return is_before(node, (uintptr_t)node, loan, (uintptr_t)loan);
    }
    return is_before(node, start_of(node), loan, start_of(loan));
}

static uint32_t priority_of(const mseg__loan_state *loan) {
    uint32_t hash = (uint32_t)((uintptr_t)loan >> 4);
    for (int round = 0; round < 3; round++) hash = (hash ^ hash >> 15) * UINT32_C(0x9e3779b1);
    return hash;
}

static mseg__loan_state *with_child(mseg__loan_state *node, size_t side, mseg__loan_state *child) {
    const mseg__loan_state *last = node;
    node->children[side] = child;
    for (size_t i = 0; i < 2; i++) {
        const mseg__loan_state *const other =
            node->children[i] ? node->children[i]->last_to_end : last;
        if (is_before(last, end_of(last), other, end_of(other))) last = other;
    }
    node->last_to_end = last;
    return node;
}

/* NOLINTBEGIN(misc-no-recursion): as deep as the tree, which is shallow. */
mseg__loan_state *mseg__with_loan(mseg__loan_state *set, mseg__loan_state *loan) {
    if (!set) {
        loan->children[0] = loan->children[1] = NULL;
        loan->last_to_end = loan;
        return loan;
    }
    const size_t side = side_for(set, loan);
    mseg__loan_state *const child = mseg__with_loan(set->children[side], loan);
    if (priority_of(child) <= priority_of(set)) return with_child(set, side, child);
    return with_child(child, !side, with_child(set, side, child->children[!side]));
}

static mseg__loan_state *joined(mseg__loan_state *left, mseg__loan_state *right) {
    if (!left || !right) return left ? left : right;
    if (priority_of(left) > priority_of(right)) {
        return with_child(left, 1, joined(left->children[1], right));
    }
    return with_child(right, 0, joined(left, right->children[0]));
}

mseg__loan_state *mseg__without_loan(mseg__loan_state *set, const mseg__loan_state *loan) {
    if (set == loan) return joined(set->children[0], set->children[1]);
    const size_t side = side_for(set, loan);
    return with_child(set, side, mseg__without_loan(set->children[side], loan));
}
/* NOLINTEND(misc-no-recursion) */
