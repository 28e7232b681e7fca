import type { Arena } from '../arena.js';
import type { Bytes } from '../heap.js';
import type { Layout } from '../layout/layout.js';
import type { Segment } from '../segment.js';
import type { Count } from './param.js';
import type * as T from './types.js';
/**
 * A buffer that C reads.
 * @type {<L extends Layout>(element: L, options?: T.InOptions) => T.BufferParam<L>}
 */
declare const input: <L extends Layout>(element: L, options?: T.InOptions) => T.BufferParam<L>;
/**
 * A buffer that C fills. Its copy starts zeroed.
 * @type {<L extends Layout>(element: L, options?: T.OutOptions) => T.BufferParam<L>}
 */
export declare const out: <L extends Layout>(element: L, options?: T.OutOptions) => T.BufferParam<L>;
/**
 * A buffer that C reads and changes.
 * @type {<L extends Layout>(element: L, options?: T.OutOptions) => T.BufferParam<L>}
 */
export declare const inout: <L extends Layout>(element: L, options?: T.OutOptions) => T.BufferParam<L>;
/**
 * Filled in with the length of another parameter: a buffer's elements, or a string's or segment's
 * bytes.
 * @template {Layout<T.IntegerKind>} [L=Layout<'u32'>]
 * @param {number} index in the declared list
 * @param {L} [type] c.u32 by default, which is size_t
 * @returns {T.Declared<{ fills: T.Gives<L> }>}
 */
export declare function lengthOf<L extends Layout<T.IntegerKind> = Layout<'u32'>>(index: number, type?: L): T.Declared<{
    fills: T.Gives<L>;
}>;
/**
 * A pointer to one zeroed value, which the call returns. The caller passes nothing for it.
 * @type {<V extends T.Stored>(type: V) => T.Declared<{ returns: T.Gives<V> }>}
 */
export declare const outValue: <V extends T.Stored>(type: V) => T.Declared<{
    returns: T.Gives<V>;
}>;
/**
 * As outValue, but it starts as the caller's argument, or as a length.
 * @type {<V extends Layout | T.Declared<{ fills: unknown }>>(type: V) => T.InoutValue<V>}
 */
export declare const inoutValue: <V extends Layout | T.Declared<{
    fills: unknown;
}>>(type: V) => T.InoutValue<V>;
/**
 * A string or a buffer that may also be null, which is NULL.
 * @type {<P extends T.Declared<{ takes: unknown, lends: unknown }>>(type: P) => T.Nullable<P>}
 */
export declare const nullable: <P extends T.Declared<{
    takes: unknown;
    lends: unknown;
}>>(type: P) => T.Nullable<P>;
/**
 * A result that points to `count` elements, which are copied out.
 * @type {<L extends Layout>(element: L, count: Count) => T.Declared<{ gives: T.Copied<L> | null }>}
 */
export declare const array: <L extends Layout>(element: L, count: Count) => T.Declared<{
    gives: T.Copied<L> | null;
}>;
/**
 * A c.string or c.array result that the caller owns: it is copied out, and then freed.
 * @template {T.Declared<{ gives: unknown }>} R
 * @param {R} type
 * @param {string | ((address: number) => unknown)} [free] an export's name, or a function
 * @returns {T.Declared<{ gives: T.Gives<R> }>}
 */
export declare const owned: <R extends T.Declared<{
    gives: unknown;
}>>(type: R, free?: string | ((address: number) => unknown)) => T.Declared<{
    gives: T.Gives<R>;
}>;
/**
 * NUL-terminated UTF-8. As a result it stays C's, and NULL is null.
 * @type {T.Declared<{ takes: string | Segment, lends: string | null, gives: string | null }>}
 */
export declare const string: T.Declared<{
    takes: string | Segment;
    lends: string | null;
    gives: string | null;
}>;
/**
 * An mseg_segment. A heap one is lent until the call returns.
 * @type {T.Declared<{ takes: Bytes, lends: Segment, gives: Segment, answer: Segment }>}
 */
export declare const segment: T.Declared<{
    takes: Bytes;
    lends: Segment;
    gives: Segment;
    answer: Segment;
}>;
/**
 * An mseg_arena.
 * @type {T.Declared<{ takes: Arena, lends: Arena, gives: Arena, answer: Arena }>}
 */
export declare const arena: T.Declared<{
    takes: Arena;
    lends: Arena;
    gives: Arena;
    answer: Arena;
}>;
/**
 * An mseg_status result. Anything but MSEG_OK is thrown.
 * @type {T.Declared<{ answer: void }>}
 */
export declare const status: T.Declared<{
    answer: void;
}>;
/**
 * No result.
 * @type {T.Declared<{ answer: void }>}
 */
declare const none: T.Declared<{
    answer: void;
}>;
export { input as in, none as void };
