// A reader copies a JavaScript buffer ahead. Only its speed may show that.
import { c, load } from 'memseg';
import { assert, fixture, test, throwsCode } from '../support/index.js';

const [CALL_BACK, WRITE, WRITE_BY_BORROW, CLOSE, CLOSE_ANOTHER, PRINT, FAIL, TRAP] =
  Array(8).keys();

const counting = (size) => new Uint8Array(size).map((_, i) => i * 7 + (i >> 8));

/** A runtime whose first reader is at the start of `bytes`. `asked()` counts C's uses of any buffer. */
async function reading(bytes, options) {
  const rt = await load(await fixture('core/readers'), options);
  const arena = rt.arena();
  const segment = arena.lend(bytes);
  const start = rt.bind('start', [c.int, c.segment], c.void);
  const around = rt.bind('read_around', [c.int, c.segment, c.arena, c.pointer], c.u8);
  const play = rt.bind('play', [c.in(c.u32), c.out(c.u64), c.lengthOf(1)], c.void);
  const { storages } = rt._backend;
  const { storageOf } = storages;
  let asked = 0;
  storages.storageOf = (number) => {
    asked++;
    return storageOf.call(storages, number);
  };
  start(0, segment);
  return {
    rt,
    arena,
    start,
    next: rt.bind('next', [c.int], c.u8),
    check: rt.bind('status_of', [c.int], c.status),
    around: (how, { other = arena, call = null } = {}) => around(how, segment, other, call),
    play(steps) {
      const results = new BigUint64Array(steps.length);
      play(Uint32Array.from(steps.flat()), results);
      return [...results];
    },
    asked: () => asked,
  };
}

const eachByte = (count) => Array(count).fill([0, 1, 0]);

test('a reader asks JavaScript for runs of bytes, and not for each', async () => {
  const bytes = counting(100_000);
  const { play, asked, check } = await reading(bytes);
  assert.deepEqual(play(eachByte(bytes.length)), Array.from(bytes, BigInt));
  check(0);
  assert.ok(asked() < 100, `it asked ${asked()} times`);
});

test('two readers that seek and take turns give the values of their own views', async () => {
  const all = counting(30_000);
  const views = [all.subarray(3, 20_000), all.subarray(9001)];
  const { play, start, arena, check } = await reading(views[0]);
  start(1, arena.lend(views[1]));
  const data = views.map((it) => new DataView(it.buffer, it.byteOffset, it.length));
  const getters = { 1: 'getUint8', 2: 'getUint16', 4: 'getUint32', 8: 'getBigUint64' };
  const [steps, expected, positions] = [[], [], [0, 0]];
  let [seed, which] = [1, 0];
  const below = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  while (steps.length < 50_000) {
    if (below(300) === 0) which = 1 - which;
    const size = 1 << below(4);
    const at = positions[which];
    if (below(500) === 0 || at + size > views[which].length) {
      positions[which] = below(2) ? below(views[which].length) : Math.max(0, at - below(12));
      steps.push([which, 0, positions[which]]);
      expected.push(0n);
    } else {
      positions[which] += size;
      steps.push([which, size, 0]);
      expected.push(BigInt(data[which][getters[size]](at, size === 4)));
    }
  }
  assert.deepEqual(play(steps), expected);
  for (const reader of [0, 1]) check(reader);
});

test("a reader stops at its view's end, and no later byte enters the module", async () => {
  const all = new Uint8Array(200).fill(0xa7).fill(1, 0, 11);
  const { rt, play, check } = await reading(all.subarray(0, 11));
  assert.deepEqual(
    play([
      [0, 8, 0],
      [0, 4, 0],
      [0, 1, 0],
    ]),
    [0x0101010101010101n, 0n, 0n],
  );
  throwsCode('bounds', () => check(0));
  const memory = new Uint8Array(rt.exports.memory.buffer);
  assert.ok(!memory.some((_, i) => [0, 1, 2, 3].every((n) => memory[i + n] === 0xa7)));
});

test('a change between two calls is seen', async () => {
  const bytes = counting(100);
  const { next } = await reading(bytes);
  next(0);
  bytes[1] = 99;
  assert.equal(next(0), 99);
});

test('a change after a trap is seen', async () => {
  const bytes = counting(100);
  const { next, around } = await reading(bytes);
  assert.throws(() => around(TRAP), WebAssembly.RuntimeError);
  bytes[1] = 99;
  assert.equal(next(0), 99);
});

test("a change by a getter, after that getter's own call, is seen", async () => {
  const bytes = counting(100);
  const { rt, next } = await reading(bytes);
  const nextOf = rt.bind('next', [c.struct({ which: c.int })], c.u8);
  const argument = {
    get which() {
      next(0);
      bytes[1] = 99;
      return 0;
    },
  };
  assert.equal(nextOf(argument), 99);
});

test('a change is seen even by a call that a size rule makes, before the outer call has ended', async () => {
  const bytes = counting(100);
  const { rt, next } = await reading(bytes);
  const nextOf = rt.bind('next', [c.struct({ which: c.int })], c.u8);
  const seen = [];
  const argument = {
    get which() {
      seen.push(next(0));
      bytes[3] = 98;
      return 0;
    },
  };
  const rule = () => {
    bytes[2] = 99;
    seen.push(nextOf(argument));
    return 0;
  };
  next(0);
  // The byte that is read serves as an address.
  rt.bind('next', [c.int], c.array(c.u8, rule))(0);
  assert.deepEqual(seen, [99, 98]);
});

for (const isNested of [false, true]) {
  const name = isNested ? 'that has also read, ' : '';
  /** Runs `around` with the options that `prepare` makes for a change of the next byte. */
  async function checkChange(how, prepare) {
    const bytes = counting(100);
    const it = await reading(bytes);
    const change = () => {
      if (isNested) it.next(0);
      bytes[isNested ? 2 : 1] = 99;
    };
    assert.equal(it.around(how, prepare(it.rt.arena(), change)), 99);
  }

  test(`a change by a callback ${name}is seen`, () =>
    checkChange(CALL_BACK, (arena, change) => ({ call: arena.callback([], c.void, change) })));

  test(`a change by a cleanup ${name}is seen`, () =>
    checkChange(CLOSE_ANOTHER, (other, change) => {
      other.defer(change);
      return { other };
    }));

  test(`a change by the console ${name}is seen`, async () => {
    const { log } = console;
    try {
      await checkChange(PRINT, (_, change) => {
        console.log = change;
      });
    } finally {
      console.log = log;
    }
  });
}

test("C's own writes are seen", async () => {
  for (const how of [WRITE, WRITE_BY_BORROW])
    assert.equal((await reading(counting(100))).around(how), 99);
});

test('a reader whose arena has ended, or that has failed, reads no more', async () => {
  for (const [how, code] of [
    [CLOSE, 'closed'],
    [FAIL, 'overflow'],
  ]) {
    const { around, check } = await reading(counting(100));
    assert.equal(around(how), 0);
    throwsCode(code, () => check(0));
  }
});

test('a buffer that has shrunk is detached only from its new end', async () => {
  const buffer = new ArrayBuffer(100, { maxByteLength: 100 });
  new Uint8Array(buffer).fill(5);
  const { play, check } = await reading(buffer);
  buffer.resize(3);
  assert.deepEqual(play(eachByte(4)), [5n, 5n, 5n, 0n]);
  throwsCode('detached', () => check(0));
});

const UNSEEN = {
  'a shared buffer': () => reading(new SharedArrayBuffer(500)),
  "a user's imports": () => reading(counting(500), { imports: {} }),
  'debug mode': () => reading(counting(500), { debug: true }),
  async 'raw exports'() {
    const it = await reading(counting(500));
    assert.ok(it.rt.exports.next);
    return it;
  },
};

for (const [name, open] of Object.entries(UNSEEN)) {
  test(`with ${name}, each read asks JavaScript`, async () => {
    const { play, asked } = await open();
    play(eachByte(500));
    assert.ok(asked() >= 500, `it asked ${asked()} times`);
  });
}
