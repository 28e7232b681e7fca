// The forms that a buffer argument may have, and their checks.

import { RECORD_LAYOUT } from '../base/brands.js';
import { badArgument } from '../base/checks.js';
import { fail } from '../base/errors.js';
import { arrayLength, arrayName, arraySize } from '../base/intrinsics.js';
import { SCALARS, U8 } from '../base/scalars.js';
import { failDetached, scalarOfArray } from '../memory/arrays.js';

/** @import { Scalar } from '../base/scalars.js' */
/** @import { Layout } from '../layout/layout.js' */

/**
 * Whether an array of this scalar holds nothing but what the layout does.
 * @type {(scalar: Scalar | undefined, layout: Layout) => boolean}
 */
function holds(scalar, { _type, _maker, order, kind, inner, members }) {
  if (_maker.stored) return holds(scalar, _maker.stored);
  if (_type) return _type === scalar && order === 'le';
  if (kind === 'sequence') return holds(scalar, /** @type {Layout} */ (inner));
  return members.every(({ layout }) => holds(scalar, layout));
}

/**
 * What the typed array of these elements holds: their one type of scalar, or else bytes.
 * @param {Layout} element
 */
export const arrayScalarOf = (element) => SCALARS.find((scalar) => holds(scalar, element)) ?? U8;

/**
 * Refuses a typed array of other scalars than the element's. Bytes will do for any element but a
 * little-endian scalar.
 * @type {(value: unknown, element: Layout) => void}
 */
export function checkArrayType(value, element) {
  if (arrayName(value) === undefined) return;
  const scalar = scalarOfArray(value);
  if (holds(scalar, element) || (scalar === U8 && (!element.array || element.order !== 'le')))
    return;
  badArgument('it', `a buffer of ${element.kind}`, value);
}

/**
 * Size rules read a buffer's own properties, so those must say what C will be told.
 * @type {(value: any, size: number) => void}
 */
export function checkShownSize(value, size) {
  const name = arrayName(value);
  if (name !== undefined && arraySize(value) !== size) failDetached();
  const isTrue =
    name === undefined
      ? value.byteLength === size || value[RECORD_LAYOUT]
      : value.byteLength === size && value.length === arrayLength(value);
  if (!isTrue) fail('argument', `it has ${size} bytes, but shows a size rule another size`);
}

/** @type {(count: number, needed: number) => void} */
export function checkEnough(count, needed) {
  if (count < needed) fail('bounds', `it has ${count} elements, but ${needed} are needed`);
}
