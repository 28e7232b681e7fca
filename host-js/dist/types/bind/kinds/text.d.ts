import type * as T from '../types.js';
/**
 * A string, as c.string, but in any encoding and with or without a length.
 * @param {T.TextOptions & { count?: import('../declaration.js').Count }} [options] `count` is the
 *   length of a result, which then needs no terminator
 * @returns {typeof import('./string.js').string}
 */
export declare function text(options?: T.TextOptions & {
    count?: import('../declaration.js').Count;
}): typeof import('./string.js').string;
