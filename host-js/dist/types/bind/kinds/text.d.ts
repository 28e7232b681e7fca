import type { Segment } from '../../memory/segment.js';
import type { Declared } from '../../layout/types.js';
import type * as T from '../types.js';
/**
 * A string, as c.string, but in any encoding and with or without a length.
 * @param {T.TextOptions & { count?: import('../declaration.js').Count }} [options] `count` is the
 *   length of a result or a member, which then needs no terminator
 * @returns {Declared<{ takes: string | Segment | Uint8Array, lends: string | null, gives: string | null,
 *   member: string | null, assigns: string | Segment | null }>}
 */
export declare function text(options?: T.TextOptions & {
    count?: import('../declaration.js').Count;
}): Declared<{
    takes: string | Segment | Uint8Array;
    lends: string | null;
    gives: string | null;
    member: string | null;
    assigns: string | Segment | null;
}>;
