import type { Declared } from '../../layout/types.js';
import type * as T from '../types.js';
/**
 * With a buffer, this is a `T **` that C advances, and the call returns how many elements it
 * advanced by. With a c.lengthOf, it is the pointer to the count that C decreases, which the call
 * fills in and does not return.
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
