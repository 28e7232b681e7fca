import type { Declared } from '../../layout/types.js';
import type * as T from '../types.js';
/**
 * A string, a buffer, a record or a function that C keeps. It lives as long as the keeper.
 * @template {import('../../layout/layout.js').Layout<'pointer'> | Declared<{ takes: unknown }>} P
 * @param {P} type
 * @param {number | 'result'} keeper a parameter or out-value by its index, or the result
 * @returns {Declared<{ takes: T.Takes<P> }>}
 */
export declare function kept<P extends import('../../layout/layout.js').Layout<'pointer'> | Declared<{
    takes: unknown;
}>>(type: P, keeper: number | 'result'): Declared<{
    takes: T.Takes<P>;
}>;
