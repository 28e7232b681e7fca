import type { Declared } from '../../layout/types.js';
import type * as T from '../types.js';
/** @import { Declared } from '../../layout/types.js' */
/** @import * as T from '../types.js' */
/**
 * A parameter that the caller leaves out, and that is given `value` at each call.
 * @template {import('../../layout/layout.js').Layout | Declared<{ takes: unknown }>} P
 * @param {P} type
 * @param {NoInfer<T.Takes<P>>} value
 * @returns {Declared<{ constant: true }>}
 */
export declare function constant<P extends import('../../layout/layout.js').Layout | Declared<{
    takes: unknown;
}>>(type: P, value: NoInfer<T.Takes<P>>): Declared<{
    constant: true;
}>;
