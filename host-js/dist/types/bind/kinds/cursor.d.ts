import type { Declared } from '../../layout/types.js';
import type * as T from '../types.js';
/**
 * Of a buffer, a `T **` that C advances; the call returns by how many elements. Of a c.lengthOf, the
 * pointer to the count that C decreases, which the call fills in and does not return.
 * @template {Declared<{ takes: unknown } | { fills: unknown }>} P
 * @param {P} type
 * @returns {P extends Declared<{ takes: unknown }> ? Declared<{ takes: T.Takes<P>, returns: number }> : P}
 */
export declare function cursor<P extends Declared<{
    takes: unknown;
} | {
    fills: unknown;
}>>(type: P): P extends Declared<{
    takes: unknown;
}> ? Declared<{
    takes: T.Takes<P>;
    returns: number;
}> : P;
