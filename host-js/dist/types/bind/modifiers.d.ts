import type { Declared } from '../layout/types.js';
import type * as T from './types.js';
/** @import { Declared } from '../layout/types.js' */
/** @import * as T from './types.js' */
/**
 * A pointer that may also be null, which is NULL. With c.segment or c.arena, it declares a pointer
 * to one.
 * @type {<P extends Declared<{ takes: unknown }>>(type: P) => T.Nullable<P>}
 */
export declare const nullable: <P extends Declared<{
    takes: unknown;
}>>(type: P) => T.Nullable<P>;
/**
 * A result that the caller owns. A string or an array is copied out and then freed, and a handle is
 * freed when it is closed.
 * @template {Declared<{ gives: unknown }>} R
 * @param {R} type
 * @param {T.Free} [free] by default 'free', or that of the handle's type
 * @returns {T.Owned<R>}
 */
export declare function owned<R extends Declared<{
    gives: unknown;
}>>(type: R, free?: T.Free): T.Owned<R>;
