// Run by Jest with no configuration. Its sandbox is a realm of its own, and has no import().
const { readFileSync } = require('node:fs');
const { runInNewContext } = require('node:vm');
const { attach, load, loadShared, Segment, SegmentError, toStream } = require('memseg');
const c = require('memseg/c');

const CALLS = process.env.CALLS_WASM;
const CORE = require.resolve('memseg/memseg.wasm');

function start() {
  const imports = { wasi_snapshot_preview1: new Proxy({}, { get: () => () => 0 }) };
  const instance = new WebAssembly.Instance(new WebAssembly.Module(readFileSync(CALLS)), imports);
  instance.exports._initialize();
  return instance;
}

function errorOf(body) {
  try {
    body();
  } catch (error) {
    return error;
  }
}

test('what Node makes is of another realm', () => {
  expect(errorOf(() => readFileSync(''))).not.toBeInstanceOf(Error);
  expect(structuredClone(new Float64Array(1))).not.toBeInstanceOf(Float64Array);
});

test('the bundled cores load, and so does a path or a Buffer', async () => {
  for (const rt of await Promise.all([
    load(),
    loadShared(),
    load(CORE),
    load(readFileSync(CORE)),
  ])) {
    const text = 'é'.repeat(100);
    expect(rt.scope((arena) => arena.allocateString(text).getString())).toBe(text);
  }
});

describe.each([
  ['compiled', {}],
  ['interpreted', { compiler: null }],
  ['debug', { debug: true }],
])('%s', (_, options) => {
  const rt = attach(start(), options);
  const each = rt.bind(
    'apply_each',
    [c.inout(c.u8), c.lengthOf(0), c.function([c.int], c.int)],
    c.void,
  );

  test('arrays of any realm cross, and a callback runs', () => {
    const foreign = runInNewContext('Uint8Array.of(1, 2)');
    for (const bytes of [Uint8Array.of(1, 2), Buffer.from([1, 2]), foreign]) {
      each(bytes, (value) => 3 * value);
      expect([...bytes]).toEqual([3, 6]);
    }
    const sum = rt.bind('sum_f64', [c.lengthOf(1, c.u64), c.in(c.f64)], c.f64);
    expect(sum(structuredClone(Float64Array.of(1, 0.5)))).toBe(1.5);
  });

  test('strings cross both ways', () => {
    const text = 'é'.repeat(100);
    expect(rt.bind('duplicate', [c.string], c.owned(c.string))(text)).toBe(text);
  });

  test("an error of Node's is not taken for a jump of C's, so C runs to its end", () => {
    const failing = rt.bind(() => readFileSync(''), [], c.int);
    const bytes = Uint8Array.of(1, 2);
    expect(errorOf(() => each(bytes, () => failing())).code).toBe('ENOENT');
    expect([...bytes]).toEqual([0, 0]);
  });

  test('what the library gives equals what a test writes', () => {
    rt.scope((arena) => {
      const pair = arena.copyIn(Float32Array.of(1, 2));
      expect(pair.copyOut(Float32Array)).toStrictEqual(Float32Array.of(1, 2));
      expect(pair.get(c.struct({ x: c.f32, y: c.f32 }))).toEqual({ x: 1, y: 2 });
      expect(() => pair.getF32(8)).toThrow(SegmentError);
    });
  });
});

test("a segment streams through Node's own streams", async () => {
  expect(await new Response(toStream(Segment.of(Buffer.from('text')))).text()).toBe('text');
});

test('debug mode names the line of the test', async () => {
  const rt = await load(undefined, { debug: true });
  const arena = rt.arena();
  expect(rt.listArenas()[0].origin).toMatch(
    /^[^<]*(<anonymous>)?[^<]*library\.spec\.cjs:\d+[^<]*$/,
  );
  arena.close();
});
