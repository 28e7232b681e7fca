// What parameters, results and members share: telling text and integers from other types.

import { ENCODINGS } from '../notes/parse.js';
import { make, named } from './declared.js';

/** @import { Use } from '../read/types.js' */
/** @import { Declared } from './declared.js' */
/** @import { Said } from './said.js' */

/** @param {Use | undefined} use */
export const isInteger = (use) => /^[iu]\d/.test(use?.type.layout ?? '');

/**
 * Whether a type is `const char *`. A typedef of that is often something else, such as a token that
 * must come back at the same address.
 * @param {Use} use
 */
export const isPlainString = ({ type: { kind, of }, aliases }) =>
  kind === 'pointer' && aliases.length === 0 && !!of?.isConst && of.type.name === 'char';

/**
 * The options of text that is made of some type. C counts it in elements of that.
 * @type {(said: Said, unit: Use) => { encoding?: string, units?: boolean }}
 */
export function textOptions(said, unit) {
  said.has('string');
  const { kind, size } = unit.type;
  const encoding =
    said.oneOf(ENCODINGS) ?? { 2: 'utf16le', 4: 'utf32le' }[kind === 'scalar' ? size : 1];
  const needed = Number(encoding?.match(/^utf(16|32)/)?.[1] ?? 8) / 8;
  if (kind !== 'void' && !(isInteger(unit) && (size === 1 || size === needed)))
    said.fail(`cannot be ${encoding ?? 'a string'}`);
  return { encoding, units: said.has('units') || size > 1 || undefined };
}

/**
 * @param {Said} said
 * @param {Use} unit
 * @param {boolean} isSized whether a length goes with it
 * @param {Declared} [count] of a result or a member
 * @returns {Declared}
 */
export function textType(said, unit, isSized, count) {
  const options = textOptions(said, unit);
  return options.encoding || isSized ? make('text', { ...options, count }) : named('string');
}
