/* Trees that count their references, take each other over, move their leaves, and keep their names.
 */
#ifndef FOREST_H
#define FOREST_H

typedef struct tree tree;
typedef struct node node;

typedef struct leaf {
    int weight;
    struct leaf *twin;
} leaf;

tree *tree_new(const char *name);
tree *tree_ref(tree *it);
void tree_unref(tree *it);
const char *tree_name(const tree *it);
int tree_initial(const tree *it);

/* The parent takes over one reference to the child. It has at most one child. */
void tree_adopt(tree *parent, tree *child);
tree *tree_adopted(const tree *parent);

node *tree_root(tree *it);
int tree_size(const tree *it);
node *node_add(node *parent, const char *label);
node *node_child(node *parent, int index);
const char *node_label(const node *it);
/* Frees a node that is no root, and all below it. */
void node_remove(node *it);

/* Adding a leaf may move the others. */
void tree_add_leaf(tree *it, int weight);
leaf *tree_leaf(tree *it, int index);
int leaf_weight(const leaf *it);
leaf *leaf_reset(leaf *it);
leaf *leaf_lightest(unsigned count, const leaf leaves[count]);
leaf *leaf_named(const char *name);

int initial_of(const char *text);
int sum_of_four(const int *values);
int trees_alive(void);

#endif
