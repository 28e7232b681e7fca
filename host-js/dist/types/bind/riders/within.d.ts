import type { Handle } from '../../handles/handle.js';
import type { Declared } from '../../layout/types.js';
import type * as T from '../types.js';
export declare function within<H extends Declared<{
    takes: Handle<any, any> | null;
    gives: unknown;
}>>(type: H, index: number): Declared<{
    takes: T.Takes<H>;
    gives: T.Gives<H>;
}>;
export declare function within<R extends T.Stored>(type: R, index: number): Declared<{
    gives: T.Gives<R>;
}>;
