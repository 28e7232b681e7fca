// The forms that a buffer argument may have, and their checks.

import { RECORD_LAYOUT } from '../base/brands.js';
import { badArgument } from '../base/checks.js';
import { fail, show } from '../base/errors.js';
import { arrayLength, arrayName, arraySize } from '../base/intrinsics.js';
import { SCALARS, U8, viewOf } from '../base/scalars.js';
import { failDetached, SCALAR_OF_ARRAY } from '../memory/arrays.js';
import { segmentOf } from '../memory/segment.js';

/** @import { Scalar } from '../base/scalars.js' */
/** @import { Layout } from '../layout/layout.js' */

/**
 * Whether an array of this scalar holds nothing but what the layout does.
 * @type {(scalar: Scalar | undefined, layout: Layout) => boolean}
 */
function holds(scalar, { _type, order, kind, inner, members }) {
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
  const name = arrayName(value);
  if (name === undefined) return;
  const scalar = SCALAR_OF_ARRAY[name];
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

/**
 * A typed array over the module's memory, or one like it if a growth has detached it. The rule
 * that counts a result may read its length.
 * @type {(view: any, source: import('../memory/segment.js').Segment) => unknown}
 */
export function renewedView(view, { _life, _address, _size }) {
  const scalar = SCALAR_OF_ARRAY[arrayName(view) ?? ''];
  if (!scalar || view[0] !== undefined) return view;
  return viewOf(scalar.Type, _life.store.currentBuffer(), _address, _size / scalar.size);
}

/**
 * Whether a value is structs as plain objects, one or an array, and not their bytes.
 * @param {unknown} value
 */
export function isObjects(value) {
  if (Array.isArray(value)) return true;
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return false;
  if (segmentOf(value)) return false;
  return Object.getPrototypeOf(value) === Object.prototype || show(value) === 'Object';
}

/**
 * Those objects, in a list that nobody else can change during the call.
 * @param {any} value
 * @returns {any[]}
 */
export function listObjects(value) {
  if (!Array.isArray(value)) return [value];
  const objects = new Array(value.length);
  for (let i = 0; i < objects.length; i++) {
    const item = value[i];
    if (
      typeof item !== 'object' ||
      item === null ||
      Array.isArray(item) ||
      ArrayBuffer.isView(item)
    ) {
      badArgument('a struct', 'an object', item);
    }
    objects[i] = item;
  }
  return objects;
}
