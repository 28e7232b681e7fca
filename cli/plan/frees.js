// The functions that notes name after `free`, and the symbols through which they are called.

import { failAt } from '../failure.js';
import { isGroup } from './catalog.js';
import { needsGlue, symbolOf } from './selection.js';

/** @import { Place } from '../failure.js' */
/** @import { CFunction } from '../read/header.js' */
/** @import { Type, Use } from '../read/types.js' */

/**
 * What is freed: an id, or a pointer to `target`.
 * @typedef {{ id?: Use, target?: Type }} Freed
 */

/** Whether a result is none, or one that Wasm returns as a 32-bit integer. @param {Use} [result] */
const isVoidOrWord = (result) =>
  ['void', 'pointer'].includes(result?.type.kind ?? '') ||
  /^[iu]32$/.test(result?.type.layout ?? '');

export class Frees {
  /** These must be exported even if they are not bound. @type {Set<CFunction>} */
  functions = new Set();
  /**
   * Those that take the address of the pointer, as in `frame_free(frame **)`. Each has the symbol
   * of a wrapper that takes the pointer itself.
   * @type {Map<CFunction, string>}
   */
  wrappers = new Map();
  #all;
  #isBuilt;

  /**
   * @param {Map<string, CFunction>} all
   * @param {boolean} isBuilt whether the command can add C to the module
   */
  constructor(all, isBuilt) {
    this.#all = all;
    this.#isBuilt = isBuilt;
  }

  /** @type {(place: Place, name: string, freed: Freed) => string} */
  symbolFor(place, name, { id, target }) {
    const found = this.#all.get(name);
    if (!found)
      return name === 'free' ? name : failAt(place, `there is no function called ${name}`);
    const { parameters = [], of: result } = found.type;
    const { kind, size, of } = parameters[0]?.type ?? {};
    const takesIt = id ? kind === id.type.kind && size === id.type.size : kind === 'pointer';
    if (parameters.length !== 1 || !takesIt || (result && isGroup(result.type))) {
      const advice = takesIt ? `; to free a handle by calling it, write "${name}(consumed 0)"` : '';
      failAt(
        place,
        `${name} cannot free, since it must take one ${id ? 'id' : 'pointer'}${advice}`,
      );
    }
    if (needsGlue(found) && !this.#isBuilt)
      failAt(place, `${name} is not in the module, since it is inline or a macro`);
    this.functions.add(found);
    const takesAddress = target && target.kind !== 'pointer' && of?.type.kind === 'pointer';
    return takesAddress ? this.#wrap(place, found) : symbolOf(found, this.#all);
  }

  /** @type {(place: Place, it: CFunction) => string} */
  #wrap(place, it) {
    if (!this.#isBuilt || !isVoidOrWord(it.type.of))
      failAt(
        place,
        `${it.name} cannot free, since it takes the address of a pointer; add a C function that takes the pointer itself`,
      );
    const symbol = `memseg_free_${it.name}`;
    this.wrappers.set(it, symbol);
    return symbol;
  }
}
