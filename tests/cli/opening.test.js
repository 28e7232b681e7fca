// The ways to open a generated module, and what is refused because its parts disagree.
import assert from 'node:assert/strict';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import * as esbuild from 'esbuild';
import { runtimeOf } from 'memseg';
import { checkPlain, checks } from './shop/checks.js';
import { Folder, SHOP } from './support.js';

const folder = Folder.with('opening');
folder.run(['build', 'plain.c']);
folder.run(['build', 'plain.c', '--inline', '-o', 'inlined']);
folder.run(['build', ...SHOP, '--inline']);

/** Outside the checkout, where nothing else can be found. */
const alone = new Folder(mkdtempSync(join(tmpdir(), 'memseg-alone-')));
after(() => rmSync(alone.path, { recursive: true }));

function runBundled(program, options) {
  const stdin = { contents: program, resolveDir: folder.path };
  const { outputFiles, warnings } = esbuild.buildSync({
    stdin,
    bundle: true,
    write: false,
    logLevel: 'silent',
    ...options,
  });
  const file = `bundle.${options.format === 'esm' ? 'mjs' : 'cjs'}`;
  writeFileSync(join(alone.path, file), outputFiles[0].text);
  // esbuild keeps quiet about a package, which here is in the checkout and not in node_modules.
  const own = warnings.filter(({ location }) => !location.file.includes('host-js'));
  return { ...alone.spawn(process.execPath, [file]), warnings: own };
}

test('openSync takes bytes or a Module, and gives no promise', async () => {
  const { openSync } = await folder.import('plain.js');
  const bytes = folder.read('plain.wasm', null);
  for (const source of [bytes, new WebAssembly.Module(bytes)]) checkPlain(openSync(source));
  assert.throws(() => openSync(), { code: 'argument', message: /--inline/ });
  assert.throws(() => openSync('plain.wasm'), { code: 'argument' });
  assert.throws(() => openSync(bytes.subarray(0, 50)), {
    code: 'argument',
    message: /not a Wasm module/,
  });
  assert.throws(() => openSync(bytes, { debgu: true }), { code: 'argument' });
});

test('an inlined module has no .wasm, and each opening is a new instance', async () => {
  const { default: open, openSync } = await folder.import('inlined.js');
  const apis = [await open(), openSync()];
  apis.forEach(checkPlain);
  assert.notEqual(...apis.map((api) => runtimeOf(api).exports.memory));
  assert.ok(!existsSync(join(folder.path, 'inlined.wasm')));
  folder.write({
    'typed.ts': `import open, { openSync } from './inlined.js';
      export const tails: (string | null)[] = [openSync().tail('ab')[0], (await open()).tail('ab')[0]];`,
  });
  folder.typeCheck('typed.ts');
});

for (const platform of ['browser', 'node']) {
  for (const format of ['esm', 'cjs']) {
    test(`an inlined module works in an esbuild bundle with no other file [${format}, ${platform}]`, () => {
      const program = `import open from './inlined.js'; import { openSync } from './shop.js';
        const visited = openSync(undefined, { checks: { status() {} } }).shop_visit(() => 5);
        open().then((api) => console.log(api.tail('abc')[0], visited));`;
      const { stdout, stderr, warnings } = runBundled(program, { platform, format });
      assert.deepEqual([stdout, stderr, warnings], ['bc 5\n', '', []]);
    });
  }
}

test('a bundle that has lost its .wasm says what to do', () => {
  const program =
    "import open from './plain.js'; open().catch(({ message }) => console.log(message));";
  assert.match(runBundled(program, { format: 'cjs' }).stdout, /^unsupported: .*--inline/);
  assert.match(runBundled(program, { format: 'esm' }).stdout, /^io: .*plain\.wasm.*--inline/);
});

test('a bundle has debug mode if the module was built with --debug, and in development', () => {
  folder.run(['build', 'plain.c', '--inline', '--debug', '-o', 'debug']);
  const outcomeOf = (name, conditions) => {
    const program = `import { openSync } from './${name}.js';
      try { console.log(openSync(undefined, { debug: true }).tail('ab')[0]); } catch ({ message }) { console.log(message); }`;
    return runBundled(program, { format: 'esm', conditions }).stdout;
  };
  assert.match(outcomeOf('inlined'), /^unsupported: .*--debug/);
  assert.deepEqual(
    [outcomeOf('debug'), outcomeOf('inlined', ['module', 'development'])],
    ['b\n', 'b\n'],
  );
});

test('a header that disagrees with its source fails the build', () => {
  folder.write({
    'half.h': 'float half(float value);',
    'half.c': 'int half(int value) { return value / 2; }',
  });
  folder.fails(['build', 'half.c', '--header', 'half.h'], /half.*f32.*i32/);
  assert.ok(!existsSync(join(folder.path, 'half.js')));
});

test('new bindings refuse an older .wasm, even one whose Wasm types are the same', async () => {
  folder.write({ 'old.c': 'int twice(int value) { return 2 * value; }' }).run(['build', 'old.c']);
  folder
    .write({ 'new.c': 'unsigned twice(unsigned value) { return 2 * value; }' })
    .run(['build', 'new.c']);
  const [{ default: openOld }, { default: open }] = [
    await folder.import('old.js'),
    await folder.import('new.js'),
  ];
  const refusal = {
    code: 'unsupported',
    message: /not the one that these bindings were generated with/,
  };
  await assert.rejects(open(join(folder.path, 'old.wasm')), refusal);
  await assert.rejects(open(runtimeOf(await openOld())), refusal);
});

test('a record of the wrong struct is refused by both names', async () => {
  const shop = await folder.import('shop.js');
  const api = shop.openSync(undefined, { checks });
  const record = runtimeOf(api).arena().allocate(256).record(shop.point);
  const message =
    /^argument: parameter 0 of basket_take: it must be a record of basket, not of point$/;
  assert.throws(() => api.basket_take(record), { message });
});

test('a stack that overflows names the option, and the module goes on', async () => {
  const deep =
    'int deep(int depth) { volatile char frame[1000] = {1}; return depth ? deep(depth - 1) + frame[0] : 0; }';
  folder.write({ 'deep.c': deep }).run(['build', 'deep.c', '--stack-size', '65536']);
  const api = await (await folder.import('deep.js')).default();
  assert.throws(() => api.deep(100), { name: 'RuntimeError', message: /larger --stack-size$/ });
  assert.equal(api.deep(50), 50);
});

test('a checked call that waits sees its own errno, whatever has run meanwhile', async () => {
  const source = `#include <errno.h>
    /** @memseg async -> checked status */
    int fail_later(int (*meanwhile)(void)) { errno = 44; meanwhile(); return -1; }
    /** @memseg -> checked status */
    int fail_now(void) { errno = 5; return -1; }`;
  folder.write({ 'errors.c': source }).run(['build', 'errors.c']);
  const seen = [];
  const status = (_, { errno }) => seen.push(errno);
  const api = await (await folder.import('errors.js')).default(undefined, { checks: { status } });
  await api.fail_later(api.fail_now);
  assert.deepEqual(seen, [5, 44]);
});

test('a module with many functions binds each when it is first read', async () => {
  const lines = Array.from({ length: 65 }, (_, i) => `int add_${i}(int n) { return n + ${i}; }`);
  folder.write({ 'many.c': lines.join('\n') }).run(['build', 'many.c']);
  const api = await (await folder.import('many.js')).default();
  assert.equal(typeof Object.getOwnPropertyDescriptor(api, 'add_64').get, 'function');
  assert.deepEqual([api.add_64(1), Object.keys(api).length], [65, 65]);
  assert.equal(api.add_64, api.add_64);
  api.add_0 = () => 'replaced';
  assert.equal(api.add_0(), 'replaced');
});
