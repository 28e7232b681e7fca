import type { Segment } from '../../memory/segment.js';
import type * as T from '../types.js';
/**
 * NUL-terminated UTF-8. As a result it stays C's, and NULL is null.
 * @type {T.Declared<{ takes: string | Segment, lends: string | null, gives: string | null,
 *   member: string | null, assigns: string | Segment | null }>}
 */
export declare const string: T.Declared<{
    takes: string | Segment;
    lends: string | null;
    gives: string | null;
    member: string | null;
    assigns: string | Segment | null;
}>;
