// c.variadic: the arguments after C's `...`. Each is a parameter like any other, but Wasm passes
// them together, as the address of a block that a last, hidden parameter fills.

import { alignUp } from '../../base/pointers.js';
import { declare } from '../declaration.js';

/** @import { Template } from '../compile/writer.js' */
/** @import { Kind } from '../declaration.js' */
/** @import { Signature, Slot } from '../signature.js' */
/** @import * as T from '../types.js' */

/** @type {Record<string, 'setInt32' | 'setBigInt64' | 'setFloat32' | 'setFloat64'>} */
const SETTERS = {
  i: 'setInt32',
  copy: 'setInt32',
  j: 'setBigInt64',
  f: 'setFloat32',
  d: 'setFloat64',
};

/**
 * Where each extra argument goes. A float is promoted to a double, and a small integer to an int.
 * @type {(slot: Slot, signature: Signature) => { size: number, extras: { slot: Slot, offset: number, setter: string, isPromoted: boolean }[] }}
 */
function blockOf({ index, type }, { parameters }) {
  let size = 0;
  const extras = parameters.slice(index - type.carries, index).map((slot) => {
    const isPromoted = slot.type.kind === 'f32';
    const setter = SETTERS[isPromoted ? 'd' : slot.passing];
    const width = setter.endsWith('64') ? 8 : 4;
    const offset = alignUp(size, width);
    size = offset + width;
    return { slot, offset, setter, isPromoted };
  });
  return { size, extras };
}

/** @type {Kind} */
export const variadicKind = {
  name: 'list of variadic arguments',
  passing: () => 'i',
  isFilledIn: () => true,
  expand: ({ of }) => [...of, declare({ kind: variadicKind, carries: of.length })],
  parameter(slot, signature) {
    const { store } = signature.instance;
    const { size, extras } = blockOf(slot, signature);
    return {
      place(argument, frame) {
        argument.raw = frame.take(argument, size, 8);
      },
      commit({ raw }, frame) {
        const data = /** @type {any} */ (store.dataTo(raw + size));
        for (const { slot, offset, setter, isPromoted } of extras) {
          const value = frame.parameters[slot.index].raw;
          data[setter](raw + offset, isPromoted ? Math.fround(value) : value, true);
        }
      },
    };
  },
};

/**
 * The last of a function's parameters: the types of the arguments that this binding passes for `...`.
 * @type {<const List extends readonly T.Parameter[]>(...types: List) => T.Declared<{ expands: List }>}
 */
export const variadic = (...types) => declare({ kind: variadicKind, of: types, only: [] });

/** @type {Template} */
export const variadicTemplate = {
  parameter(slot, code) {
    const { raw } = code.namesOf(slot);
    const { size, extras } = blockOf(slot, code.signature);
    const stores = extras.map(({ slot, offset, setter, isPromoted }) => {
      const value = isPromoted ? `Math.fround(${code.rawOf(slot)})` : code.rawOf(slot);
      return `data.${setter}(${raw} + ${offset}, ${value}, true);`;
    });
    return {
      place: code.take(slot, size, 8),
      commit: `{ const data = store.dataTo(${raw} + ${size});\n${stores.join('\n')} }`,
    };
  },
};
