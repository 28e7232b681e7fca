import type { Layout } from '../../layout/layout.js';
import type { Segment } from '../../memory/segment.js';
import type { Count } from '../declaration.js';
import type { Declared } from '../../layout/types.js';
import type * as T from '../types.js';
/**
 * A pointer to one struct, which stays where it is.
 * @template {Layout} L
 * @param {L} layout
 * @param {{ readOnly?: boolean }} [options] true for a pointer to const
 * @returns {T.RecordType<L>}
 */
export declare function record<L extends Layout>(layout: L, options?: {
    readOnly?: boolean;
}): T.RecordType<L>;
/**
 * A result that points to `count` elements, as a segment over them.
 * @param {Layout} element
 * @param {Count} count
 * @param {{ readOnly?: boolean }} [options] true for a pointer to const
 * @returns {Declared<{ gives: Segment | null }>}
 */
export declare function view(element: Layout, count: Count, options?: {
    readOnly?: boolean;
}): Declared<{
    gives: Segment | null;
}>;
