// The generated modules that users have stored, in each format. They must run unchanged.
import { test } from 'node:test';
import { runtimeOf } from 'memseg';
import { checkShared } from './shared.js';
import { checkCore, checkPlain, checks, shopChecks } from './shop/checks.js';

const urlOf = (format, name) =>
  new URL(`../compat/released/generated-${format}/${name}.js`, import.meta.url);
const open = async (format, name, ...given) =>
  (await import(urlOf(format, name))).default(...given);

for (const format of [1, 2]) {
  const shop = await import(urlOf(format, 'shop'));
  for (const [name, check] of Object.entries(shopChecks))
    test(`${name} [format ${format}]`, async () =>
      check(await shop.default(undefined, { checks }), shop));

  test(`scalars, arrays and strings work [format ${format}]`, async () =>
    checkPlain(await open(format, 'plain')));

  test(`a module from bind works [format ${format}]`, async () => {
    const { exports } = runtimeOf(await open(format, 'plain'));
    checkPlain(await open(format, 'bound', exports));
  });

  test(`a module with the core works [format ${format}]`, async () =>
    checkCore(await open(format, 'core')));

  test(`a module with threads works [format ${format}]`, () =>
    checkShared(urlOf(format, 'shared')));
}
