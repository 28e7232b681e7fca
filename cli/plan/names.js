// C's names as JavaScript's. Any of them may be reserved there, or be one that generated code uses.

import * as entry from '../../host-js/src/generated-1.js';

const RESERVED = new Set(
  `arguments await break case catch class const continue debugger default delete do else enum eval export
  extends false finally for function if implements import in instanceof interface let new null package
  private protected public return static super switch this throw true try typeof undefined var void while
  with yield`.split(/\s+/),
);

/** What generated code and its types refer to, and the names that TypeScript keeps for itself. */
const USED = new Set([
  ...Object.keys(entry),
  ...`api c checks memseg open entries source options Array ArrayBufferLike ArrayBufferView BigInt DataView Infinity Math NaN
  Number Object Parameters Record ReturnType Promise PromiseLike URL Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array
  Int32Array Uint32Array BigInt64Array BigUint64Array Float32Array Float64Array any as asserts bigint boolean
  globalThis infer keyof never number object readonly string symbol type unique unknown`.split(
    /\s+/,
  ),
]);

/** @param {string} name */
export const isIdentifier = (name) => /^[\p{ID_Start}_$][\p{ID_Continue}$]*$/u.test(name);

/**
 * Names for a function's parameters.
 * @param {(string | undefined)[]} names C's, where it has them
 */
export function parameterNames(names) {
  const taken = new Set(['api', 'Math', 'Number']);
  return names.map((given, index) => {
    let name = given && isIdentifier(given) ? given : `arg${index}`;
    while (RESERVED.has(name) || taken.has(name)) name += '_';
    taken.add(name);
    return name;
  });
}

/** @typedef {{ local: string, exported: string }} Name */

/** The names at the top of one generated module. */
export class Names {
  #locals = new Set([...RESERVED, ...USED]);
  #exported = new Set(['default', 'then']);

  /** @param {string} wanted */
  local(wanted) {
    let name = isIdentifier(wanted) ? wanted : 'unnamed';
    while (this.#locals.has(name)) name += '_';
    this.#locals.add(name);
    return name;
  }

  /**
   * An export keeps C's name, unless another has that.
   * @param {string} wanted
   * @returns {Name}
   */
  export(wanted) {
    let exported = isIdentifier(wanted) ? wanted : 'unnamed';
    while (this.#exported.has(exported)) exported += '_';
    this.#exported.add(exported);
    return { local: this.local(exported), exported };
  }
}
