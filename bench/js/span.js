// Three loops over 1,024 elements: on plain typed arrays, and on views that are borrowed each turn.
import { Segment } from 'memseg';
import { COUNT, seeded } from './common.js';

// BigInt arithmetic that is cut to 64 bits compiles to machine arithmetic.
function sum(_, b, count) {
  let total = 0n;
  for (let i = 0; i < count; i++) total = BigInt.asIntN(64, total + b[i]);
  return Number(total);
}

function sumUnrolled(_, b, count) {
  let total = 0n;
  for (let i = 0; i < count; i += 4) {
    total = BigInt.asIntN(64, total + b[i]);
    total = BigInt.asIntN(64, total + b[i + 1]);
    total = BigInt.asIntN(64, total + b[i + 2]);
    total = BigInt.asIntN(64, total + b[i + 3]);
  }
  return Number(total);
}

function add(a, b, count) {
  for (let i = 0; i < count; i++) a[i] += b[i];
  return 0;
}

function addUnrolled(a, b, count) {
  for (let i = 0; i < count; i += 4) {
    a[i] += b[i];
    a[i + 1] += b[i + 1];
    a[i + 2] += b[i + 2];
    a[i + 3] += b[i + 3];
  }
  return 0;
}

function onArrays({ a, b, loop }, turns) {
  let total = 0;
  for (let turn = 0; turn < turns; turn++) total += loop(a, b, b.length);
  return total;
}

function onOneView({ b, Type, loop, length }, turns) {
  let total = 0;
  for (let turn = 0; turn < turns; turn++) {
    const reading = b.borrow(Type);
    try {
      total += loop(null, reading.view, length(reading.view));
    } finally {
      reading.release();
    }
  }
  return total;
}

/** What two `using` declarations do; Node 20 lacks the syntax. */
function onTwoViews({ a, b, Type, loop, length }, turns) {
  let total = 0;
  for (let turn = 0; turn < turns; turn++) {
    const writing = a.borrow(Type);
    try {
      const reading = b.borrow(Type);
      try {
        total += loop(writing.view, reading.view, length(reading.view));
      } finally {
        reading.release();
      }
    } finally {
      writing.release();
    }
  }
  return total;
}

const native = (array, arena) => arena.copyIn(array);
const heap = (array) => Segment.of(array);

function shared(array) {
  return Segment.of(new SharedArrayBuffer(array.byteLength)).copyFrom(array);
}

function forms(Type, plain, unrolled, onViews) {
  const operand = (seed) => seeded(new Type(COUNT), seed);
  const raw = (loop) => ({
    make: () => ({ a: operand(1), b: operand(2), loop }),
    run: onArrays,
    output: ({ a }) => a,
  });
  const borrowed = (loop, place = native, length = (view) => view.length) => ({
    make(arena) {
      return { a: place(operand(1), arena), b: place(operand(2), arena), Type, loop, length };
    },
    run: onViews,
    output: ({ a }) => a.copyOut(),
  });
  const variants = {
    raw: raw(plain),
    'raw-unrolled': raw(unrolled),
    span: borrowed(plain),
    unrolled: borrowed(unrolled),
    shift: borrowed(plain, native, (view) => view.byteLength >>> 3),
    divide: borrowed(plain, native, (view) => view.byteLength / 8),
    heap: borrowed(plain, heap),
    shared: borrowed(plain, shared),
  };
  return { operations: 1, variants };
}

export const span = {
  'span/sum-i64': () => forms(BigInt64Array, sum, sumUnrolled, onOneView),
  'span/add-i64': () => forms(BigInt64Array, add, addUnrolled, onTwoViews),
  'span/add-f64': () => forms(Float64Array, add, addUnrolled, onTwoViews),
};
