import { none } from './void.js';
import type { Layout } from '../../layout/layout.js';
import type { Declared } from '../../layout/types.js';
import type * as T from '../types.js';
/**
 * A buffer that C reads. If the elements are strings, buffers, handles or records, it is an array
 * of pointers.
 * @type {(<Item extends Declared<{ takes: unknown }> & { kind?: undefined }>(element: Item, options?: T.InOptions) => T.ListOrAny<Item>)
 *   & (<L extends Layout | typeof none>(element: L, options?: T.InOptions) => T.BufferType<L>)}
 */
export declare const input: (<Item extends Declared<{
    takes: unknown;
}> & {
    kind?: undefined;
}>(element: Item, options?: T.InOptions) => T.ListOrAny<Item>) & (<L extends Layout | typeof none>(element: L, options?: T.InOptions) => T.BufferType<L>);
/**
 * A buffer that C fills. Its copy starts zeroed.
 * @type {<L extends Layout | typeof none>(element: L, options?: T.OutOptions) => T.BufferType<L>}
 */
export declare const out: <L extends Layout | typeof none>(element: L, options?: T.OutOptions) => T.BufferType<L>;
/**
 * A buffer that C reads and changes.
 * @type {<L extends Layout | typeof none>(element: L, options?: T.OutOptions) => T.BufferType<L>}
 */
export declare const inout: <L extends Layout | typeof none>(element: L, options?: T.OutOptions) => T.BufferType<L>;
