// bindAsync over Emscripten's two ways to sleep, as packages publish them. JSPI needs Node 24.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { attach, c, wasmHook } from 'memseg';
import { race } from '../../js/support/races.js';
import { build, output } from './build.js';

const JSPI = ['-sJSPI', '-sJSPI_EXPORTS=nest,wait_then_copy,wait_and_add', '-Wno-experimental'];
const MINIFIED = ['-O3', '--closure=0'];

const builds = {
  Asyncify: [['-sASYNCIFY'], ',Asyncify'],
  'Asyncify with assertions and only ccall': [['-sASYNCIFY', '-sASSERTIONS'], ',ccall'],
  'Asyncify, minified, with only ccall': [['-sASYNCIFY', ...MINIFIED], ',ccall'],
  JSPI: [JSPI, ''],
  'JSPI, minified, with ccall': [[...JSPI, ...MINIFIED], ',ccall'],
};

for (const [name, [flags, methods]] of Object.entries(builds)) {
  const create = await build(name.replace(/\W+/g, '-'), 'sleeping.c', flags, methods);

  const testModule = (title, body) =>
    test(`${title}: ${name}`, async () => {
      const module = await create({ printErr() {} });
      const reports = [];
      const rt = attach(module, { onReport: (error) => reports.push(error) });
      const top = module.stackSave();
      const copy = rt.bindAsync('wait_then_copy', [c.out(c.u8), c.in(c.u8), c.lengthOf(1)], c.i64);
      await body({ rt, module, copy });
      assert.deepEqual([module.stackSave(), reports, rt.stats().openArenas], [top, [], 0]);
    });

  testModule('overlapping calls keep their frames', async ({ rt, module }) => {
    const nest = rt.bindAsync('nest', [c.int, c.int, c.constant(c.int, 1)], c.int);
    const nestNow = rt.bind('nest_now', [c.int, c.int], c.int);
    for (let seed = 1; seed <= 20; seed++) {
      const open = (wait) => {
        module.wait = wait;
        return { start: nest, meanwhile: () => nestNow(99, 5) };
      };
      assert.equal(await race(seed, open), 0);
    }
    assert.equal(await rt.bindAsync('nest_now', [c.int, c.int], c.int)(1, 2), 0);
  });

  testModule('an arena that ends during a sleep loses nothing', async ({ rt, module, copy }) => {
    const arena = rt.arena();
    module.wait = async () => {
      await setTimeout(1);
      assert.throws(() => arena.close(), { code: 'busy' });
      arena.retire();
      rt.scope((other) => other.allocate(40_000).fill(9));
      return 3;
    };
    const out = new Uint8Array(40_000);
    assert.equal(await copy(out, arena.allocate(40_000).fill(7)), 3n << 32n);
    assert.ok(out.every((byte) => byte === 7));
  });

  testModule('a trap after a sleep rejects its own call', async ({ module, copy }) => {
    const answers = [-1, 2];
    module.wait = () => setTimeout(1, answers.shift());
    const outputs = [new Uint8Array(1), new Uint8Array(1)];
    const [first, second] = await Promise.allSettled(
      outputs.map((out) => copy(out, Uint8Array.of(9))),
    );
    assert.ok(first.reason instanceof WebAssembly.RuntimeError);
    assert.deepEqual([second.value, outputs[0][0], outputs[1][0]], [2n << 32n, 9, 9]);
  });

  testModule('an import that calls into the same queue is told so', async ({ module, copy }) => {
    const none = new Uint8Array(0);
    module.wait = () => copy(none, none).catch(({ code }) => (code === 'busy' ? 1 : 0));
    assert.equal(await copy(none, none), 1n << 32n);
  });

  testModule(
    'bind refuses a function that sleeps, and C keeps its copy',
    async ({ rt, module }) => {
      const copyNow = rt.bind('wait_then_copy', [c.out(c.u8), c.in(c.u8), c.lengthOf(1)], c.i64);
      const arena = rt.arena();
      const out = arena.allocate(2);
      module.wait = () => setTimeout(5, 0);
      assert.throws(() => copyNow(out, Uint8Array.of(1, 2)), {
        code: 'unsupported',
        message: /bindAsync/,
      });
      // This would take the same scratch.
      rt.bind(() => {}, [c.in(c.u8)], c.void)(Uint8Array.of(9, 9));
      assert.equal(await rt.bindAsync('nest_now', [c.int, c.int], c.int)(1, 0), 0);
      assert.deepEqual([...out.copyOut()], [1, 2]);
      arena.close();
    },
  );

  testModule('a 64-bit parameter gives a result or a rejection', async ({ rt, module }) => {
    module.wait = () => setTimeout(1, 2);
    const outcome = await rt
      .bindAsync(
        'wait_and_add',
        [c.i64],
        c.i64,
      )(1n << 40n)
      .catch(({ code }) => code);
    assert.ok(
      [(1n << 40n) + 2n, name.startsWith('Asyncify') && 'unsupported'].includes(outcome),
      `${outcome}`,
    );
  });

  if (!name.startsWith('JSPI')) continue;
  testModule('a rejected import rejects its call', async ({ module, copy }) => {
    module.wait = () => setTimeout(1).then(() => JSON.parse(''));
    await assert.rejects(copy(new Uint8Array(1), new Uint8Array(1)), SyntaxError);
  });
}

test('Asyncify that nothing can wait for is refused, where it shows', async () => {
  const create = await build('hidden-asyncify', 'sleeping.c', ['-sASYNCIFY']);
  const instantiateWasm = await wasmHook(output('hidden-asyncify.wasm'));
  const rt = attach(await create({ instantiateWasm }));
  assert.throws(() => rt.bindAsync('nest', [c.int, c.int, c.int], c.int), {
    code: 'unsupported',
    message: /ccall or Asyncify/,
  });
});
