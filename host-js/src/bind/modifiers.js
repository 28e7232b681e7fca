// What can be said of more than one kind, and needs no steps of its own.

import { refuseType } from '../members/checks.js';
import { checkFree, Declaration, declare } from './declaration.js';

/** @import { Declared } from '../layout/types.js' */
/** @import * as T from './types.js' */

/**
 * A pointer that may also be null, which is NULL. With c.segment or c.arena, it declares a pointer
 * to one.
 * @type {<P extends Declared<{ takes: unknown }>>(type: P) => T.Nullable<P>}
 */
export const nullable = (/** @type {any} */ type) =>
  type instanceof Declaration && type.kind?.isNullable
    ? declare({ ...type, nullable: true })
    : (type?._family?.lowering?.pointerTo?.(type) ??
      refuseType(type, 'a string, a buffer, a handle, a record or a function'));

/**
 * A result that the caller owns. A string or an array is copied out and then freed, and a handle is
 * freed when it is closed.
 * @template {Declared<{ gives: unknown }>} R
 * @param {R} type
 * @param {T.Free} [free] by default 'free', or that of the handle's type
 * @returns {T.Owned<R>}
 */
export function owned(type, free) {
  if (!(type instanceof Declaration && type.kind?.owned)) {
    refuseType(type, 'c.string, c.array or a handle');
  }
  if (free !== undefined) checkFree(free);
  return declare({ ...type, ...type.kind.owned(type, free) });
}
