// c.variadic: the arguments after C's `...`. Each is a parameter like any other, but Wasm passes
// them together, as the address of a block that a last, hidden parameter fills.

import { alignUp } from '../../base/pointers.js';
import { putVariadic } from '../../calls/cells.js';
import { toF32 } from '../../calls/scalars.js';
import { declare } from '../declaration.js';
import { placeCell } from '../outputs.js';
import { Expression } from '../procedure.js';

/** @import { Kind } from '../declaration.js' */
/** @import { Declared } from '../../layout/types.js' */
/** @import * as T from '../types.js' */

/** @type {Record<string, 'setInt32' | 'setBigInt64' | 'setFloat32' | 'setFloat64'>} */
const SETTERS = {
  i: 'setInt32',
  copy: 'setInt32',
  j: 'setBigInt64',
  f: 'setFloat32',
  d: 'setFloat64',
};

/** @type {Kind} */
const variadicKind = {
  name: 'list of variadic arguments',
  places: ['parameter'],
  passing: () => 'i',
  isFilledIn: () => true,
  expand: ({ of }) => [...of, declare({ kind: variadicKind, carries: of.length })],
  parameter(slot, code) {
    const { index, type, raw: block } = slot;
    let size = 0;
    for (const extra of code.signature.parameters.slice(index - type.carries, index)) {
      // A float is promoted to a double, and a small integer to an int.
      const isPromoted = extra.type.kind === 'f32';
      const setter = SETTERS[isPromoted ? 'd' : extra.passing];
      const width = setter.endsWith('64') ? 8 : 4;
      const offset = alignUp(size, width);
      const value = isPromoted ? new Expression(toF32, extra.raw) : extra.raw;
      code.emit('commit', putVariadic, [code.call, block, offset, setter, value]);
      size = offset + width;
    }
    placeCell(slot, code, { byteLength: size, alignment: 8 });
  },
};

/**
 * The last of a function's parameters: the types of the arguments that this binding passes for `...`.
 * @type {<const List extends readonly T.Parameter[]>(...types: List) => Declared<{ expands: List }>}
 */
export const variadic = (...types) => declare({ kind: variadicKind, of: types, only: [] });
