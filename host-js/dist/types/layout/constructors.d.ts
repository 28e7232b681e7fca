import { Layout } from './layout.js';
import type { Fields, Members } from './types.js';
export declare const i8: Layout<"i8", undefined>;
export declare const u8: Layout<"u8", undefined>;
export declare const i16: Layout<"i16", undefined>;
export declare const u16: Layout<"u16", undefined>;
export declare const i32: Layout<"i32", undefined>;
export declare const u32: Layout<"u32", undefined>;
export declare const i64: Layout<"i64", undefined>;
export declare const u64: Layout<"u64", undefined>;
export declare const f32: Layout<"f32", undefined>;
export declare const f64: Layout<"f64", undefined>;
export declare const bool: Layout<"bool", undefined>;
/** A wasm32 address. `c.pointer.to(layout)` can also be followed. */
export declare const pointer: Layout<"pointer", undefined>;
/**
 * Bytes that hold nothing.
 * @param {number} byteLength
 * @returns {Layout<'padding', undefined>}
 */
export declare function padding(byteLength: number): Layout<'padding', undefined>;
/**
 * A C array.
 * @template {Layout} Element
 * @param {Element} element
 * @param {number} count
 * @returns {Layout<'sequence', Element>}
 */
export declare function sequence<Element extends Layout>(element: Element, count: number): Layout<'sequence', Element>;
/**
 * A struct, padded between its members and at its end as C does.
 * @type {<const M extends Members>(members: M) => Layout<'struct', Fields<M>>}
 */
export declare const struct: <const M extends Members>(members: M) => Layout<'struct', Fields<M>>;
/**
 * A union, its size rounded up to its alignment as C does.
 * @type {<const M extends Members>(members: M) => Layout<'union', Fields<M>>}
 */
export declare const union: <const M extends Members>(members: M) => Layout<'union', Fields<M>>;
/**
 * The JDK's struct: members end to end, with only the padding that is written out.
 * @type {<const M extends Members>(members: M) => Layout<'struct', Fields<M>>}
 */
export declare const explicitStruct: <const M extends Members>(members: M) => Layout<'struct', Fields<M>>;
/**
 * The JDK's union: exactly as large as its largest member.
 * @type {<const M extends Members>(members: M) => Layout<'union', Fields<M>>}
 */
export declare const explicitUnion: <const M extends Members>(members: M) => Layout<'union', Fields<M>>;
