// The reference for model.test.js. A segment is a part of an array and a lifetime that is a flag.
import assert from 'node:assert/strict';
import { Segment, SegmentError } from 'memseg';
import { grow, ramp, types } from '../support/values.js';

const sizes = [0, 1, 8, 8, 16, 24, 40, 64, 700, 5000, 20_000, 70_000];
const choose = (list, n) => list[n % list.length];
/** Prefers the newest few, which are the likeliest to be alive. */
const recent = (list, n) => choose(n % 4 ? list.slice(-3) : list, n >> 2);
const newLife = (arena) => ({ arena, alive: true, holds: 0, liveBytes: 0, cleanups: [] });

const overlap = (a, b) =>
  a.buffer === b.buffer &&
  Math.max(a.byteOffset, b.byteOffset) < Math.min(a.byteOffset + a.length, b.byteOffset + b.length);

/** The faults of an access to `size` bytes at `offset`. */
const faultsOf = ({ life, bytes, readOnly }, writing, offset = 0, size = 0) => [
  !life.alive && 'closed',
  writing && readOnly && 'readonly',
  offset + size > bytes.length && 'bounds',
];

export class World {
  arenas = [];
  segments = [];
  borrows = [];
  /** Lifetimes whose memory is not yet freed. */
  lives = new Set();
  cleanupCount = 0;
  ran = [];
  due = [];

  constructor(rt, debug) {
    Object.assign(this, { rt, debug });
    this.run('open', [1, 1]);
    this.run('allocate', [0, 5, 0]);
  }

  /** Gives the step's outcome: 'ok', 'skipped' or an error's code. */
  run(name, choices) {
    const step = operations[name].plan(this, ...choices);
    const outcome = step ? this.#attempt(name, step) : 'skipped';
    const liveBytes = [...this.lives].reduce((sum, life) => sum + life.liveBytes, 0);
    assert.deepEqual(this.rt.stats(), { liveBytes, openArenas: this.lives.size });
    assert.deepEqual(this.ran, this.due);
    return outcome;
  }

  /** Where several faults apply at once, any of them is right. */
  #attempt(name, { faults = [], real, model }) {
    const expected = faults.filter(Boolean);
    let result;
    try {
      result = real();
    } catch (error) {
      if (error instanceof SegmentError && expected.includes(error.code)) return error.code;
      throw error;
    }
    assert.deepEqual(expected, [], `${name} should have failed`);
    model?.(result);
    return 'ok';
  }

  /** Whether an access would make the program incorrect, so that its bytes are not defined. */
  conflicts(bytes, writing) {
    return this.borrows.some((held) => (writing || held.writing) && overlap(held.bytes, bytes));
  }

  begin(arena) {
    arena.life = newLife(arena);
    this.lives.add(arena.life);
  }

  freeIfDone(life) {
    if (life.alive || life.holds) return;
    this.lives.delete(life);
    this.due.push(...life.cleanups.reverse());
  }

  finish() {
    while (this.borrows.length) this.run('release', [0]);
    for (const { real, life, bytes } of this.segments) {
      assert.equal(real.isAlive, life.alive);
      if (life.alive) assert.deepEqual(real.copyOut(), bytes);
    }
    for (const { real } of this.arenas) real[Symbol.dispose]();
    assert.deepEqual(this.rt.stats(), { liveBytes: 0, openArenas: 0 });
    assert.equal(this.ran.length, this.cleanupCount);
  }
}

/** A step that allocates a segment with these bytes. */
function allocation(world, arena, bytes, alignment, real, faults = []) {
  const { life, budget } = arena;
  return {
    faults: [
      ...faults,
      !life.alive && 'closed',
      life.liveBytes + bytes.length > budget && 'memory',
    ],
    real,
    model(segment) {
      assert.equal(segment.address % alignment, 0);
      life.liveBytes += bytes.length;
      world.segments.push({ real: segment, life, bytes, readOnly: false });
    },
  };
}

const ending = (method) => (world, a) => {
  const arena = recent(world.arenas, a);
  const { life } = arena;
  return {
    faults: [
      !life.alive && 'closed',
      method !== 'retire' && life.holds && 'busy',
      method === 'reset' && arena.shared && 'unsupported',
    ],
    real: () => arena.real[method](),
    model() {
      life.alive = false;
      world.freeIfDone(life);
      if (method === 'reset') world.begin(arena);
    },
  };
};

/** A step on one value; `plan` gets the segment, the type, the offset and the model's bytes. */
const single = (writing, plan) => (world, s, t, o, value) => {
  const segment = recent(world.segments, s);
  const type = choose(types, t);
  const size = type.Type.BYTES_PER_ELEMENT;
  const offset = o % (segment.bytes.length + 2);
  const bytes = segment.bytes.subarray(offset, offset + size);
  if (world.conflicts(bytes, writing)) return null;
  const faults = faultsOf(segment, writing, offset, size);
  return { faults, ...plan(segment.real, type, offset, bytes, value) };
};

const plans = {
  open(world, s, b) {
    const options = { shared: s % 4 === 0, budget: b % 3 ? Infinity : b };
    return {
      real: () => world.rt.arena(options),
      model(real) {
        world.arenas.push({ real, ...options });
        world.begin(world.arenas.at(-1));
      },
    };
  },
  close: ending('close'),
  retire: ending('retire'),
  reset: ending('reset'),
  grow: (world) => ({ real: () => grow(world.rt) }),
  defer(world, a) {
    const { real, life, shared } = recent(world.arenas, a);
    const id = world.cleanupCount;
    return {
      faults: [!life.alive && 'closed', shared && 'unsupported'],
      real: () => real.defer(() => world.ran.push(id)),
      model: () => life.cleanups.push(world.cleanupCount++),
    };
  },
  allocate(world, a, s, shift) {
    const arena = recent(world.arenas, a);
    const [size, alignment] = [choose(sizes, s), 2 ** (shift % 13)];
    const real = () => arena.real.allocate(size, alignment);
    return allocation(world, arena, new Uint8Array(size), alignment, real);
  },
  copyIn(world, a, s) {
    const [arena, from] = [recent(world.arenas, a), recent(world.segments, s)];
    if (world.conflicts(from.bytes, false)) return null;
    const real = () => arena.real.copyIn(from.real);
    return allocation(world, arena, from.bytes.slice(), 16, real, faultsOf(from, false));
  },
  heap(world, s, kind) {
    const size = choose(sizes, s);
    const Buffer = kind % 2 ? ArrayBuffer : SharedArrayBuffer;
    const buffer = new Buffer(size, kind & 2 ? { maxByteLength: size + 8 } : {});
    return {
      real: () => Segment.of(buffer),
      model: (real) => world.segments.push({ real, life: newLife(), bytes: new Uint8Array(size) }),
    };
  },
  lend(world, a, s) {
    const { real: arena, life, shared } = recent(world.arenas, a);
    const bytes = ramp(choose(sizes.slice(0, 9), s));
    return {
      faults: [!life.alive && 'closed', shared && 'unsupported'],
      real: () => arena.lend(bytes.slice()),
      model: (real) => world.segments.push({ real, life, bytes }),
    };
  },
  slice(world, s, o, n, flag) {
    const segment = recent(world.segments, s);
    const offset = o % (segment.bytes.length + 1);
    const size = n % (segment.bytes.length - offset + 2);
    const bytes = segment.bytes.subarray(offset, offset + size);
    const readOnly = flag % 4 === 0;
    return {
      faults: [bytes.length < size && 'bounds'],
      real: () => (readOnly ? segment.real.asReadOnly() : segment.real).asSlice(offset, size),
      model: (real) =>
        world.segments.push({ ...segment, real, bytes, readOnly: readOnly || segment.readOnly }),
    };
  },
  get: single(false, (real, { name, Type }, offset, bytes) => ({
    real: () => real[`get${name}`](offset),
    model: (value) => assert.equal(value, new Type(bytes.slice().buffer)[0]),
  })),
  set: single(true, (real, { name, Type, most }, offset, bytes, n) => {
    const cell = Type.of(typeof most === 'bigint' ? BigInt(n) ** 5n : n ** 3);
    return {
      real: () => real[`set${name}`](offset, cell[0]),
      model: () => bytes.set(new Uint8Array(cell.buffer)),
    };
  }),
  fill(world, s, value) {
    const segment = recent(world.segments, s);
    if (world.conflicts(segment.bytes, true)) return null;
    return {
      faults: faultsOf(segment, true),
      real: () => segment.real.fill(value & 255),
      model: () => segment.bytes.fill(value),
    };
  },
  copy(world, t, f, o, way) {
    const [to, from] = [recent(world.segments, t), recent(world.segments, f)];
    if (world.conflicts(to.bytes, true) || world.conflicts(from.bytes, false)) return null;
    const offset = o % (Math.max(to.bytes.length - from.bytes.length, 0) + 2);
    return {
      faults: [...faultsOf(from, false), ...faultsOf(to, true, offset, from.bytes.length)],
      real: () =>
        way % 2 ? to.real.copyFrom(from.real, offset) : from.real.copyTo(to.real, offset),
      model: () => to.bytes.set(from.bytes.slice(), offset),
    };
  },
  mismatch(world, l, r) {
    const [a, b] = [recent(world.segments, l), recent(world.segments, r)];
    if (world.conflicts(a.bytes, false) || world.conflicts(b.bytes, false)) return null;
    const [long, short] = a.bytes.length > b.bytes.length ? [a, b] : [b, a];
    return {
      faults: [...faultsOf(a, false), ...faultsOf(b, false)],
      real: () => a.real.mismatch(b.real),
      model: (at) =>
        assert.equal(
          at,
          long.bytes.findIndex((byte, i) => byte !== short.bytes[i]),
        ),
    };
  },
  borrow(world, s, m, c) {
    const segment = recent(world.segments, s);
    const { life, bytes } = segment;
    const mode = choose(['read', 'write', 'readwrite'], m);
    const writing = mode !== 'read';
    if (world.conflicts(bytes, writing)) return null;
    const copy = choose([true, false, undefined], c);
    return {
      faults: faultsOf(segment, writing),
      real: () => segment.real.borrow(Uint8Array, { mode, copy }),
      model(real) {
        assert.equal(real.isCopy, copy ?? (world.debug && !!life.arena));
        if (mode !== 'write') assert.deepEqual(real.view, bytes);
        const written = mode === 'write' ? bytes.length : writing ? bytes.length >> 1 : 0;
        for (const array of [real.view, bytes]) array.fill(c, 0, written);
        const over = !real.isCopy && segment.real.isNative && bytes.length > 0;
        world.borrows.push({ real, life, bytes, writing, buffer: over && real.view.buffer });
        life.holds++;
      },
    };
  },
  release(world, b) {
    if (!world.borrows.length) return null;
    const [{ real, life, buffer }] = world.borrows.splice(b % world.borrows.length, 1);
    life.holds--;
    world.freeIfDone(life);
    const grown = buffer && buffer !== world.rt.exports.memory.buffer;
    return { faults: [grown && 'detached'], real: () => real.release() };
  },
};

const weights = {
  open: 3,
  allocate: 6,
  slice: 3,
  get: 4,
  set: 4,
  fill: 2,
  copy: 4,
  borrow: 4,
  release: 3,
  grow: 2,
};

export const operations = Object.fromEntries(
  Object.entries(plans).map(([name, plan]) => [name, { plan, weight: weights[name] ?? 1 }]),
);
