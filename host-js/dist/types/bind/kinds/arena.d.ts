import { Arena } from '../../arena/arena.js';
import type * as T from '../types.js';
/**
 * An mseg_arena.
 * @type {T.Declared<{ takes: Arena, lends: Arena, gives: Arena, answer: Arena }>}
 */
export declare const arena: T.Declared<{
    takes: Arena;
    lends: Arena;
    gives: Arena;
    answer: Arena;
}>;
