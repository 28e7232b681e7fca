import type { Layout } from '../../layout/layout.js';
import type { Count } from '../declaration.js';
import type * as T from '../types.js';
/**
 * A result that points to `count` elements, which are copied out.
 * @type {<L extends Layout>(element: L, count: Count) => T.Declared<{ gives: T.Copied<L> | null }>}
 */
export declare const array: <L extends Layout>(element: L, count: Count) => T.Declared<{
    gives: T.Copied<L> | null;
}>;
