import { Segment } from '../../memory/segment.js';
import type { Bytes } from '../../memory/heap.js';
import type * as T from '../types.js';
/**
 * An mseg_segment. A heap one is lent until the call returns.
 * @type {T.Declared<{ takes: Bytes, lends: Segment, gives: Segment, answer: Segment }>}
 */
export declare const segment: T.Declared<{
    takes: Bytes;
    lends: Segment;
    gives: Segment;
    answer: Segment;
}>;
