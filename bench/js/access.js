// Single checked accesses against a typed array's, and a struct member against a checked access.
import { c } from 'memseg';
import { COUNT, seeded } from './common.js';

function addAtRandom({ a, b, indices }) {
  for (let i = 0; i < COUNT; i++) {
    const index = indices[i];
    a[index] = (a[index] + b[index]) | 0;
  }
}

function addAtRandomChecked({ a, b, indices }) {
  for (let i = 0; i < COUNT; i++) {
    const index = indices[i];
    a.setI32At(index, (a.getI32At(index) + b.getI32At(index)) | 0);
  }
}

function addInOrder({ a, b }) {
  for (let i = 0; i < COUNT; i++) a[i] += b[i];
}

function addInOrderChecked({ a, b }) {
  for (let at = 0; at < COUNT * 8; at += 8) a.setF64(at, a.getF64(at) + b.getF64(at));
}

const repeated = (loop) => (inputs, turns) => {
  for (let turn = 0; turn < turns; turn++) loop(inputs);
};

function rawAgainstChecked(Type, raw, checked) {
  const make = (place) => ({
    a: place(seeded(new Type(COUNT), 1)),
    b: place(seeded(new Type(COUNT), 2)),
    indices: seeded(new Uint16Array(COUNT), 3, COUNT),
  });
  const variants = {
    raw: { make: () => make((array) => array), run: repeated(raw), output: ({ a }) => a },
    memseg: {
      make: (arena) => make((array) => arena.copyIn(array)),
      run: repeated(checked),
      output: ({ a }) => a.copyOut(),
    },
  };
  return { operations: COUNT, variants };
}

function member() {
  const Point = c.struct({ tag: c.u8, x: c.i32, y: c.f64 });
  const x = Point.path('x');
  const variant = (loop) => ({
    make: (arena) => arena.copyIn(seeded(new Uint8Array(COUNT * Point.byteLength), 1)),
    run: repeated(loop),
    output: (points) => points.copyOut(),
  });
  const variants = {
    plain: variant((points) => {
      for (let i = 0; i < COUNT; i++) points.setI32(i * 16 + 4, points.getI32(i * 16 + 4) ^ i);
    }),
    path: variant((points) => {
      for (let i = 0; i < COUNT; i++) x.set(points, i * 16, x.get(points, i * 16) ^ i);
    }),
  };
  return { operations: COUNT, variants };
}

export const access = {
  'access/add': () => rawAgainstChecked(Int32Array, addAtRandom, addAtRandomChecked),
  // As Emscripten's GROWABLE_ARRAYBUFFERS leaves it. The raw arrays are plain, as in access/add.
  'access/resizable'({ rt }) {
    rt.exports.memory.toResizableBuffer();
    return access['access/add']();
  },
  'access/sequence': () => rawAgainstChecked(Float64Array, addInOrder, addInOrderChecked),
  'layout/member': member,
};
