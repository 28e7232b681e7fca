// The imports of a generated module.

import { wrapped } from './wrapped.js';

/** The operations of a call of only scalars and handles. */
const BRIEF =
  /^(\w+Brief|briefCallOf|(check|to)([IUF]\d+|Bool)|takeHandle|addressOf|releaseHandle)$/;

/** @type {(words: string[]) => string} */
const listed = (words) =>
  wrapped(
    words.map((word) => `${word},`),
    '  ',
  );

/**
 * V8 checks an import each time that it is used, and a constant only once. Those checks are a
 * quarter of the time of a brief call (bench: generated/scalars), so its operations are copied to
 * constants.
 * @param {Set<string>} imports `c`, and names of `memseg/generated/2`
 */
export function importLines(imports) {
  const names = [...imports].filter((name) => name !== 'c').sort();
  const copied = imports.has('beginBrief') ? names.filter((name) => BRIEF.test(name)) : [];
  const imported = names.map((name) => (copied.includes(name) ? `${name} as ${name}$` : name));
  const constants = listed(copied.map((name) => `${name} = ${name}$`)).replace(/,$/, ';');
  return [
    ...(imports.has('c') ? ["import * as c from 'memseg/c';"] : []),
    `import {\n${listed(imported)}\n} from 'memseg/generated/2';`,
    ...(constants ? [`\nconst\n${constants}`] : []),
  ].join('\n');
}
