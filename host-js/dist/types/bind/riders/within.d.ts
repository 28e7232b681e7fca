import type { Declared } from '../../layout/types.js';
import type * as T from '../types.js';
/**
 * A handle, a record or a view that lives within a parameter: a handle, or a native segment.
 * @template {Declared<{ gives: unknown }>} R
 * @param {R} type
 * @param {number} index in the declared list
 * @returns {Declared<{ gives: T.Gives<R> }>}
 */
export declare function within<R extends Declared<{
    gives: unknown;
}>>(type: R, index: number): Declared<{
    gives: T.Gives<R>;
}>;
