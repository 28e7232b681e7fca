// Replays conformance vectors (README.md has the format) through the public JavaScript API.
// Every answer comes from the library; this file only converts operands and results.
import {
  atomics,
  c,
  copyElements,
  prefixAllocator,
  Segment,
  SegmentError,
  slicingAllocator,
} from 'memseg';

const hex = (bytes) =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('') || '-';

function bytesOf(token) {
  if (!/^(-|([0-9a-f]{2})+)$/.test(token)) throw new SyntaxError(`"${token}" is not hex`);
  return Uint8Array.from(token.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
}

function numberOf(token) {
  if (!/^\d+$/.test(token) || Number(token) >= 2 ** 32)
    throw new SyntaxError(`"${token}" is not a 32-bit number`);
  return Number(token);
}

// A bit pattern is written most significant byte first, and typed arrays are little-endian.
const valueOfBits = (layout, token) => new layout.array(bytesOf(token).reverse().buffer)[0];
const bitsOf = (layout, value) => hex(new Uint8Array(layout.array.of(value).buffer).reverse());
const shapeOf = (layout) => `${layout.byteLength} ${layout.alignment}`;
const placeOf = (view, parent) => `${view.offsetIn(parent)} ${view.byteLength}`;

/** The operands of one line, taken from left to right. */
class Operands {
  constructor(tokens, names) {
    this.tokens = tokens;
    this.names = names;
  }

  word() {
    if (this.tokens.length === 0) throw new SyntaxError('an operand is missing');
    return this.tokens.shift();
  }

  oneOf(...choices) {
    const word = this.word();
    if (!choices.includes(word)) throw new SyntaxError(`"${word}" is not one of ${choices}`);
    return word;
  }

  number() {
    return numberOf(this.word());
  }

  newName() {
    const name = this.word();
    if (!/^[aspl]\d+$/.test(name) || name.slice(1) >= 128 || this.names.has(name)) {
      throw new SyntaxError(`${name} is not a free name`);
    }
    return name;
  }

  named() {
    const name = this.word();
    if (!this.names.has(name)) throw new SyntaxError(`${name} is not defined`);
    return this.names.get(name);
  }

  type() {
    return c[this.oneOf('i8', 'i16', 'i32', 'i64', 'f32', 'f64')];
  }

  orderedType() {
    return this.type().withOrder(this.oneOf('le', 'be'));
  }

  access() {
    const layout = this.orderedType();
    return this.oneOf('aligned', 'unaligned') === 'aligned' ? layout : layout.withAlignment(1);
  }

  encoding() {
    return this.oneOf('utf8', 'latin1', 'ascii', 'utf16le', 'utf16be', 'utf32le', 'utf32be');
  }

  text() {
    return new TextDecoder('utf-8', { ignoreBOM: true, fatal: true }).decode(bytesOf(this.word()));
  }

  rest(take) {
    const items = [];
    while (this.tokens.length > 0) items.push(take());
    return items;
  }

  members() {
    return this.rest(() => {
      const name = this.word();
      return [name === '-' ? null : name, this.named()];
    });
  }
}

const sized = (segment) => [segment, segment.byteLength];
const shaped = (layout) => [layout, shapeOf(layout)];

/** Operations whose first operand is a new name. Each returns its value, and the line's result. */
const DEFINITIONS = {
  arena: (o, runtime) => {
    const shared = o.oneOf('confined', 'shared') === 'shared';
    return [runtime.arena({ shared })];
  },
  alloc: (o) => [o.named().allocate(o.number(), o.number())],
  heap(o) {
    const { array, byteLength } = o.type();
    return [Segment.of(new array(o.number()), { alignment: byteLength })];
  },
  allocator(o) {
    const make = o.oneOf('slicing', 'prefix') === 'slicing' ? slicingAllocator : prefixAllocator;
    const segment = o.named();
    return [{ allocator: make(segment), segment }];
  },
  take(o) {
    const { allocator, segment } = o.named();
    const slice = allocator.take(o.number(), o.number());
    return [slice, placeOf(slice, segment)];
  },
  slice: (o) => sized(o.named().asSlice(o.number(), o.number())),
  slicealigned: (o) => sized(o.named().asSlice(o.number(), o.number(), o.number())),
  tail: (o) => sized(o.named().asSlice(o.number())),
  readonly: (o) => [o.named().asReadOnly()],
  overlap(o) {
    const segment = o.named();
    const view = segment.overlap(o.named());
    return [view, view ? placeOf(view, segment) : 'none'];
  },
  element(o) {
    const segment = o.named();
    const view = segment.elements(o.named()).get(o.number());
    return [view, placeOf(view, segment)];
  },
  allocstr(o) {
    const [arena, encoding] = [o.named(), o.encoding()];
    return sized(arena.allocateString(o.text(), encoding));
  },
  value: (o) => shaped(o.access()),
  padding: (o) => shaped(c.padding(o.number())),
  sequence(o) {
    const element = o.named();
    return shaped(
      o.rest(() => o.number()).reduceRight((inner, count) => c.sequence(inner, count), element),
    );
  },
  struct: (o) => shaped(c.explicitStruct(o.members())),
  union: (o) => shaped(c.explicitUnion(o.members())),
  withalign: (o) => shaped(o.named().withAlignment(o.number())),
};

const load = (method) => (o) => {
  const [segment, layout] = [o.named(), o.access()];
  return bitsOf(layout, segment[method](layout, o.number()));
};

const store = (method) => (o) => {
  const [segment, layout] = [o.named(), o.access()];
  segment[method](layout, o.number(), valueOfBits(layout, o.word()));
};

const found = (offset) => (offset < 0 ? 'none' : offset);

/** The other operations. Each returns the line's result. */
const ACTIONS = {
  close: (o) => o.named().close(),
  elements: (o) => o.named().elements(o.named()).length,
  info(o) {
    const { byteLength, isNative, isReadOnly, isAlive } = o.named();
    return `${byteLength} ${isNative ? 'native' : 'heap'} ${isReadOnly ? 'ro' : 'rw'} ${isAlive ? 'alive' : 'closed'}`;
  },
  maxalign: (o) => o.named().maxAlignment,
  get: load('get'),
  getat: load('getAt'),
  set: store('set'),
  setat: store('setAt'),
  atomic(o) {
    const [segment, layout, offset] = [o.named(), o.orderedType(), o.number()];
    const word = o.oneOf('swap', 'add', 'and', 'or', 'xor', 'cas', 'cmpxchg');
    const method = { cas: 'compareAndSet', cmpxchg: 'compareExchange' }[word] ?? word;
    const result = atomics[method](
      segment,
      layout,
      offset,
      ...o.rest(() => valueOfBits(layout, o.word())),
    );
    return word === 'cas' ? Number(result) : bitsOf(layout, result);
  },
  fill(o) {
    o.named().fill(valueOfBits(c.u8, o.word()));
  },
  write(o) {
    const [segment, offset] = [o.named(), o.number()];
    segment.copyFrom(bytesOf(o.word()), offset);
  },
  ramp(o) {
    const [segment, first, step] = [o.named(), o.number(), o.number()];
    segment.copyFrom(new Uint8Array(segment.byteLength).map((_, i) => first + i * step + (i >> 8)));
  },
  dump: (o) => hex(o.named().copyOut()),
  hash(o) {
    const bytes = o.named().copyOut();
    return bitsOf(
      c.i32,
      bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5),
    );
  },
  copy(o) {
    const [from, fromOffset, to, toOffset] = [o.named(), o.number(), o.named(), o.number()];
    from.asSlice(fromOffset, o.number()).copyTo(to, toOffset);
  },
  copyelems(o) {
    const [from, fromLayout, fromOffset] = [o.named(), o.access(), o.number()];
    const [to, toLayout, toOffset] = [o.named(), o.access(), o.number()];
    copyElements(to, toOffset, toLayout, from, fromOffset, fromLayout, o.number());
  },
  mismatch: (o) => found(o.named().mismatch(o.named())),
  mismatchrange(o) {
    const range = () => {
      const [segment, from, to] = [o.named(), o.number(), o.number()];
      return segment.asSlice(0, to).asSlice(from);
    };
    return found(range().mismatch(range()));
  },
  setstr(o) {
    const [segment, encoding, offset] = [o.named(), o.encoding(), o.number()];
    segment.setString(offset, o.text(), encoding);
  },
  getstr(o) {
    const [segment, encoding] = [o.named(), o.encoding()];
    const text = segment.getString(o.number(), encoding);
    // TextEncoder would hide an unpaired surrogate as the U+FFFD that was expected in its place.
    return text.isWellFormed() ? hex(new TextEncoder().encode(text)) : JSON.stringify(text);
  },
  offset(o) {
    const layout = o.named();
    const indices = [];
    const steps = o.rest(() => {
      const word = o.word();
      if (word[0] === '.') return word.slice(1);
      const number = numberOf(word.slice(1));
      if (word[0] === '#') return { member: number };
      if (word[0] === '@') return number;
      if (word[0] !== '*') throw new SyntaxError(`"${word}" is not a step`);
      indices.push(number);
      return '*';
    });
    return layout.path(...steps).offset(...indices);
  },
};

/** Performs one operation, and returns what a vector would have after `=>`. */
function perform(operation, runtime, names) {
  const [verb, ...tokens] = operation.split(' ');
  const operands = new Operands(tokens, names);
  let result;
  try {
    if (Object.hasOwn(DEFINITIONS, verb)) {
      const name = operands.newName();
      const [value, outcome] = DEFINITIONS[verb](operands, runtime);
      if (value) names.set(name, value);
      result = outcome;
    } else if (Object.hasOwn(ACTIONS, verb)) result = ACTIONS[verb](operands);
    else throw new SyntaxError(`"${verb}" is not an operation`);
    if (tokens.length > 0) throw new SyntaxError('there are too many operands');
  } catch (error) {
    return error instanceof SegmentError ? `err ${error.code}` : `${error}`;
  }
  return result === undefined ? 'ok' : `ok ${result}`;
}

function agrees(actual, expected = '') {
  if (!expected.startsWith('err ')) return expected.startsWith('ok') && actual === expected;
  return expected
    .slice(4)
    .split('|')
    .some((code) => actual === `err ${code}`);
}

/**
 * @param {string} text the vectors
 * @returns {Promise<{ passed: number, failed: number, failures: string[] }>} A line that cannot be
 *   understood has failed; a `case` line counts as neither.
 */
export async function replay(text, runtime) {
  const names = new Map();
  const forget = () => {
    for (const value of names.values()) value[Symbol.dispose]?.();
    names.clear();
  };
  let passed = 0;
  const failures = [];
  text.split(/\r?\n/).forEach((line, index) => {
    if (/^case \d+$/.test(line)) forget();
    else if (line) {
      const [operation, ...expected] = line.split(' => ');
      const actual = perform(operation, runtime, names);
      if (expected.length === 1 && agrees(actual, expected[0])) passed++;
      else failures.push(`line ${index + 1}: ${line}, but got: ${actual}`);
    }
  });
  forget();
  return { passed, failed: failures.length, failures };
}
