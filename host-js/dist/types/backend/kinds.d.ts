import type { Arena } from '../arena/arena.js';
import type { Declared, LeafLayout } from '../layout/types.js';
import type { Bytes } from '../memory/heap.js';
import type { Segment } from '../memory/segment.js';
/**
 * An mseg_segment. A heap one is lent until the call returns. As a member or an element, null stands for
 * the all-zero one.
 * @type {LeafLayout<'segment', Segment, Bytes | null>
 *   & Declared<{ takes: Bytes, lends: Segment, gives: Segment, answer: Segment }>}
 */
export declare const segment: LeafLayout<'segment', Segment, Bytes | null> & Declared<{
    takes: Bytes;
    lends: Segment;
    gives: Segment;
    answer: Segment;
}>;
/**
 * An mseg_arena. As a member or an element, null stands for the all-zero one.
 * @type {LeafLayout<'arena', Arena, Arena | null>
 *   & Declared<{ takes: Arena, lends: Arena, gives: Arena, answer: Arena }>}
 */
export declare const arena: LeafLayout<'arena', Arena, Arena | null> & Declared<{
    takes: Arena;
    lends: Arena;
    gives: Arena;
    answer: Arena;
}>;
