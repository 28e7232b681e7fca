import { attach, c, wasmHook } from 'memseg';
import {
  assert,
  fixture,
  fixtureUrl,
  instantiate,
  rejectsCode,
  test,
  throwsCode,
} from '../support/index.js';

const exportsOf = async () => (await instantiate('plain/calls')).exports;

/** Allocates, grows memory, and passes a string. */
function exercise(rt, length = 'length') {
  rt.scope((arena) => {
    const text = arena.allocateString('abc');
    arena.allocate(2 ** 20).fill(1);
    const bound = rt.bind(length, [c.string], c.u32);
    assert.deepEqual([bound(text), bound('é'), bound('four')], [3, 2, 4]);
  });
}

const applyDouble = (rt, apply = 'apply') =>
  rt.scope((arena) =>
    rt.bind(
      apply,
      [c.pointer, c.i32],
      c.i32,
    )(
      arena.callback([c.i32], c.i32, (n) => 2 * n),
      21,
    ),
  );

/** An object like Emscripten's: stubs that replace themselves, and getters that abort. */
function glueOver(exports, names, extra = {}) {
  const glue = { ...extra };
  for (const name of names) {
    let used = false;
    glue[`_${name}`] = (...args) => {
      assert.ok(!used, `the stub of ${name} was kept`);
      used = true;
      glue[`_${name}`] = exports[name];
      return exports[name](...args);
    };
  }
  for (const name of [
    'wasmMemory',
    'wasmExports',
    'asm',
    'wasmTable',
    'addFunction',
    'stackSave',
  ]) {
    if (!(name in glue))
      Object.defineProperty(glue, name, { get: () => assert.fail(`${name} was read`) });
  }
  return glue;
}

test('attach takes an Instance, its exports, or what instantiate gives', async () => {
  const instance = await instantiate('plain/calls');
  for (const module of [instance, instance.exports, { instance }, { exports: instance.exports }]) {
    const rt = attach(module);
    assert.equal(rt.exports, instance.exports);
    exercise(rt);
    assert.equal(applyDouble(rt), 42);
  }
});

test('attach takes explicit parts, and functions are then bound by value', async () => {
  const {
    memory,
    malloc,
    free,
    length,
    apply,
    __indirect_function_table: table,
  } = await exportsOf();
  const rt = attach({ memory, malloc, free });
  exercise(rt, length);
  throwsCode('unsupported', () => applyDouble(rt, apply), /table/);
  assert.equal(applyDouble(attach({ memory, malloc, free, table }), apply), 42);
});

test('a malloc that aligns only to 8 still gives aligned segments and copies', async () => {
  const exports = await exportsOf();
  const rt = attach({
    exports,
    malloc: (size) => exports.malloc(size + 8) + 8,
    free: (at) => exports.free(at - 8),
  });
  const address = rt.bind('same_i32', [c.in(c.u8)], c.pointer);
  for (const size of [1, 1, 100_000]) assert.equal(address(new Uint8Array(size)) % 16, 0);
  rt.scope((arena) => assert.equal(arena.allocate(1).address % 16, 0));
});

test('glue that shows only a heap view and lazy stubs works, and its traps are not touched', async () => {
  const exports = await exportsOf();
  const glue = glueOver(exports, ['malloc', 'free', 'length'], {
    length: () => assert.fail('the wrapper ran'),
  });
  Object.defineProperty(glue, 'HEAPU8', {
    enumerable: true,
    get: () => new Uint8Array(exports.memory.buffer),
  });
  const rt = attach(glue);
  assert.equal(rt.exports, glue);
  exercise(rt);
  exercise(rt, '_length');
  throwsCode('argument', () => rt.bind('addFunction', [], c.void));
});

test('minified exports give up their memory and table by type', async () => {
  const exports = await exportsOf();
  const objects = new WebAssembly.Table({ element: 'externref', initial: 1 });
  const minified = {
    a: objects,
    b: exports.memory,
    c: exports.__indirect_function_table,
    apply: exports.negate,
  };
  for (const key of ['wasmExports', 'asm']) {
    const rt = attach(
      glueOver(exports, ['malloc', 'free', 'length', 'apply'], { [key]: minified }),
    );
    exercise(rt);
    assert.equal(applyDouble(rt), 42);
  }
});

test('the stack is restored through either of the pairs that Emscripten exports', async () => {
  const { __stack_pointer: pointer, ...exports } = await exportsOf();
  const top = pointer.value;
  for (const [save, restore] of [
    ['stackSave', 'stackRestore'],
    ['emscripten_stack_get_current', '_emscripten_stack_restore'],
  ]) {
    const rt = attach({
      ...exports,
      [save]: () => pointer.value,
      [restore]: (to) => (pointer.value = to),
    });
    const trap = rt.bind('write_then_trap', [c.out(c.u8)], c.void);
    for (let i = 0; i < 2; i++)
      assert.throws(() => trap(new Uint8Array(1)), WebAssembly.RuntimeError);
    assert.equal(pointer.value, top);
  }
  const trap = attach(exports).bind('write_then_trap', [c.out(c.u8)], c.void);
  for (let i = 0; i < 2; i++)
    assert.throws(() => trap(new Uint8Array(1)), WebAssembly.RuntimeError);
});

test('a table that cannot grow leaves callbacks to addFunction, or unsupported', async () => {
  const { __indirect_function_table: real, ...exports } = await exportsOf();
  const table = new WebAssembly.Table({ element: 'anyfunc', initial: 1, maximum: 1 });
  const signatures = [];
  const addFunction = (added, signature) => {
    signatures.push(signature);
    const address = real.grow(1);
    real.set(address, added);
    return address;
  };
  assert.equal(applyDouble(attach({ ...exports, table, addFunction })), 42);
  assert.deepEqual(signatures, ['ii']);
  for (const extra of [{}, { addFunction: () => table.grow(1) }]) {
    throwsCode(
      'unsupported',
      () => applyDouble(attach({ ...exports, table, ...extra })),
      /ALLOW_TABLE_GROWTH/,
    );
  }
});

test('a module object with only _malloc and _free works through the hook', async () => {
  const start = (options) =>
    new Promise((resolve) => {
      options.instantiateWasm({}, ({ exports }) =>
        resolve(glueOver(exports, ['malloc', 'free'], options)),
      );
    });
  const instantiateWasm = await wasmHook(fixtureUrl('plain/calls'));
  const rt = attach(await start({ instantiateWasm }));
  exercise(rt);
  assert.equal(applyDouble(rt), 42);
  exercise(attach(instantiateWasm));
  await rejectsCode('busy', start({ instantiateWasm }), /one for each instance/);
  await rejectsCode('io', wasmHook(fixtureUrl('plain/absent')));
});

test('a missing part is named, with the fix', async () => {
  const exports = await exportsOf();
  const { memory, malloc, free } = exports;
  throwsCode(
    'unsupported',
    () => attach(glueOver(exports, ['malloc', 'free'])),
    /no memory.*wasmHook.*HEAPU8/,
  );
  throwsCode('unsupported', () => attach({ memory, free }), /no malloc.*EXPORTED_FUNCTIONS/);
  throwsCode('unsupported', () => attach({ memory, malloc }), /no free/);
});

test('what is not a running module, or an unknown option, is refused', async () => {
  for (const bad of [undefined, null, 'a.wasm', exportsOf(), await fixture('plain/calls')]) {
    throwsCode('argument', () => attach(bad));
  }
  const exports = await exportsOf();
  throwsCode('argument', () => attach(exports, { degub: true }));
});

test('looking for parts reads nothing through a proxy, and calls no getter but of a part', async () => {
  const exports = await exportsOf();
  const reads = [];
  const wasmExports = new Proxy({ ...exports }, { get: (_, key) => reads.push(key) });
  const glue = {
    wasmExports,
    get other() {
      return reads.push('other');
    },
  };
  exercise(attach(glue));
  assert.deepEqual(reads, []);
});

test('a module with 64-bit addresses is unsupported', async () => {
  const { same_i64: malloc, free, memory } = await exportsOf();
  throwsCode('unsupported', () => attach({ malloc, free, memory }), /64-bit.*wasm32/);
});

test('a refusal does not advise the hook to someone who has used it', async () => {
  const hook = await wasmHook(Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0));
  hook({}, () => {});
  for (const module of [hook, { instantiateWasm: hook }]) {
    throwsCode('unsupported', () => attach(module), /^(?!.*wasmHook).*no memory.*EXPORTED/);
  }
});
