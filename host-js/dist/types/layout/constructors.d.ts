import { Layout } from './layout.js';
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
export declare const int: Layout<"i32", undefined>;
export declare const uint: Layout<"u32", undefined>;
export declare const long: Layout<"i32", undefined>;
export declare const ulong: Layout<"u32", undefined>;
export declare const size_t: Layout<"u32", undefined>;
/**
 * Bytes that hold nothing.
 * @param {number} byteLength
 * @returns {Layout<'padding', undefined>}
 */
export declare function padding(byteLength: number): Layout<'padding', undefined>;
