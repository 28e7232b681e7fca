// Keeps each declaration in two forms: the value that the library checks and lowers, and the source
// code that recreates it in a generated module.

import { keyOf, literalOf } from '../../host-js/src/bind/printer/text.js';
import * as library from '../../host-js/src/c.js';

/**
 * @typedef {object} Declared
 * @property {string} source
 * @property {any} value
 * @property {string[]} [uses] the names that the source needs: `c`, those of `memseg/generated/2`, or
 *   a factory's parameters `api` and `checks`
 * @property {import('../notes/expressions.js').Expression} [expression] of a size rule, as its note has it
 */

/** @type {Record<string, any>} */
const c = library;

/** Why something cannot be bound, where that is no mistake of the user's. */
export class Unbindable extends Error {}

/**
 * The code of an extern, or of a function in a struct, is written outside any instance's functions,
 * and so cannot call them.
 * @param {Declared[]} parts of its declaration
 */
export function checkCallsNothing(parts) {
  if (usesOf(parts).includes('api')) throw new Unbindable('its sizes cannot call a function');
}

/**
 * Any constant as source. Text is always quoted, so that it stays text.
 * @param {unknown} value
 * @returns {string}
 */
export function sourceOf(value) {
  if (typeof value !== 'object' || value === null) return literalOf(value);
  const list = () => `[${Array.from(/** @type {unknown[]} */ (value), sourceOf).join(', ')}]`;
  if (ArrayBuffer.isView(value)) return `/* @__PURE__ */ new ${value.constructor.name}(${list()})`;
  const members = () => Object.entries(value).map(([key, it]) => `${keyOf(key)}: ${sourceOf(it)}`);
  return `/* @__PURE__ */ Object.freeze(${Array.isArray(value) ? list() : `{ ${members().join(', ')} }`})`;
}

/** @type {WeakMap<object, Declared>} */
const byValue = new WeakMap();

/**
 * Records the source code of a layout or a function, because a procedure holds only its value.
 * @type {<D extends Declared>(declared: D) => D}
 */
export function remember(declared) {
  if (Object(declared.value) === declared.value) byValue.set(declared.value, declared);
  return declared;
}

/** @param {any} value one that was remembered */
export const recall = (value) => /** @type {Declared} */ (byValue.get(value));

/** @param {Declared[]} parts */
const usesOf = (parts) => parts.flatMap(({ uses }) => uses ?? []);

/** @type {(given: any) => Declared} */
function declaredOf(given) {
  if (given?.source !== undefined) return remember(given);
  if (typeof given !== 'object' || given === null) return { source: sourceOf(given), value: given };
  if (Array.isArray(given)) {
    const items = given.map(declaredOf);
    return {
      source: `[${items.map(({ source }) => source).join(', ')}]`,
      value: items.map(({ value }) => value),
      uses: usesOf(items),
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
    uses: usesOf(entries.map(([, it]) => it)),
  };
}

/** A member of `c`, such as `i32`. @type {(name: string) => Declared} */
export const named = (name) => ({ source: `c.${name}`, value: c[name], uses: ['c'] });

/**
 * The source code of a call. Arguments are declarations, constants, lists or options, and empty
 * trailing arguments are omitted.
 * @type {(callee: string, args: unknown[]) => Omit<Declared, 'value'> & { values: unknown[] }}
 */
export function callOf(callee, args) {
  const all = args.map(declaredOf);
  while (/^(undefined)?$/.test(all.at(-1)?.source ?? 'end')) all.pop();
  return {
    source: `${callee}(${all.map(({ source }) => source).join(', ')})`,
    uses: [callee.split('.')[0], ...usesOf(all)],
    values: all.map(({ value }) => value),
  };
}

/**
 * A call of a member of `c`.
 * @type {(name: string, ...args: unknown[]) => Declared}
 */
export function make(name, ...args) {
  // c.sequence would bring every kind of member into a bundle.
  const { values, ...call } = callOf(name === 'sequence' ? 'sequenceOf' : `c.${name}`, args);
  return remember({ ...call, value: c[name](...values) });
}
