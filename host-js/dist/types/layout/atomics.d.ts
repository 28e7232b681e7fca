import type { Layout } from './layout.js';
import type { ValueOf } from './types.js';
import type { Segment } from '../memory/segment.js';
export type Integer = Layout<'i32' | 'u32' | 'i64' | 'u64' | 'pointer'>;
export type Update = <L extends Integer>(segment: Segment, layout: L, offset: number, value: ValueOf<L>) => ValueOf<L>;
export type Exchange = <L extends Integer>(segment: Segment, layout: L, offset: number, expected: ValueOf<L>, value: ValueOf<L>) => ValueOf<L>;
/** Each takes an aligned byte offset. An update returns the old value, and `add` wraps. */
export declare const atomics: {
    /** @type {<L extends Integer>(segment: Segment, layout: L, offset: number) => ValueOf<L>} */
    load: <L extends Integer>(segment: Segment, layout: L, offset: number) => ValueOf<L>;
    /** @type {<L extends Integer>(segment: Segment, layout: L, offset: number, value: ValueOf<L>) => void} */
    store: <L extends Integer>(segment: Segment, layout: L, offset: number, value: ValueOf<L>) => void;
    /** @type {Update} */
    swap: Update;
    /** @type {Update} */
    add: Update;
    /** @type {Update} */
    and: Update;
    /** @type {Update} */
    or: Update;
    /** @type {Update} */
    xor: Update;
    /** @type {Exchange} */
    compareExchange: Exchange;
    /** @type {<L extends Integer>(segment: Segment, layout: L, offset: number, expected: ValueOf<L>, value: ValueOf<L>) => boolean} */
    compareAndSet: <L extends Integer>(segment: Segment, layout: L, offset: number, expected: ValueOf<L>, value: ValueOf<L>) => boolean;
};
