import type { Declared } from '../../layout/types.js';
import type * as T from '../types.js';
/**
 * A handle, a record, a view or a struct's buffers, that lives within a parameter: a handle, or a native segment.
 * @template {T.Stored} R
 * @param {R} type
 * @param {number} index in the declared list
 * @returns {Declared<{ gives: T.Gives<R> }>}
 */
export declare function within<R extends T.Stored>(type: R, index: number): Declared<{
    gives: T.Gives<R>;
}>;
