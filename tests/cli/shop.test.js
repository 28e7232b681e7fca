// All that can be generated, from tests/cli/shop.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { attach, runtimeOf } from 'memseg';
import { root } from '../../tools/lib/index.js';
import { checkShared } from './shared.js';
import { checkCore, checkPlain, checks, shopChecks } from './shop/checks.js';
import { Folder, SHOP, THREADS } from './support.js';

const folder = Folder.with('shop');
const account = folder.run(['build', ...SHOP, '-o', 'out/shop']);
folder.run(['build', ...SHOP, '-o', 'out/debug', '--debug']);
folder.run(['build', 'plain.c', '-o', 'out/plain']);

const modules = {
  built: await folder.import('out/shop.js'),
  debug: await folder.import('out/debug.js'),
};
for (const [kind, shop] of Object.entries(modules)) {
  for (const [name, check] of Object.entries(shopChecks)) {
    test(`${name} [${kind}]`, async () => check(await shop.default(undefined, { checks }), shop));
  }
}

test('functions of scalars, arrays and strings work, in debug mode too', async () => {
  const { default: open } = await folder.import('out/plain.js');
  for (const debug of [false, true]) checkPlain(await open(undefined, { debug }));
});

test('the calls that ran were the printed ones, in a debug build too', async () => {
  const framesOf = async ({ default: open }) => {
    const api = await open(undefined, { checks });
    let frames;
    api.shop_visit(() => {
      frames = new Error().stack;
      return 0;
    });
    return frames.match(/out\/\w+\.js/g)?.length ?? 0;
  };
  assert.deepEqual([await framesOf(modules.built), await framesOf(modules.debug)], [2, 2]);
});

test('a debug build finds an overrun', async () => {
  const api = await modules.debug.default(undefined, { checks });
  const arena = runtimeOf(api).arena();
  assert.throws(() => api.shop_poke(arena.allocate(0)), { code: 'corrupt' });
});

test('it ends with a summary, and lists what it did not bind with the reason', () => {
  assert.match(
    account,
    /\nRaw:\n {2}shop_poke: anything is raw\n.*\n\d+ checked, \d+ assumed, 1 raw\.\nNot bound: 6 names/,
  );
  for (const [reason, name] of [
    ['it is an empty macro', 'SHOP_H'],
    ['it is variadic.*', 'shop_format'],
    ['JavaScript has no value for long double', 'shop_precise'],
    ['a note leaves it out', 'shop_secret'],
    ['no source defines it', 'shop_unwritten shop_visitors'],
  ]) {
    assert.match(folder.read('out/shop.js'), new RegExp(`since ${reason}:\\n// +${name}\\n`));
  }
});

test('the output is the same from another folder, and holds no path', () => {
  const other = Folder.with('shop elsewhere');
  other.run(['build', ...SHOP, '-o', 'out/shop']);
  for (const name of ['out/shop.js', 'out/shop.d.ts', 'out/shop.wasm']) {
    assert.equal(other.read(name, 'latin1'), folder.read(name, 'latin1'), name);
    assert.ok(!folder.read(name, 'latin1').includes(root.replace(/\/$/, '')), name);
  }
});

test('nothing is compiled at run time, of JavaScript or of Wasm', () => {
  const program = `import { readFileSync } from 'node:fs';
    const [shop, plain] = ['shop', 'plain'].map((name) => new WebAssembly.Module(readFileSync(\`out/\${name}.wasm\`)));
    const tried = [];
    const refuse = () => { tried.push(new Error().stack); throw new WebAssembly.CompileError('forbidden'); };
    Object.assign(WebAssembly, { compile: refuse, Module: new Proxy(WebAssembly.Module, { construct: refuse }) });
    const api = await (await import('./out/shop.js')).default(shop, { checks: { status() {} } });
    const it = api.shop_open('a');
    const sums = [api.shop_visit(() => 5), (await (await import('./out/plain.js')).default(plain)).tail('ab')[0]];
    api.shop_watch(it, () => 6);
    console.log(...sums, api.shop_ring(it), tried);
    // More callbacks than were built in come and go.
    for (let i = 0; i < 100; i++) { const other = api.shop_open('b'); api.shop_watch(other, () => i); if (api.shop_ring(other) !== i) throw i; other.close(); }`;
  folder.write({ 'forbidden.js': program });
  const { stdout, stderr } = folder.spawn(process.execPath, [
    '--disallow-code-generation-from-strings',
    'forbidden.js',
  ]);
  assert.deepEqual([stdout, stderr], ['5 b 6 []\n', '']);
});

test('open refuses a missing check, an unknown option, and another module', async () => {
  const { default: openPlain } = await folder.import('out/plain.js');
  await assert.rejects(modules.built.default(), { code: 'argument', message: /checks\.status/ });
  await assert.rejects(modules.built.default(undefined, { checks, debgu: true }), {
    code: 'argument',
  });
  await assert.rejects(openPlain(`${root}/host-js/dist/memseg.wasm`), { code: 'unsupported' });
  assert.throws(() => runtimeOf({}), { code: 'argument' });
});

test("the types have C's names and comments, and a library can pass them on", () => {
  assert.match(
    folder.read('out/shop.d.ts'),
    /Opens a shop, unless its name is empty\.\n.*\n.*Assumed: name is a terminated string\.\n.*\n {2}shop_open\(name: string \| memseg\.Segment\): shop;/,
  );
  assert.match(
    folder.read('out/shop.d.ts'),
    /type shop_visitor = \(name: string \| null, bytes: memseg\.Segment\) => number/,
  );
  folder.write({
    'library.ts': `import { runtimeOf } from 'memseg';
    import open, { basket, type point, receipt, SHOP_WIDE, type shop } from './out/shop.js';
    export * from './out/shop.js';
    export const api = await open(undefined, { checks: { status: (result, { errno }) => console.log(result, errno) } });
    export const it: shop = api.shop_open('a');
    export const middle: point = api.shop_middle({ x: 0, y: 0 }, { x: 1, y: 1 });
    export const grown: string = api.item_grown({ name: 'a' }).name;
    export const [status, packed] = api.shop_pack_new(new Uint8Array(1));
    export const negated: bigint = api.shop_negate(SHOP_WIDE, true);
    export const waited: Promise<number> = api.shop_wait(async (value) => value);
    const arena = runtimeOf(api).arena();
    export const record = arena.allocate(basket).record(basket);
    export const owner: string | null | undefined = record.other?.owner;
    api.basket_take(record);
    api.receipt_total(arena.allocateFrom(receipt, { prices: [1] }));
    // @ts-expect-error a shelf is no shop
    api.shop_sign(api.shelf_new(it)!);
    // @ts-expect-error the count is filled in
    api.shop_total(1, new Float32Array(1));
    // @ts-expect-error the check is needed
    open(undefined, {});`,
  });
  folder.typeCheck('library.ts', 'out/plain.d.ts');
});

test("bindings for someone else's module fail by name for what that lacks", async () => {
  folder.write({
    'api.h':
      'int shop_divide(int a, int b, int *rest); void absent(void); double shop_count_open(int);\nstatic inline int one(void) { return 1; }',
    'api.notes': 'shop_divide(out rest)',
  });
  folder.run(['bind', 'api.h', '--notes', 'api.notes']);
  const { exports } = runtimeOf(await modules.built.default(undefined, { checks }));
  for (const source of [exports, attach(exports)]) {
    const { shop_divide, absent, shop_count_open, one } = await (
      await folder.import('api.js')
    ).default(source);
    assert.deepEqual([shop_divide(7, 2), one], [[3, 1], undefined]);
    assert.throws(absent, { code: 'argument', message: /exports no function "absent"/ });
    assert.throws(() => shop_count_open(1), /shop_count_open is declared as/);
  }
});

test('C that uses memseg is linked with the core, and with --threads workers share it', async () => {
  folder.run(['build', 'core.c', '-o', 'out/core']);
  folder.run(['build', 'core.c', '-o', 'out/shared', ...THREADS]);
  checkCore(await (await folder.import('out/core.js')).default());
  assert.ok(!folder.read('out/shop.wasm', 'latin1').includes('mseg_abi_version'));
  await checkShared(pathToFileURL(`${folder.path}/out/shared.js`));
});
