import type { Handle } from '../../handles/handle.js';
import type { Layout } from '../../layout/layout.js';
import type { Declared } from '../../layout/types.js';
import type * as T from '../types.js';
/**
 * A pointer to a C object of the named type.
 * @template {string} const Name
 * @template {Layout | (() => Layout) | undefined} [L=undefined]
 * @param {Name} name
 * @param {{ free?: T.Free, layout?: L, collected?: boolean }} [options] what frees an owned one; its
 *   members, if they may be used; whether the garbage collector frees one that was dropped
 * @returns {T.HandleType<Name, L extends undefined ? unknown : L extends () => infer Later ? Later : L>}
 */
export declare function handle<const Name extends string, L extends Layout | (() => Layout) | undefined = undefined>(name: Name, options?: {
    free?: T.Free;
    layout?: L;
    collected?: boolean;
}): T.HandleType<Name, L extends undefined ? unknown : L extends () => infer Later ? Later : L>;
/**
 * A handle that the function frees, or takes over. It is closed whatever the function returns.
 * @type {<H extends Declared<{ takes: Handle<any, any> | null }>>(type: H) => T.ConsumedType<H>}
 */
export declare const consumed: <H extends Declared<{
    takes: Handle<any, any> | null;
}>>(type: H) => T.ConsumedType<H>;
/**
 * A handle that C still owns, although its type has a `free`. Closing it frees nothing.
 * @type {<H extends Declared<{ gives: Handle<any, any> | null }>>(type: H) => T.Owned<H>}
 */
export declare const borrowed: <H extends Declared<{
    gives: Handle<any, any> | null;
}>>(type: H) => T.Owned<H>;
