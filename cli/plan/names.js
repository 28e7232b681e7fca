// C's names as JavaScript's. Any of them may be reserved there, or be one that generated code uses.

import { isIdentifier, Names as Locals } from '../../host-js/src/bind/printer/text.js';
import * as entry from '../../host-js/src/bundled/generated-2.js';

/** What generated code and its types refer to, and the names that TypeScript keeps for itself. */
const USED = new Set([
  ...Object.keys(entry).flatMap((name) => [name, `${name}$`]),
  ...`api at c call checks count data description externs functions i memseg object objects open openSync options source value values variables wasm
  Array ArrayBufferLike ArrayBufferView BigInt DataView Math
  Number Object Parameters Record ReturnType Promise PromiseLike URL Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array
  Int32Array Uint32Array BigInt64Array BigUint64Array Float32Array Float64Array WebAssembly any as asserts bigint boolean
  globalThis infer keyof never number readonly string symbol type unique unknown`.split(/\s+/),
]);

/**
 * Names for a function's parameters.
 * @param {(string | undefined)[]} names C's, where it has them
 */
export function parameterNames(names) {
  const own = new Locals((name) => /^(api|Math|Number)$/.test(name));
  return names.map((given, index) =>
    own.claim(given && isIdentifier(given) ? given : `arg${index}`),
  );
}

/** @typedef {{ local: string, exported: string }} Name */

const KEPT_EXPORTS = ['default', 'then', 'openSync'];

/** The names at the top of one generated module. */
export class Names {
  #locals = new Locals((name) => USED.has(name));
  #exported = new Set(KEPT_EXPORTS);

  /** @param {string} wanted */
  local(wanted) {
    return this.#locals.claim(wanted);
  }

  /** @param {string} name */
  isExported(name) {
    return this.#exported.has(name) && !KEPT_EXPORTS.includes(name);
  }

  /**
   * Reserves a name for an export, unless it is already taken or is not valid in JavaScript.
   * @param {string} name
   */
  claimExport(name) {
    const isFree = isIdentifier(name) && !this.#exported.has(name);
    this.#exported.add(name);
    return isFree;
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
