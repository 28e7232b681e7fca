// The record of the public API in tests/package/api, and how the sources differ from it.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../lib/index.js';
import { cApi, exportedSymbols } from './c.js';
import { typesApi } from './types.js';

export const needs = ['npm', 'cmake', 'cc', 'clang'];

/** What stored generated modules may import. */
const generatedApi = (format) => async () =>
  Object.keys(await import(`../../host-js/src/generated-${format}.js`));

export const parts = {
  'c.txt': cApi,
  'symbols.txt': exportedSymbols,
  'js.txt': typesApi,
  'generated-1.txt': generatedApi(1),
  'generated-2.txt': generatedApi(2),
};

/** Gives the lines that have gone and that are new, and a function that records the present. */
export async function compare(name) {
  const file = join(root, 'tests/package/api', name);
  const recorded = new Set(existsSync(file) ? readFileSync(file, 'utf8').match(/.+/g) : []);
  const present = new Set((await parts[name]()).sort());
  return {
    gone: [...recorded].filter((line) => !present.has(line)),
    added: [...present].filter((line) => !recorded.has(line)),
    save: () => writeFileSync(file, `${[...present].join('\n')}\n`),
  };
}
