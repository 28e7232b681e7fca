// Modules that lack what memseg would like, and that their users cannot rebuild.
import { attach, c, wasmHook } from 'memseg';
import { testWays } from '../support/calls.js';
import {
  assert,
  fixture,
  fixtureBytes,
  instantiate,
  rejectsCode,
  test,
  throwsCode,
} from '../support/index.js';

const bare = async () => (await instantiate('plain/bare')).exports;
const summing = (rt) => rt.bind('sum', [c.in(c.u8), c.lengthOf(0)], c.u32);
const ones = (size) => new Uint8Array(size).fill(1);

testWays('a module with no malloc is given new pages, which are used again', async (options) => {
  const exports = await bare();
  const rt = attach(exports, options);
  const sum = summing(rt);
  const kept = rt.arena().copyIn(ones(70_000));
  for (let size = 100_000; size < 3e6; size += 100_000) assert.equal(sum(ones(size)), size);
  assert.equal(sum(kept), 70_000);
  assert.ok(exports.memory.buffer.byteLength < 8e6, `${exports.memory.buffer.byteLength} bytes`);
  throwsCode('memory', () => sum(ones(2 ** 24)), /parameter 0 of sum/);
  assert.equal(sum(ones(3)), 3);
});

test('allocations in those pages never overlap, in any order of freeing', async () => {
  const rt = attach(await bare());
  const live = [];
  for (let i = 0; i < 600; i++) {
    const arena = rt.arena();
    live.push({
      arena,
      mark: i & 255,
      segment: arena.allocate(17_000 + ((i * 7919) % 30_000)).fill(i & 255),
    });
    if (live.length < 20) continue;
    const [{ arena: old, mark, segment }] = live.splice((i * 31) % live.length, 1);
    assert.ok(segment.copyOut().every((byte) => byte === mark));
    old.close();
  }
  assert.ok(rt.exports.memory.buffer.byteLength < 2e6);
});

testWays('a hidden allocator that claims those pages is found', async (options) => {
  const rt = attach(await bare(), options);
  summing(rt)(ones(1));
  throwsCode('corrupt', rt.bind('claim_memory', [], c.void), /malloc and free, or a heap/);
});

testWays('a region that the module offers is used instead', async (options) => {
  const exports = await bare();
  const { byteLength } = exports.memory.buffer;
  const sum = summing(
    attach({ exports, heap: { address: exports.spare_room(), size: 1000 } }, options),
  );
  assert.deepEqual(
    [sum(ones(900)), sum(ones(800)), exports.memory.buffer.byteLength],
    [900, 800, byteLength],
  );
  throwsCode('memory', () => sum(ones(1000)));
  throwsCode('bounds', () => attach({ exports, heap: { address: 8, size: byteLength } }));
  throwsCode('argument', () => attach({ exports, heap: { address: 8 } }));
});

test("Emscripten's hidden malloc is not competed with, and scalars still cross", async () => {
  const { memory, sum } = await bare();
  const rt = attach({ calledRun: true, wasmMemory: memory, _sum: sum });
  assert.equal(rt.bind('sum', [c.pointer, c.u32], c.u32)(null, 0), 0);
  throwsCode('unsupported', () => summing(rt)(ones(1)), /no malloc.*EXPORTED_FUNCTIONS/);
});

testWays('64-bit integers that are split in two cross whole', async (options) => {
  const exports = await bare();
  const wrapped = { ...exports, add_wide: (...raws) => exports.add_wide(...raws) };
  for (const parts of [exports, wrapped]) {
    const rt = attach(parts, options);
    const signed = rt.bind('add_wide', [c.i64, c.int], c.i64);
    assert.deepEqual(
      [signed(2n ** 32n - 1n, 1), signed(-(2n ** 40n), -1)],
      [2n ** 32n, -(2n ** 40n) - 1n],
    );
    assert.equal(
      await rt.bindAsync('add_wide', [c.u64, c.int], c.u64)(2n ** 64n - 1n, -1),
      2n ** 64n - 2n,
    );
  }
  const hidden = attach({ ...exports, getTempRet0: undefined }, options);
  throwsCode('unsupported', () => hidden.bind('add_wide', [c.i64, c.int], c.i64), /getTempRet0/);
  assert.equal(hidden.bind('add_wide', [c.i64, c.int], c.u32)(2n ** 32n + 5n, 1), 6);
});

test('the hook hears a high half that is given to an import', async () => {
  const { add_wide, getTempRet0, memory } = await bare();
  // biome-ignore format: a module that exports the (i32) -> void that it imports, as `s`
  const hook = await wasmHook(Uint8Array.of(
    0, 0x61, 0x73, 0x6d, 1, 0, 0, 0,
    1, 5, 1, 0x60, 1, 0x7f, 0,
    2, 19, 1, 3, ...new TextEncoder().encode('env\x0bsetTempRet0'), 0, 0,
    7, 5, 1, 1, 0x73, 0, 0,
  ));
  const heard = [];
  const { s: setHigh } = hook({ env: { setTempRet0: (half) => heard.push(half) } }, () => {});
  const add = (...raws) => [add_wide(...raws), setHigh(getTempRet0())][0];
  const rt = attach({ instantiateWasm: hook, memory });
  assert.deepEqual(
    [rt.bind(add, [c.i64, c.int], c.i64)(2n ** 33n, 1), heard],
    [2n ** 33n + 1n, [2]],
  );
});

test("glue that takes the hook's result for its exports keeps its own wrappers", async () => {
  const hook = await wasmHook(await fixture('plain/bare'));
  let wrapped;
  // Emscripten 3.1 wraps each export for Asyncify in this way.
  const taken = hook({}, ({ exports }) => {
    wrapped = { apply: (...raws) => exports.apply(...raws) };
    return wrapped;
  });
  assert.equal(taken, wrapped);
});

testWays(
  'the hook makes room for callbacks in a table that was hidden and fixed',
  async (options) => {
    const applying = (module) =>
      attach(module, options).bind('apply', [c.function([c.int], c.int), c.int], c.int);
    const hooked = async (source) => {
      const hook = await wasmHook(source);
      hook({}, () => {});
      return hook;
    };
    const bytes = await fixtureBytes('plain/bare');
    const before = bytes.slice();
    for (const source of [bytes, bytes.buffer, Uint8Array.of(0, ...bytes).subarray(1)]) {
      assert.equal(
        applying(await hooked(source))((n) => 2 * n, 21),
        42,
      );
    }
    assert.deepEqual(bytes, before);
    for (const module of [await bare(), await hooked(await fixture('plain/bare'))]) {
      throwsCode('unsupported', () => applying(module)((n) => n, 0), /wasmHook/);
    }
    throwsCode(
      'unsupported',
      () => attach({ memory: new WebAssembly.Memory({ initial: 1 }) }).bind(1, [], c.void),
      /no table/,
    );
  },
);

test('the hook refuses bytes that are cut short anywhere, as the engine does', async () => {
  const bytes = await fixtureBytes('plain/bare');
  for (let size = 0; size < 200; size++) {
    const cut = bytes.slice(0, size);
    if (WebAssembly.validate(cut)) await wasmHook(cut);
    else await rejectsCode('argument', wasmHook(cut), /not a Wasm module/);
  }
});
