// A buffer for a `void *`, which may be any typed array. Its size counts bytes.

import { arrayName } from '../base/intrinsics.js';
import { U8 } from '../base/scalars.js';
import { takeBuffer } from './buffers.js';
import { takeElements } from './usual.js';

/** Describes bytes as a scalar whose typed array is the value's own type. @param {unknown} value */
export const anyArrayLike = (value) =>
  /** @type {typeof U8} */ ({
    ...U8,
    arrayName: arrayName(value)?.replace('Clamped', '') ?? U8.arrayName,
  });

/** @type {typeof takeElements} */
export function takeUntyped(call, index, value, flags) {
  const name = arrayName(value);
  return name === undefined || name === U8.arrayName
    ? takeElements(call, index, value, flags, U8)
    : takeBuffer(call, index, value, flags, anyArrayLike(value), U8);
}
