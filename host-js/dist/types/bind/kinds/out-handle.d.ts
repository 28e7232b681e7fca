import type { Declared } from '../../layout/types.js';
import type { Handle } from '../../handles/handle.js';
import type * as T from '../types.js';
/**
 * A pointer to a zeroed struct, which the call returns as an owned handle. Closing that runs its `free`
 * and then frees the struct. If the call fails, only the struct is freed.
 * @type {<H extends Declared<{ gives: Handle<any, any> | null }>>(type: H) => Declared<{ returns: NonNullable<T.Gives<H>> }>}
 */
export declare function outHandle<H extends Declared<{
    gives: Handle<any, any> | null;
}>>(type: H): Declared<{
    returns: NonNullable<T.Gives<H>>;
}>;
