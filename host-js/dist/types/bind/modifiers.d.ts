import type * as T from './types.js';
/** @import * as T from './types.js' */
/**
 * A string or a buffer that may also be null, which is NULL.
 * @type {<P extends T.Declared<{ takes: unknown, lends: unknown }>>(type: P) => T.Nullable<P>}
 */
export declare const nullable: <P extends T.Declared<{
    takes: unknown;
    lends: unknown;
}>>(type: P) => T.Nullable<P>;
/**
 * A c.string or c.array result that the caller owns: it is copied out, and then freed.
 * @template {T.Declared<{ gives: unknown }>} R
 * @param {R} type
 * @param {string | ((address: number) => unknown)} [free] an export's name, or a function
 * @returns {T.Declared<{ gives: T.Gives<R> }>}
 */
export declare const owned: <R extends T.Declared<{
    gives: unknown;
}>>(type: R, free?: string | ((address: number) => unknown)) => T.Declared<{
    gives: T.Gives<R>;
}>;
