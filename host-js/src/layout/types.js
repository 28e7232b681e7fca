// What TypeScript infers from a layout. Nothing here exists at run time.

/** @import { Segment } from '../segment.js' */
/** @import { Layout } from './layout.js' */

/**
 * @typedef {{
 *   i8: Int8Array, u8: Uint8Array, i16: Int16Array, u16: Uint16Array, i32: Int32Array,
 *   u32: Uint32Array, i64: BigInt64Array, u64: BigUint64Array, f32: Float32Array,
 *   f64: Float64Array, bool: Uint8Array, pointer: Uint32Array,
 * }} Arrays
 */
/** @typedef {keyof Arrays} ScalarKind */
/** @typedef {ScalarKind | 'padding' | 'sequence' | 'struct' | 'union'} Kind */
/**
 * @typedef {{
 *   new (buffer: ArrayBufferLike, byteOffset?: number, length?: number): Arrays[ScalarKind],
 *   BYTES_PER_ELEMENT: number,
 * }} TypedArrayConstructor
 */

/** @typedef {{ readonly name: string | null, readonly offset: number, readonly layout: Layout }} Member */
/** @typedef {readonly [name: string | null, layout: Layout]} Pair */
/** @typedef {{ readonly [name: string]: Layout } | readonly Pair[]} Members */

/**
 * The layouts of a struct or union by name, from either way of writing its members.
 * @template M
 * @typedef {M extends readonly Pair[]
 *   ? { [P in M[number] as P[0] & string]: P[1] }
 *   : { -readonly [N in keyof M]: M[N] }} Fields
 */

/**
 * The typed array that holds elements of a scalar layout.
 * @template L
 * @typedef {L extends { kind: infer K extends ScalarKind } ? Arrays[K] : never} ArrayOf
 */

/**
 * What reading a layout gives.
 * @template L
 * @typedef {L extends { kind: infer K, inner: infer I }
 *   ? K extends 'i64' | 'u64' ? bigint
 *   : K extends 'bool' ? boolean
 *   : K extends ScalarKind ? number
 *   : K extends 'sequence' ? ValueOf<I>[]
 *   : K extends 'padding' ? undefined
 *   : { [N in keyof I]: ValueOf<I[N]> }
 *   : unknown} ValueOf
 */

/**
 * What writing a layout takes: of a union, exactly one member.
 * @template L
 * @typedef {L extends { kind: infer K, inner: infer I }
 *   ? K extends 'pointer' ? number | Segment | null
 *   : K extends 'sequence' ? ArrayLike<InputOf<I>>
 *   : K extends 'struct' ? { readonly [N in keyof I]: InputOf<I[N]> }
 *   : K extends 'union' ? { [N in keyof I]: { readonly [M in N]: InputOf<I[N]> } & { readonly [M in Exclude<keyof I, N>]?: never } }[keyof I]
 *   : ValueOf<L>
 *   : unknown} InputOf
 */

export {};
