import type { Segment } from './segment.js';
export type Allocator = {
    take(size: number, alignment?: number): Segment;
};
/**
 * Each slice starts at the first aligned address after the one before.
 * @param {Segment} segment
 */
export declare const slicingAllocator: (segment: Segment) => Allocator;
/**
 * Each slice starts at offset 0, and so reuses the bytes of the one before.
 * @param {Segment} segment
 */
export declare const prefixAllocator: (segment: Segment) => Allocator;
