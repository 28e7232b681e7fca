// A declaration twice over: as the source that is written out, and as the value that this gives, which
// the library checks and compiles.

import * as library from '../../host-js/src/c.js';

/** @typedef {{ source: string, value: any }} Declared */

/** @type {Record<string, any>} */
const c = library;

/** Why something cannot be bound, where that is no mistake of the user's. */
export class Unbindable extends Error {}

/**
 * Any constant as source. Text is always quoted, so that it stays text.
 * @param {unknown} value
 * @returns {string}
 */
export function sourceOf(value) {
  if (typeof value === 'bigint') return `${value}n`;
  if (value instanceof Uint8Array) return `Uint8Array.of(${value.join(', ')})`;
  if (typeof value !== 'string') return Object.is(value, -0) ? '-0' : `${value}`;
  const quoted = JSON.stringify(value).replace(
    /[<\u2028\u2029]/g,
    (it) => `\\u${it.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return /['"]/.test(value) ? quoted : `'${quoted.slice(1, -1)}'`;
}

/** @type {(given: any) => Declared} */
function declaredOf(given) {
  if (given?.source !== undefined) return given;
  if (typeof given !== 'object' || given === null) return { source: sourceOf(given), value: given };
  if (Array.isArray(given)) {
    const items = given.map(declaredOf);
    return {
      source: `[${items.map(({ source }) => source).join(', ')}]`,
      value: items.map(({ value }) => value),
    };
  }
  const entries = Object.entries(given).flatMap(([key, it]) =>
    it === undefined ? [] : [/** @type {const} */ ([key, declaredOf(it)])],
  );
  return {
    source: entries.length
      ? `{ ${entries.map(([key, { source }]) => `${key}: ${source}`).join(', ')} }`
      : '',
    value: Object.fromEntries(entries.map(([key, { value }]) => [key, value])),
  };
}

/** A member of `c`, such as `i32`. @type {(name: string) => Declared} */
export const named = (name) => ({ source: `c.${name}`, value: c[name] });

/**
 * A call of a member of `c`. Arguments are declarations, constants, lists or options; those at the end
 * that say nothing are left out.
 * @type {(name: string, ...args: unknown[]) => Declared}
 */
export function make(name, ...args) {
  const all = args.map(declaredOf);
  while (/^(undefined)?$/.test(all.at(-1)?.source ?? 'end')) all.pop();
  return {
    source: `c.${name}(${all.map(({ source }) => source).join(', ')})`,
    value: c[name](...all.map(({ value }) => value)),
  };
}
