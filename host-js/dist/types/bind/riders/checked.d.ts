import type { Declared } from '../../layout/types.js';
import type * as T from '../types.js';
/**
 * A result that `check` is shown, and throws for if the call has failed. What the call handed over is
 * then freed.
 * @template {T.Result} R
 * @template {boolean} [Hidden=false]
 * @param {R} type
 * @param {(result: R extends T.Stored ? T.Gives<R> : undefined, call: T.CheckedCall) => void} check
 * @param {{ hidden?: Hidden }} [options] true leaves the result out of what the call returns
 * @returns {T.Checked<R, Hidden>}
 */
export declare function checked<R extends T.Result, Hidden extends boolean = false>(type: R, check: (result: R extends T.Stored ? T.Gives<R> : undefined, call: T.CheckedCall) => void, options?: {
    hidden?: Hidden;
}): T.Checked<R, Hidden>;
/**
 * A result or an out-value for which NULL means that the call has failed.
 * @type {<R extends Declared<{ gives: unknown }>>(type: R) => Declared<{ gives: NonNullable<T.Gives<R>> }>}
 */
export declare const nonNull: <R extends Declared<{
    gives: unknown;
}>>(type: R) => Declared<{
    gives: NonNullable<T.Gives<R>>;
}>;
