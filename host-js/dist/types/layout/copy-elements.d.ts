import type { Segment } from '../memory/segment.js';
import type { Layout } from './layout.js';
/**
 * Copies `count` scalars, and reverses each if the two layouts differ in byte order. The
 * destination comes first, offsets count bytes, and the ranges may overlap.
 * @param {Segment} to
 * @param {number} toOffset
 * @param {Layout} toLayout
 * @param {Segment} from
 * @param {number} fromOffset
 * @param {Layout} fromLayout
 * @param {number} count
 */
export declare function copyElements(to: Segment, toOffset: number, toLayout: Layout, from: Segment, fromOffset: number, fromLayout: Layout, count: number): void;
