// The reference for handles in model.test.js. A handle is a flag, a list of children and a count of
// the calls that use it. Calls stay open across steps, since a step may run inside a callback.
import assert from 'node:assert/strict';
import { c, SegmentError } from 'memseg';
import { bindObjects, Thing } from '../support/objects.js';

const recent = (list, n) =>
  (n % 4 ? list.slice(-4) : list).at(-1 - ((n >> 2) % Math.min(list.length, n % 4 ? 4 : Infinity)));

/** All that ends with a handle or an arena, children first and the newest first. */
const familyOf = (node) =>
  [...new Set([...node.children.toReversed().flatMap(familyOf), node])].filter((it) => !it.isFreed);
const isBusy = (node) => familyOf(node).some(({ calls }) => calls > 0);

export class HandleWorld {
  handles = [];
  arenas = [];
  /** Those that were retired while in use, oldest first. */
  waiting = [];
  outcomes = new Set();
  due = [];

  constructor(rt) {
    this.rt = rt;
    this.api = bindObjects(rt);
    this.keep = this.api.bind('keep', [Thing, c.kept(c.in(c.u8), 0)], c.void);
    this.api.freed();
  }

  /** Runs steps until the list is empty or, inside a call, until one leaves it. */
  run(steps, isInCall = false) {
    for (let step = steps.shift(); step; step = steps.shift()) {
      if (step.operation === 'leave' && isInCall) return;
      const [first, second] = step.choices;
      const chosen = {
        handle: recent(this.handles, first),
        arena: recent(this.arenas, second),
        n: second,
      };
      const { needs = [], plan } = handleOperations[step.operation];
      if (needs.every((name) => chosen[name])) this.#attempt(plan(this, chosen, steps));
      this.compare();
    }
  }

  #attempt({ faults = [], real, model }) {
    const expected = faults.filter(Boolean);
    let result;
    try {
      result = real();
    } catch (error) {
      if (!(error instanceof SegmentError && expected.includes(error.code))) throw error;
      this.outcomes.add(error.code);
      return;
    }
    assert.deepEqual(expected, [], `${real} should have failed`);
    model?.(result);
  }

  /** The fixture traps if an object is freed twice or after its parent, and notes what each kept. */
  compare() {
    const sorted = (notes) => notes.toSorted((a, b) => a - b);
    const freed = this.api.freed();
    // Of several that were waiting for one call, any may go first.
    if (this.hasWaited) assert.deepEqual(sorted(freed), sorted(this.due));
    else assert.deepEqual(freed, this.due);
    [this.due, this.hasWaited] = [[], false];
    for (const { real, isOpen } of this.handles) assert.equal(real.isAlive, isOpen);
  }

  add(real, parent) {
    const handle = { real, id: this.nextId, isOpen: true, children: [], calls: 0, kept: 0 };
    this.handles.push(handle);
    parent?.children.push(handle);
  }

  get nextId() {
    return this.handles.length % 100;
  }

  retire(node) {
    const family = familyOf(node);
    node.isOpen = false;
    if (isBusy(node)) {
      // What a waiting arena owns stays open, for its destructors.
      if (node.id !== undefined) for (const it of family) it.isOpen = false;
      this.waiting.push(node);
      return;
    }
    for (const it of family) {
      Object.assign(it, { isOpen: false, isFreed: true });
      if (it.id !== undefined) this.due.push(it.id + 100 * it.kept);
    }
  }

  finish() {
    for (const node of [...this.arenas, ...this.handles]) node.real[Symbol.dispose]();
    assert.deepEqual([this.rt.exports.count_live(), this.rt.stats().openArenas], [0, 0]);
  }
}

const closed = ({ isOpen }) => !isOpen && 'closed';
const ending = (name, end, mayWait) => ({
  needs: [name],
  plan: (world, { [name]: node }) => ({
    faults: mayWait ? [] : [closed(node), isBusy(node) && 'busy'],
    real: () => end(node.real, world),
    model: () => node.isOpen && world.retire(node),
  }),
});
const dispose = (real) => real[Symbol.dispose]();

export const handleOperations = {
  make: {
    weight: 3,
    plan: (world) => ({
      real: () => world.api.make(world.nextId),
      model: (real) => world.add(real),
    }),
  },
  makeWithin: {
    weight: 4,
    needs: ['handle'],
    plan: (world, { handle }) => ({
      faults: [closed(handle)],
      real: () => world.api.makeIn(world.nextId, handle.real),
      model: (real) => world.add(real, handle),
    }),
  },
  open: {
    plan: (world) => ({
      real: () => world.rt.arena(),
      model: (real) => world.arenas.push({ real, isOpen: true, children: [] }),
    }),
  },
  own: {
    weight: 3,
    needs: ['handle', 'arena'],
    plan: (world, { handle, arena, n }) => ({
      faults: [closed(handle), closed(arena)],
      real: () => arena.real.own(handle.real, n % 3 ? undefined : world.api.consume),
      model: () => arena.children.includes(handle) || arena.children.push(handle),
    }),
  },
  keep: {
    needs: ['handle'],
    plan: (world, { handle, n }) => ({
      faults: [closed(handle)],
      real: () => world.keep(handle.real, Uint8Array.of(n)),
      model: () => Object.assign(handle, { kept: n & 255 }),
    }),
  },
  enter: {
    weight: 2,
    needs: ['handle'],
    plan: (world, { handle }, steps) => ({
      faults: [closed(handle)],
      real: () =>
        world.api.during(handle.real, () => {
          handle.calls++;
          world.run(steps, true);
        }),
      model() {
        handle.calls--;
        for (const node of world.waiting.splice(0)) {
          if (isBusy(node)) world.waiting.push(node);
          else world.retire(node);
          world.hasWaited = true;
          world.outcomes.add('waited');
        }
      },
    }),
  },
  leave: { weight: 3, plan: () => ({ real() {} }) },
  close: ending('handle', (real) => real.close()),
  consume: ending('handle', (real, { api }) => api.consume(real)),
  dispose: ending('handle', dispose, true),
  closeArena: ending('arena', (real) => real.close()),
  disposeArena: ending('arena', dispose, true),
};
