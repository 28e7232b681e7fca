import { attach, c } from 'memseg';
import { onlyBinds, testCalls } from '../support/calls.js';
import { assert, instantiate, test, throwsCode } from '../support/index.js';

testCalls('an export is named in errors also when it is given as a function', (rt) => {
  const same = rt.bind(rt.exports.same_i32, [c.i32], c.i32);
  assert.equal(same(3), 3);
  throwsCode('argument', () => same(0.5), /of same_i32/);
});

testCalls('a name that is no exported function is refused', onlyBinds, (rt) => {
  for (const bad of ['absent', 'memory', 'toString', undefined]) {
    throwsCode('argument', () => rt.bind(bad, [], c.void), /exports no function/);
  }
  throwsCode(
    'argument',
    () => rt.bind('duplicate', [c.string], c.owned(c.string, 'absent')),
    /"absent"/,
  );
});

testCalls(
  "a declaration that disagrees with the function's Wasm type is refused",
  onlyBinds,
  (rt) => {
    throwsCode('argument', () => rt.bind('sum', [c.in(c.u8)], c.u32), /sum .* 2 parameters/);
    throwsCode('argument', () => rt.bind('same_f64', [c.i32], c.f64));
    throwsCode('argument', () => rt.bind('same_f32', [c.f32], c.f64));
    throwsCode('argument', () => rt.bind('release', [c.pointer], c.i32));
  },
);

testCalls('a 64-bit integer that the build split in two is unsupported', (rt) => {
  throwsCode('unsupported', () => rt.bind('distance', [c.i64], c.i64), /WASM_BIGINT/);
  const wrapper = (...raws) => rt.exports.distance(...raws);
  throwsCode('unsupported', () => rt.bind(wrapper, [c.i64], c.u32)(1n), /wrapper.*WASM_BIGINT/);
  assert.equal(rt.bind((raw) => rt.exports.same_i64(raw), [c.i64], c.i64)(1n), 1n);
  assert.throws(() => rt.bind(() => JSON.parse(''), [c.i64], c.void)(1n), SyntaxError);
});

testCalls(
  'a type in a place where it means nothing is refused, with its place',
  onlyBinds,
  (rt) => {
    const bind = (parameters, result = c.void) => rt.bind(() => {}, parameters, result);
    const never = [c.padding(4), c.sequence(c.u8, 4), c.struct({}), 'i32', undefined, c.in];
    for (const bad of [...never, c.void, c.status, c.array(c.u8, 1), c.owned(c.string)]) {
      throwsCode('argument', () => bind([c.i32, bad]), /parameter 1/);
    }
    for (const bad of [...never, c.in(c.u8), c.lengthOf(0), c.outValue(c.i32)]) {
      throwsCode('argument', () => rt.bind(() => {}, [c.string], bad), /the result/);
    }
    throwsCode('argument', () => bind(c.i32), /an array/);
    throwsCode('argument', () => bind([c.i32, c.lengthOf(0)]), /no length/);
    throwsCode('argument', () => bind([c.lengthOf(5)]), /no length/);
    throwsCode('argument', () => bind([c.out(c.u8, { counted: true })]), /integer result/);
  },
);

testCalls(
  'segments and arenas cross only into a module with the core',
  { core: false, ...onlyBinds },
  (rt) => {
    for (const type of [c.segment, c.arena, c.outValue(c.segment)]) {
      throwsCode('unsupported', () => rt.bind('same_i32', [type], c.void), /linked with memseg/);
    }
  },
);

test('a parameter that makes no sense is refused as it is declared', () => {
  for (const declare of [
    () => c.in(),
    () => c.out(c.string),
    () => c.in(c.struct({})),
    () => c.in(c.u8, null),
    () => c.in(c.u8, { counted: true }),
    () => c.out(c.u8, { size: 4 }),
    () => c.out(c.u8, { count: -1 }),
    () => c.inout(c.u8, { count: '4' }),
    () => c.lengthOf(-1),
    () => c.lengthOf(0, c.f64),
    () => c.outValue(),
    () => c.outValue(c.void),
    () => c.outValue(c.in(c.u8)),
    () => c.inoutValue(c.string),
    () => c.nullable(c.i32),
    () => c.array(c.u8),
    () => c.owned(c.pointer),
  ]) {
    throwsCode('argument', declare);
  }
});

testCalls("a refusal gives the declared type and the function's own", onlyBinds, (rt) => {
  for (const [name, parameters, result, declared, actual] of [
    ['same_f64', [c.i32], c.f64, '(i32) -> f64', '(f64) -> f64'],
    ['sum_f64', [], c.void, '() -> void', '(i64, i32) -> f64'],
    ['scale', [c.f64, c.f64, c.f64], c.f32, '(f64, f64, f64) -> f32', '(i32, i32, f32) -> void'],
    ['mix', [], c.f64, '() -> f64', 'of another type, with 10 parameters'],
  ]) {
    const { message } = throwsCode('argument', () => rt.bind(name, parameters, result));
    assert.ok(message.includes(`declared as ${declared}, but in Wasm it is ${actual}`), message);
  }
});

test("a declaration is checked through a lazy stub of Emscripten's, and no C runs", async () => {
  const { exports } = await instantiate('plain/calls');
  let _sum;
  const glue = { _malloc: exports.malloc, _free: exports.free, wasmMemory: exports.memory };
  // biome-ignore lint/suspicious/noAssignInExpressions: the form that Emscripten writes
  glue._sum = (a0, a1) => (_sum = glue._sum = exports.sum)(a0, a1);
  const stub = glue._sum;
  const rt = attach(glue);
  for (const target of ['sum', stub]) {
    throwsCode('argument', () => rt.bind(target, [c.f64], c.u32), /\(i32, i32\) -> i32/);
  }
  assert.deepEqual([exports.call_count(), glue._sum, _sum], [0, stub, undefined]);
  assert.equal(rt.bind('sum', [c.in(c.u8), c.lengthOf(0)], c.u32)(Uint8Array.of(1, 2)), 3);
  assert.deepEqual([glue._sum(8, 0), glue._sum], [0, exports.sum]);
});

test('where no Wasm can be compiled, calls still work and callbacks are unsupported', async () => {
  const rt = attach(await instantiate('plain/calls'));
  const { Instance, Module } = WebAssembly;
  class Refused {
    constructor() {
      throw new WebAssembly.CompileError('disallowed by the embedder');
    }
  }
  // Instance too, since the library keeps what earlier tests have compiled.
  Object.assign(WebAssembly, { Instance: Refused, Module: Refused });
  try {
    assert.equal(rt.bind('length', [c.string], c.u32)('four'), 4);
    throwsCode('argument', () => rt.bind('sum', [c.string], c.u32), /2 parameters/);
    rt.scope((arena) => throwsCode('unsupported', () => arena.callback([], c.void, () => {})));
  } finally {
    Object.assign(WebAssembly, { Instance, Module });
  }
});

test('the types of a declaration are checked in a module that hides its stack pointer', async () => {
  const { memory, malloc, free, sum } = (await instantiate('plain/calls')).exports;
  const rt = attach({ memory, malloc, free, sum });
  throwsCode('argument', () => rt.bind('sum', [c.f64, c.u32], c.u32), /\(i32, i32\) -> i32/);
});
