// Random calls of forest.c, stale ones included, against a model of what each must give.
import assert from 'node:assert/strict';

/** One of JavaScript's values, and the model's object that it stands for. */
const pair = (value, object) => ({ value, object });

export class Forest {
  trees = [];
  nodes = [];
  leaves = [];
  /** How often each step has given its result, and how often it was refused. */
  outcomes = new Map();
  #count = 0;

  /** `random(n)` gives a number below n. With notes, a tree's handles are its references. */
  constructor(api, random, hasNotes) {
    Object.assign(this, { api, random, hasNotes });
  }

  pick(list) {
    return list.at(-1 - this.random(Math.min(list.length, this.random(4) ? 6 : 60)));
  }

  /** Some texts are long, so that scans for kept strings are due often. */
  text() {
    const size = this.random(8) ? this.random(30) : this.random(6000);
    return `${this.#count++}é`.padEnd(size, 'abc');
  }

  /**
   * Makes a call that uses some objects. It must be `closed` if one of them is dead. It may be if a note
   * has closed the handle, or if C may have moved the object. Otherwise `check` is given its result.
   */
  attempt(name, used, call, check = () => {}) {
    const mustFail = used.some(({ object }) => object.isDead);
    const mayFail = used.some(({ value, object, version }) =>
      version === undefined ? this.hasNotes && !value.isAlive : version !== object.leaves.length,
    );
    let result;
    let outcome = name;
    try {
      result = call(...used.map(({ value }) => value));
    } catch (error) {
      if (error.code !== 'closed' || !(mustFail || mayFail)) throw error;
      outcome += ' refused';
    }
    this.outcomes.set(outcome, (this.outcomes.get(outcome) ?? 0) + 1);
    if (outcome !== name) return;
    assert.ok(!mustFail, `${name} has used an object that C had freed`);
    check(result);
  }

  release(tree) {
    if (--tree.references > 0) return;
    tree.isDead = true;
    kill(tree.root);
    if (tree.adopted) this.release(tree.adopted);
  }

  /** Whether the caller may give up a reference through this handle. Doing so with none is a fault in C too. */
  mayRelease({ value, object }) {
    if (object.isDead || !value.isAlive) return true;
    return this.hasNotes ? /owned/.test(`${value}`) : object.ours > 0;
  }

  run(count) {
    const names = Object.keys(STEPS);
    for (let i = 0; i < count; i++) {
      const [tree, node, leaf] = [this.trees, this.nodes, this.leaves].map((it) => this.pick(it));
      const name = leaf || i > 20 ? names[this.random(names.length)] : names[i % names.length];
      if (tree || name === 'make') STEPS[name](this, this.api, { tree, node, leaf });
    }
    for (const tree of this.trees)
      while (tree.object.ours > 0 && tree.value.isAlive && this.mayRelease(tree))
        STEPS.unref(this, this.api, { tree });
    assert.equal(this.api.trees_alive(), 0);
  }
}

function kill(node) {
  node.isDead = true;
  node.children.forEach(kill);
}

const sizeOf = ({ children }) => children.reduce((sum, child) => sum + sizeOf(child), 1);
const equalTo = (expected) => (result) => assert.equal(result, expected);

/** Checks a pointer that may be NULL, and remembers it. */
const addTo = (list, object, more) => (value) => {
  assert.equal(value === null, !object);
  if (object) list.push({ ...pair(value, object), ...more });
};

const STEPS = {
  make(world, api) {
    const name = world.text();
    const root = { label: 'root', children: [] };
    const tree = { name, root, id: world.trees.length, references: 1, ours: 1, leaves: [] };
    world.attempt('make', [], () => api.tree_new(name), addTo(world.trees, tree));
  },
  ref: (world, api, { tree }) =>
    world.attempt('ref', [tree], api.tree_ref, (value) => {
      tree.object.references++;
      tree.object.ours++;
      world.trees.push(pair(value, tree.object));
    }),
  name: (world, api, { tree }) =>
    world.attempt('name', [tree], api.tree_name, equalTo(tree.object.name)),
  initial: (world, api, { tree }) =>
    world.attempt('initial', [tree], api.tree_initial, equalTo(tree.object.name.charCodeAt(0))),
  root: (world, api, { tree }) =>
    world.attempt('root', [tree], api.tree_root, addTo(world.nodes, tree.object.root)),
  size: (world, api, { tree }) =>
    world.attempt('size', [tree], api.tree_size, equalTo(sizeOf(tree.object.root))),
  add(world, api, { node }) {
    const child = { label: world.text(), children: [], parent: node?.object };
    if (!node) return;
    world.attempt(
      'add',
      [node],
      (it) => api.node_add(it, child.label),
      (value) => {
        node.object.children.unshift(child);
        world.nodes.push(pair(value, child));
      },
    );
  },
  child(world, api, { node }) {
    const index = world.random(2);
    if (!node) return;
    const check = addTo(world.nodes, node.object.children[index]);
    world.attempt('child', [node], (it) => api.node_child(it, index), check);
  },
  label: (world, api, { node }) =>
    node && world.attempt('label', [node], api.node_label, equalTo(node.object.label)),
  addLeaf(world, api, { tree }) {
    const weight = world.random(1000);
    const add = (it) => api.tree_add_leaf(it, weight);
    world.attempt('addLeaf', [tree], add, () => tree.object.leaves.push(weight));
  },
  leaf(world, api, { tree }) {
    const { leaves } = tree.object;
    const index = world.random(leaves.length + 1);
    const more = { index, version: leaves.length, through: tree.value };
    const check = addTo(world.leaves, index < leaves.length && tree.object, more);
    world.attempt('leaf', [tree], (it) => api.tree_leaf(it, index), check);
  },
  weight(world, api, { leaf }) {
    if (!leaf) return;
    // With notes a leaf also ends with the reference that it was found through.
    if (world.hasNotes && !leaf.through.isAlive) leaf.version = -1;
    const read = world.random(2) ? api.leaf_weight : (it) => it.weight;
    world.attempt('weight', [leaf], read, equalTo(leaf.object.leaves[leaf.index]));
  },
  remove(world, api, { node }) {
    const parent = node?.object.parent;
    if (!parent) return;
    world.attempt('remove', [node], api.node_remove, () => {
      parent.children.splice(parent.children.indexOf(node.object), 1);
      kill(node.object);
    });
  },
  adopt(world, api, { tree }) {
    const child = world.pick(world.trees);
    if (tree.object.adopted || child.object.id <= tree.object.id || !world.mayRelease(child))
      return;
    world.attempt('adopt', [tree, child], api.tree_adopt, () => {
      tree.object.adopted = child.object;
      child.object.ours--;
      // A note says that it was consumed, so all that was found within it has been closed.
      for (const leaf of world.hasNotes ? world.leaves : [])
        if (leaf.object === child.object) leaf.version = -1;
    });
  },
  adopted: (world, api, { tree }) =>
    world.attempt('adopted', [tree], api.tree_adopted, addTo(world.trees, tree.object.adopted)),
  unref(world, api, { tree }) {
    if (!world.mayRelease(tree)) return;
    const unref = world.hasNotes && world.random(2) ? (it) => it.close() : api.tree_unref;
    world.attempt('unref', [tree], unref, () => {
      tree.object.ours--;
      world.release(tree.object);
    });
  },
};

export const STEP_NAMES = Object.keys(STEPS);
