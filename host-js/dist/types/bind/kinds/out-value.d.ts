import type { Layout } from '../../layout/layout.js';
import type { Declared } from '../../layout/types.js';
import type * as T from '../types.js';
/**
 * A pointer to one zeroed value, which the call returns. The caller passes nothing for it.
 * @type {<V extends T.Stored>(type: V) => Declared<{ returns: T.Gives<V> }>}
 */
export declare const outValue: <V extends T.Stored>(type: V) => Declared<{
    returns: T.Gives<V>;
}>;
/**
 * Like outValue, but the value starts as the caller's argument, or as a length.
 * @type {<V extends Layout | Declared<{ fills: unknown }>>(type: V) => T.InoutValue<V>}
 */
export declare const inoutValue: <V extends Layout | Declared<{
    fills: unknown;
}>>(type: V) => T.InoutValue<V>;
