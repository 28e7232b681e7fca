import type { Layout } from '../../layout/layout.js';
import type { Count } from '../declaration.js';
import type { Declared } from '../../layout/types.js';
import type * as T from '../types.js';
/**
 * Room for `count` elements, which the call returns as an array. The caller passes nothing for it.
 * @template {Layout} L
 * @param {L} element
 * @param {Count} count
 * @param {T.Trimming} [options]
 * @returns {Declared<{ returns: T.Copied<L> }>}
 */
export declare function outArray<L extends Layout>(element: L, count: Count, options?: T.Trimming): Declared<{
    returns: T.Copied<L>;
}>;
/**
 * Room for text of length `count`, its terminator included, which the call returns as a string.
 * @param {Count} count
 * @param {T.TextOptions & T.Trimming} [options]
 * @returns {Declared<{ returns: string }>}
 */
export declare function outText(count: Count, options?: T.TextOptions & T.Trimming): Declared<{
    returns: string;
}>;
