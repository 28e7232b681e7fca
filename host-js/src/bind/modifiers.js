// What can be said of more than one kind.

import { Declaration, declare, refuseType } from './declaration.js';

/** @import * as T from './types.js' */

/**
 * A string or a buffer that may also be null, which is NULL.
 * @type {<P extends T.Declared<{ takes: unknown, lends: unknown }>>(type: P) => T.Nullable<P>}
 */
export const nullable = (type) =>
  type instanceof Declaration && type.kind.isNullable
    ? declare({ ...type, nullable: true })
    : refuseType(type, 'c.string or a buffer');

/**
 * A c.string or c.array result that the caller owns: it is copied out, and then freed.
 * @template {T.Declared<{ gives: unknown }>} R
 * @param {R} type
 * @param {string | ((address: number) => unknown)} [free] an export's name, or a function
 * @returns {T.Declared<{ gives: T.Gives<R> }>}
 */
export const owned = (type, free = 'free') =>
  type instanceof Declaration && type.kind.isOwnable
    ? declare({ ...type, free })
    : refuseType(type, 'c.string or c.array');
