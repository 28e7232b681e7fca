// The imports of a generated module.

import * as entry from '../../host-js/src/bundled/generated-2.js';
import { wrapped } from './wrapped.js';

/**
 * V8 checks an import each time that it is used, and a constant only once. That is a quarter of the time
 * of a short call (bench: generated/scalars), so each operation is copied to a constant. They are read
 * one by one, since esbuild keeps all of a namespace that is destructured.
 * @param {Set<string>} imports `c`, and names of `memseg/generated/2`
 */
export function importLines(imports) {
  const names = [...imports].filter((name) => name in entry).sort();
  const constants = names.map(
    (name, i) => `${name} = memseg.${name}${i + 1 < names.length ? ',' : ';'}`,
  );
  return [
    ...(imports.has('c') ? ["import * as c from 'memseg/c';"] : []),
    "import * as memseg from 'memseg/generated/2';",
    '',
    'const',
    wrapped(constants, '  '),
  ].join('\n');
}
