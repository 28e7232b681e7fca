// Random declarations, arguments for them, and a stand-in for the C behind them.
//
// A parameter is `{ type, argument?, room?, written? }`. `argument()` chooses a value, and gives
// `{ make(arena), size? }`, since each runtime needs its own. C reads `room` or `size` bytes at the
// parameter's address, and writes as many if it is `written`. One that a header can declare has
// `spell(name, header)`, which gives its C and its note.
import fc from 'fast-check';
import { c, Segment } from 'memseg';

/** Imperative choices, over fast-check's generator. */
export function chooser(generate, isSpelt = false) {
  const between = (min, max) => generate(fc.integer, { min, max });
  return {
    /** Whether to choose only what a header and notes can say. */
    isSpelt,
    between,
    chance: (oneIn) => between(1, oneIn) === 1,
    of: (options) => options[between(0, options.length - 1)],
    list: (least, most, make) => Array.from({ length: between(least, most) }, (_, i) => make(i)),
  };
}

const SCALARS = [
  'i8',
  'u8',
  'i16',
  'u16',
  'i32',
  'u32',
  'i64',
  'u64',
  'f32',
  'f64',
  'bool',
  'pointer',
].map((kind) => c[kind]);
const WRONG = [undefined, null, '1', 0.5, -1, 2 ** 32, 1n, true, {}, []];
const noise = (size, seed) => Uint8Array.from({ length: size }, (_, i) => (i * 37 + seed) % 127);

function randomLayout(choose, depth = 0) {
  if (depth === 2 || (depth === 1 && !choose.chance(3))) {
    const scalar = choose.of(SCALARS);
    return !choose.isSpelt && choose.chance(8) ? scalar.withOrder('be') : scalar;
  }
  if (depth === 1 && choose.chance(2))
    return c.sequence(randomLayout(choose, 2), choose.between(1, 3));
  const members = choose.list(1, 4, (i) => [`m${i}`, randomLayout(choose, depth + 1)]);
  return choose.chance(10) ? c.union(members) : c.struct(members);
}

/** A value of a layout, now and then with a wrong one somewhere in it. */
function randomValue(choose, layout) {
  const value = Segment.of(noise(layout.byteLength, choose.between(0, 126))).get(layout);
  if (!choose.chance(25)) return value;
  return layout.members.length ? { ...value, m0: choose.of(WRONG) } : choose.of(WRONG);
}

function valueArgument(choose, layout) {
  const value = randomValue(choose, layout);
  const seed = choose.between(0, 126);
  // A generated module knows a record by its own layouts, and would not copy this one's padding.
  if (layout.members.length && !choose.isSpelt && choose.chance(5)) {
    return { make: (arena) => arena.copyIn(noise(layout.byteLength, seed)).record(layout) };
  }
  return { make: () => structuredClone(value) };
}

function bufferArgument(choose, element, isNullable) {
  const count = choose.chance(15) ? Math.ceil(40_000 / element.byteLength) : choose.between(1, 9);
  const size = count * element.byteLength;
  const seed = choose.between(0, 126);
  const bytes = () => noise(size, seed);
  const Type = element.array ?? Uint8Array;
  const usual = [() => new Type(bytes().buffer), (arena) => arena.copyIn(bytes())];
  if (element.members.length && count < 10) {
    const objects = choose.list(count, count, () => randomValue(choose, element));
    usual.push(
      () => structuredClone(objects),
      () => structuredClone(objects),
    );
  }
  const unusual = [
    () => bytes().buffer,
    () => Segment.of(bytes()),
    (arena) => arena.copyIn(bytes()).asReadOnly(),
    (arena) => arena.copyIn(noise(size + 1, seed)).asSlice(1),
    () => new Int16Array(size),
  ];
  if (choose.chance(isNullable ? 4 : 40)) return { make: () => null, size: 0 };
  return { make: choose.of(choose.chance(15) ? unusual : usual), size };
}

function stringArgument(choose) {
  const text = choose
    .of(['', 'a', 'é€😀', '\ud800', 'plain text'])
    .repeat(choose.of([1, 1, 9, 4000]));
  if (choose.chance(20))
    return {
      make: (
        (wrong) => () =>
          wrong
      )(choose.of([null, 'a\0b', 5])),
      size: 0,
    };
  const size = Buffer.byteLength(text) + 1;
  return { make: choose.chance(5) ? (arena) => arena.allocateString(text) : () => text, size };
}

const Mode = c.enum({ read: 1, write: 2 });
const given = (value) => ({ make: () => value });

function anyLayout(choose) {
  const layout = choose.chance(2) ? choose.of(SCALARS) : randomLayout(choose);
  return layout === c.pointer && choose.isSpelt ? c.u32 : layout;
}

const pointerTo =
  (layout, words, size = '') =>
  (name, header) => [
    `${words.endsWith('in') ? 'const ' : ''}${header.typeOf(layout)} *${name}`,
    `${words} ${name}${size}`,
  ];

function randomParameter(choose, earlier, canCount) {
  const measured = earlier.findLastIndex(({ hasLength }) => hasLength);
  const layout = anyLayout(choose);
  const argument = () => valueArgument(choose, layout);
  const cell = { room: layout.byteLength, written: true };
  const kinds = {
    value: () => ({
      type: layout,
      argument,
      spell: (name, header) => [`${header.typeOf(layout)} ${name}`],
    }),
    outValue: () => ({
      type: c.outValue(layout),
      spell: pointerTo(layout, 'out'),
      ...cell,
      onlyInCalls: true,
    }),
    inoutValue: () => ({
      type: c.inoutValue(layout),
      spell: pointerTo(layout, 'inout'),
      argument,
      ...cell,
      onlyInCalls: true,
    }),
    string() {
      const isNullable = choose.chance(2);
      return {
        type: isNullable ? c.nullable(c.string) : c.string,
        spell: (name) => [`const char *${name}`, `${isNullable ? 'nullable ' : ''}string ${name}`],
        argument: () => stringArgument(choose),
        hasLength: !choose.isSpelt,
      };
    },
    buffer() {
      const direction = choose.of(['in', 'out', 'inout']);
      const written = direction !== 'in';
      const rule = choose.isSpelt ? 3 : (...values) => values.length % 3;
      const count = choose.of([undefined, undefined, undefined, 2, rule]);
      const counted = written && canCount && !choose.isSpelt && choose.chance(4);
      const type = c[direction](layout, { count, ...(counted && { counted }) });
      const isNullable = choose.chance(4);
      return {
        type: isNullable ? c.nullable(type) : type,
        spell: pointerTo(
          layout,
          `${isNullable ? 'nullable ' : ''}${direction}`,
          count ? `[(${count})]` : '[]',
        ),
        argument: () => bufferArgument(choose, layout, isNullable),
        written,
        hasLength: true,
      };
    },
    text: () => ({
      type: c.text({ encoding: choose.of(['utf8', 'latin1']) }),
      argument: () => ({ ...stringArgument(choose), size: 1 }),
      hasLength: true,
    }),
    named: () => ({ type: Mode, argument: () => given(choose.of([1, 'write', 'read', 2, 2, 3])) }),
    constant: () => ({ type: c.constant(layout, randomValue(choose, layout)), onlyInCalls: true }),
    list() {
      const item = choose.of([c.nullable(c.string), c.inout(c.u8, { count: 2 })]);
      const itemOf = () => (item.nullable ? stringArgument(choose) : bufferArgument(choose, c.u8));
      const argument = () => {
        const items = choose.list(0, 3, itemOf);
        return {
          make: (arena) => items.map(({ make }) => make(arena)),
          size: 4 * items.length + 4,
        };
      };
      return { type: c.in(item), argument, hasLength: true, onlyInCalls: true };
    },
    outArray: () => ({
      type: c.outArray(
        layout,
        choose.of([2, (...values) => 2 + values.length]),
        canCount && choose.chance(2) ? { counted: true } : {},
      ),
      ...cell,
      hasLength: true,
      onlyInCalls: true,
    }),
    length() {
      if (measured < 0) return kinds.buffer();
      const type = c.lengthOf(measured, choose.of([c.u32, c.u32, c.i64, c.u8]));
      return choose.chance(3)
        ? { type: c.inoutValue(type), room: 1, written: true, onlyInCalls: true }
        : { type };
    },
  };
  const all = choose.isSpelt
    ? ['outValue', 'inoutValue', 'string']
    : ['length', ...Object.keys(kinds)];
  return kinds[choose.of(['value', 'value', 'buffer', 'buffer', ...all])]();
}

function refuseNegative(result, { parameters }) {
  if (result < 0) throw new RangeError(`${result}, of ${parameters.map((it) => typeof it)}`);
}

function randomResult(choose) {
  const layout = anyLayout(choose);
  const array = c.array(layout, choose.of([2, (...values) => values.length]));
  if (choose.isSpelt) {
    return choose.of([
      { type: c.void, spell: () => ['void'] },
      { type: layout, layout, spell: (header) => [header.typeOf(layout)] },
      { type: c.string, points: true, spell: () => ['const char *', 'string'] },
      { type: c.owned(c.string), points: true, spell: () => ['char *', 'owned string'] },
    ]);
  }
  return choose.of([
    { type: c.void },
    { type: c.status },
    { type: c.checked(c.i32, refuseNegative), canCount: true, layout: c.i32, onlyInCalls: true },
    { type: c.i32, canCount: true, layout: c.i32 },
    { type: c.u64, canCount: true, layout: c.u64 },
    { type: layout, layout },
    { type: layout, layout },
    { type: choose.of([c.string, c.owned(c.string), array, c.owned(array)]), points: true },
  ]);
}

/** The one scalar that C passes a layout as, if it does. */
function scalarOf(layout) {
  if (layout.array) return layout;
  if (layout.kind === 'sequence') return layout.count === 1 ? scalarOf(layout.inner) : undefined;
  return layout.members?.length === 1 ? scalarOf(layout.members[0].layout) : undefined;
}

export function randomDeclaration(choose) {
  const result = randomResult(choose);
  const parameters = [];
  choose.list(0, 8, () => parameters.push(randomParameter(choose, parameters, result.canCount)));
  const onStack = result.layout && scalarOf(result.layout);
  const first = result.layout && !onStack ? 1 : 0;
  const types = parameters.map(({ type }) => type);
  const memory = (rt, address, size) =>
    new Uint8Array(rt.exports.memory.buffer, address >>> 0, size);
  const sizeOf = ({ type, room }, argument) =>
    room ?? argument?.size ?? (type.members?.length && !scalarOf(type) ? type.byteLength : 0);

  return {
    parameters: types,
    result: result.type,

    /** Declares it in a header and its notes. */
    spell(name, header) {
      const spelt = parameters.map(({ spell }, i) => spell(`p${i}`, header));
      header.declare(name, spelt, result.spell(header));
    },

    /** A callback of the same declaration, if there can be one. */
    callbackOf(arena, handler) {
      const isPossible =
        !result.points && ![result, ...parameters].some(({ onlyInCalls }) => onlyInCalls);
      return isPossible && arena.callback(types, result.type, handler);
    },

    randomCall() {
      const chosen = parameters.map(({ argument }) => argument?.());
      return {
        sizes: parameters.map((parameter, i) => sizeOf(parameter, chosen[i])),
        seed: choose.between(0, 126),
        returned: choose.of([0, 0, 1, 1, 3, -1, 77]),
        answer: result.layout && randomValue(choose, result.layout),
        makeValues: (arena) => chosen.filter(Boolean).map(({ make }) => make(arena)),
      };
    },

    bytesAt: (rt, raws, { sizes }) =>
      sizes.map(
        (size, i) => size && Buffer.from(memory(rt, raws[first + i], size)).toString('hex'),
      ),

    /** Writes every output, and gives a result. */
    respond(rt, raws, { sizes, seed, returned }) {
      parameters.forEach(({ written }, i) => {
        if (written) memory(rt, raws[first + i], sizes[i]).set(noise(sizes[i], seed + i));
      });
      if (first)
        memory(rt, raws[0], result.layout.byteLength).set(noise(result.layout.byteLength, seed));
      if (!result.points)
        return /64$/.test(onStack?.kind) && onStack.kind !== 'f64' ? BigInt(returned) : returned;
      const address = returned && rt.exports.malloc(4096);
      if (address) memory(rt, address, 4096).set(noise(4096, seed));
      return address;
    },
  };
}
