// C that needs a little of an operating system loads with no option.
import { c, load } from 'memseg';
import { assert, fixture, test, throwsCode } from '../support/index.js';

/** Gives what `body` printed through each stream, once the microtasks have run. */
async function printedBy(body) {
  const rt = await load(await fixture('core/printing'));
  const { log, error } = console;
  const printed = { log: [], error: [] };
  for (const name of ['log', 'error'])
    console[name] = (...parts) => printed[name].push(parts.at(-1));
  try {
    body(rt);
    await Promise.resolve();
  } finally {
    Object.assign(console, { log, error });
  }
  return printed;
}

test('snprintf, clocks and random numbers work', async () => {
  const rt = await load(await fixture('core/printing'));
  const text = new Uint8Array(8);
  const size = rt.bind('format', [c.out(c.u8), c.lengthOf(0), c.i32], c.i32)(text, -12);
  assert.equal(String.fromCharCode(...text.subarray(0, size)), '<-12>');
  const before = Date.now();
  const milliseconds = Math.round(1000 * rt.exports.seconds(0));
  assert.ok(before <= milliseconds && milliseconds <= Date.now());
  const [sooner, later] = [rt.exports.seconds(1), rt.exports.seconds(1)];
  assert.ok(sooner > 0 && sooner <= later);
  const [first, second] = [new Uint8Array(32), new Uint8Array(32)];
  assert.deepEqual(
    [first, second].map((it) => rt.bind('draw', [c.out(c.u8), c.lengthOf(0)], c.i32)(it)),
    [0, 0],
  );
  assert.notDeepEqual(first, second);
});

test('every line arrives, whole, on its own stream', async () => {
  const printed = await printedBy((rt) => {
    rt.exports.print_lines(3);
    rt.bind('complain', [c.string], c.void)('é😀\n\nno newline');
  });
  assert.deepEqual(printed.log, ['line 1: 100%d', 'line 2: 100%d', 'line 3: 100%d']);
  assert.deepEqual(printed.error, ['é😀', '', 'no newline']);
});

test('exit is a named error, loses no output, and stops the C under a callback too', async () => {
  const printed = await printedBy((rt) => {
    const runsOn = Int32Array.of(0);
    const callBack = rt.bind('call_back', [c.pointer, c.inout(c.i32)], c.i32);
    rt.scope((arena) => {
      const leave = arena.callback([], c.void, () => rt.exports.leave(3));
      assert.equal(throwsCode('unsupported', () => callBack(leave, runsOn), /exit\(3\)/).status, 3);
    });
    assert.equal(runsOn[0], 0);
  });
  assert.deepEqual(printed.log, ['leaving']);
});

test("a function in the imports option wins over memseg's own", async () => {
  const imports = { wasi_snapshot_preview1: { random_get: () => 29 } };
  const rt = await load(await fixture('core/printing'), { imports });
  assert.equal(rt.bind('draw', [c.out(c.u8), c.lengthOf(0)], c.i32)(new Uint8Array(1)), -1);
});
