// Describes the elements of a buffer or an array to the operations.

import { SCALARS, U8 } from '../base/scalars.js';
import { elementOf } from '../calls/buffers.js';

/** @import { Scalar } from '../base/scalars.js' */
/** @import { Layout } from '../layout/layout.js' */

/**
 * Whether a layout consists only of this scalar, so that its typed array can hold the layout.
 * @type {(scalar: Scalar, layout: Layout) => boolean}
 */
function holds(scalar, { _type, _leaf, order, kind, inner, members }) {
  if (_leaf?.stored) return holds(scalar, _leaf.stored);
  if (_type) return _type === scalar && order === 'le';
  if (kind === 'sequence') return holds(scalar, /** @type {Layout} */ (inner));
  return members.every(({ layout }) => holds(scalar, layout));
}

/**
 * The scalar of the typed array for these elements: their only scalar type, or else bytes.
 * @param {Layout} element
 */
export const arrayScalarOf = (element) => SCALARS.find((scalar) => holds(scalar, element)) ?? U8;

/**
 * The operand that describes an element. A Uint8Array is accepted for any element but a
 * little-endian scalar.
 * @type {(code: import('./code.js').Code, element: Layout) => unknown}
 */
export function describeElement(code, { kind, byteLength, alignment, order, _type }) {
  const isLittle = _type !== undefined && order === 'le';
  if (isLittle && kind === _type.name && alignment === byteLength) return _type;
  return code.once('element', elementOf, kind, byteLength, alignment, !isLittle);
}
