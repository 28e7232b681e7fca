#include "forest.h"

#include <stdlib.h>

struct node {
    node *parent, *first, *next;
    const char *label;
};

struct tree {
    int references, leaf_count;
    node *root;
    tree *adopted;
    leaf *leaves;
    const char *name;
};

static int alive;

static node *node_new(node *parent, const char *label) {
    node *const made = malloc(sizeof *made);
    if (!made) abort();
    *made = (node){parent, NULL, parent ? parent->first : NULL, label};
    return made;
}

static void node_free(node *it) {
    for (node *child = it->first, *next; child; child = next) {
        next = child->next;
        node_free(child);
    }
    free(it);
}

static int node_count(const node *it) {
    int count = 1;
    for (const node *child = it->first; child; child = child->next) count += node_count(child);
    return count;
}

tree *tree_new(const char *name) {
    tree *const made = malloc(sizeof *made);
    if (!made) abort();
    *made = (tree){.references = 1, .root = node_new(NULL, "root"), .name = name};
    alive++;
    return made;
}

tree *tree_ref(tree *it) {
    it->references++;
    return it;
}

void tree_unref(tree *it) {
    if (--it->references > 0) return;
    if (it->adopted) tree_unref(it->adopted);
    node_free(it->root);
    free(it->leaves);
    free(it);
    alive--;
}

const char *tree_name(const tree *it) {
    return it->name;
}

int tree_initial(const tree *it) {
    return it->name[0];
}

void tree_adopt(tree *parent, tree *child) {
    parent->adopted = child;
}

tree *tree_adopted(const tree *parent) {
    return parent->adopted;
}

node *tree_root(tree *it) {
    return it->root;
}

int tree_size(const tree *it) {
    return node_count(it->root);
}

node *node_add(node *parent, const char *label) {
    parent->first = node_new(parent, label);
    return parent->first;
}

node *node_child(node *parent, int index) {
    node *child = parent->first;
    while (child && index-- > 0) child = child->next;
    return child;
}

const char *node_label(const node *it) {
    return it->label;
}

void node_remove(node *it) {
    node **link = &it->parent->first;
    while (*link != it) link = &(*link)->next;
    *link = it->next;
    node_free(it);
}

void tree_add_leaf(tree *it, int weight) {
    leaf *const leaves = realloc(it->leaves, (size_t)(it->leaf_count + 1) * sizeof(leaf));
    if (!leaves) abort();
    leaves[it->leaf_count++] = (leaf){weight, NULL};
    it->leaves = leaves;
}

leaf *tree_leaf(tree *it, int index) {
    return index < it->leaf_count ? &it->leaves[index] : NULL;
}

int leaf_weight(const leaf *it) {
    return it->weight + (it->twin ? it->twin->weight : 0);
}

leaf *leaf_reset(leaf *it) {
    it->weight = 0;
    return it;
}

leaf *leaf_lightest(unsigned count, const leaf leaves[count]) {
    const leaf *lightest = leaves;
    for (unsigned i = 1; i < count; i++) {
        if (leaves[i].weight < lightest->weight) lightest = &leaves[i];
    }
    return (leaf *)lightest;
}

leaf *leaf_named(const char *name) {
    static leaf only;
    tree_unref(tree_new(name));
    return &only;
}

int initial_of(const char *text) {
    return text[0];
}

int sum_of_four(const int *values) {
    return values[0] + values[1] + values[2] + values[3];
}

int trees_alive(void) {
    return alive;
}
