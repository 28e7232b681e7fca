import type { Segment } from '../../memory/segment.js';
import type { Declared } from '../../layout/types.js';
/**
 * NUL-terminated UTF-8. As a result, C still owns the memory, and NULL becomes null.
 * @type {Declared<{ takes: string | Segment, lends: string | null, gives: string | null,
 *   answer: string | Segment | null, member: string | null, assigns: string | Segment | null }>}
 */
export declare const string: Declared<{
    takes: string | Segment;
    lends: string | null;
    gives: string | null;
    answer: string | Segment | null;
    member: string | null;
    assigns: string | Segment | null;
}>;
