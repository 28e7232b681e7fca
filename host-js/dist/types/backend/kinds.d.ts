import type { Arena } from '../arena/arena.js';
import type { Declared } from '../layout/types.js';
import type { Bytes } from '../memory/heap.js';
import type { Segment } from '../memory/segment.js';
/**
 * An mseg_segment. A heap one is lent until the call returns.
 * @type {Declared<{ takes: Bytes, lends: Segment, gives: Segment, answer: Segment }>}
 */
export declare const segment: Declared<{
    takes: Bytes;
    lends: Segment;
    gives: Segment;
    answer: Segment;
}>;
/**
 * An mseg_arena.
 * @type {Declared<{ takes: Arena, lends: Arena, gives: Arena, answer: Arena }>}
 */
export declare const arena: Declared<{
    takes: Arena;
    lends: Arena;
    gives: Arena;
    answer: Arena;
}>;
