import type * as T from '../types.js';
/**
 * A parameter that the caller leaves out, and that is given `value` at each call.
 * @template {import('../../layout/layout.js').Layout | T.Declared<{ takes: unknown }>} P
 * @param {P} type
 * @param {NoInfer<T.Takes<P>>} value
 * @returns {T.Declared<{ constant: true }>}
 */
export declare function constant<P extends import('../../layout/layout.js').Layout | T.Declared<{
    takes: unknown;
}>>(type: P, value: NoInfer<T.Takes<P>>): T.Declared<{
    constant: true;
}>;
