import { load, SegmentError } from 'memseg';
import {
  assert,
  fixture,
  fixtureBytes,
  fixtureUrl,
  rejectsCode,
  spawn,
  test,
  throwsCode,
} from '../support/index.js';

test('each load is a new instance', async () => {
  const [a, b] = await Promise.all([load(), load()]);
  assert.notEqual(a.exports.memory, b.exports.memory);
  a.scope((arena) => {
    const segment = arena.allocate(64).fill(1);
    assert.deepEqual([a.stats().liveBytes, b.stats().liveBytes], [64, 0]);
    assert.equal(
      b.scope((other) => other.copyIn(segment).mismatch(segment)),
      -1,
    );
    assert.equal(
      b.scope((other) => other.allocate(64).mismatch(segment)),
      0,
    );
  });
});

test('load takes a URL, bytes, a Response or a Module, or a promise of one', async () => {
  const url = fixtureUrl('core/fixed');
  const bytes = await fixtureBytes('core/fixed');
  const module = fixture('core/fixed');
  const padded = new Uint8Array(bytes.length + 8);
  padded.set(bytes, 4);
  const sources = [url, url.href, bytes, bytes.buffer, padded.subarray(4, -4), new Response(bytes)];
  for (const source of [...sources, module, await module]) {
    assert.equal((await load(source)).exports.answer(), 42);
  }
});

test('a module that cannot be fetched is io, and the message names it', async () => {
  await rejectsCode('io', load(fixtureUrl('core/missing')), /missing\.wasm/);
  await rejectsCode('io', load(new Response('', { status: 404 })), /404/);
});

test('a source or an option of the wrong kind is argument', async () => {
  for (const source of [null, 7, {}]) await rejectsCode('argument', load(source));
  await rejectsCode('argument', load({ debug: true }), /options come second/);
  await rejectsCode('argument', load(new Response('<!doctype html>')), /not a Wasm module/);
  await rejectsCode('argument', load((await fixtureBytes('core/fixed')).subarray(0, 100)));
  await rejectsCode('argument', load(undefined, { debgu: true }), /debgu/);
  await rejectsCode('argument', load(undefined, { debug: 'yes' }));
});

test('a module without the core points to attach', async () => {
  await rejectsCode('unsupported', load(fixture('plain/fixed')), /core.*attach/);
});

test("a module's own imports are passed through, and a missing one is named", async () => {
  const module = await fixture('core/importing');
  await rejectsCode('unsupported', load(module), /app\.twice.*imports option/);
  const rt = await load(module, { imports: { app: { twice: (n) => 2 * n } } });
  assert.equal(rt.exports.four_times(3), 12);
});

test('a module built for a newer version of the boundary is refused', async () => {
  // (func (export "mseg_abi_version") (result i32) i32.const 63), and a memory
  const text = (name) => [name.length, ...Array.from(name, (letter) => letter.charCodeAt(0))];
  const section = (id, ...bytes) => [id, bytes.length, ...bytes];
  const module = Uint8Array.of(
    ...[0, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
    ...section(1, 1, 0x60, 0, 1, 0x7f),
    ...section(3, 1, 0),
    ...section(5, 1, 0, 1),
    ...section(7, 2, ...text('mseg_abi_version'), 0, 0, ...text('memory'), 2, 0),
    ...section(10, 1, 4, 0, 0x41, 63, 0x0b),
  );
  await rejectsCode('unsupported', load(module), /63.*update memseg/);
});

test('the library loads and works in a worker', async () => {
  const worker = await spawn(new URL('./load-worker.js', import.meta.url));
  try {
    worker.post(Float32Array.of(1, 2));
    assert.deepEqual(await worker.next(), Float32Array.of(2, 1));
  } finally {
    await worker.terminate();
  }
});

test('every failure is an Error with a code', async () => {
  const rt = await load();
  const error = throwsCode('argument', () => rt.arena(7));
  assert.ok(error instanceof Error && error instanceof SegmentError);
  assert.equal(String(error), 'SegmentError: argument: options must be an object, not 7');
});

test('imports may be the methods of a class', async () => {
  class App {
    factor = 2;
    twice(n) {
      return this.factor * n;
    }
  }
  const rt = await load(await fixture('core/importing'), { imports: { app: new App() } });
  assert.equal(rt.exports.four_times(3), 12);
});
