// What TypeScript infers from a layout. Nothing here exists at run time.

/** @import { Segment } from '../memory/segment.js' */
/** @import { Layout } from './layout.js' */

/**
 * A declared parameter or result. Its roles say where it may stand, and with what type:
 * - `takes`: the argument of a bound function
 * - `fills`: a parameter that is filled in
 * - `returns`: an out-value
 * - `gives`: the result of a bound function
 * - `lends`: the argument of a callback
 * - `answer`: the result of a callback
 * - `constant`: a parameter whose argument was declared
 * - `expands`: the parameters that it stands for
 * - `member`, `assigns`, `shows`: a member of a struct as it is read, written, and seen in a record
 * @template Roles
 * @typedef {{ readonly roles: Roles }} Declared
 */

/**
 * @typedef {{
 *   i8: Int8Array, u8: Uint8Array, i16: Int16Array, u16: Uint16Array, i32: Int32Array,
 *   u32: Uint32Array, i64: BigInt64Array, u64: BigUint64Array, f32: Float32Array,
 *   f64: Float64Array, bool: Uint8Array, pointer: Uint32Array,
 * }} Arrays
 */
/** @typedef {keyof Arrays} ScalarKind */
/** @typedef {Exclude<ScalarKind, 'f32' | 'f64' | 'bool' | 'pointer'>} IntegerKind */
/** @typedef {'bits' | 'chars' | 'enum' | 'flexible' | 'buffer' | 'string' | 'length' | 'handle' | 'function' | 'context' | 'when' | 'segment' | 'arena'} LeafKind */
/** @typedef {ScalarKind | LeafKind | 'padding' | 'sequence' | 'struct' | 'union'} LayoutKind */

/**
 * A layout that converts its own values: what it reads as, what it takes, and what a record gives.
 * @template {LayoutKind} K
 * @template Value, Input
 * @template [Shown=Value]
 * @typedef {Layout<K, undefined> & Declared<{ member: Value, assigns: Input, shows: Shown }>} LeafLayout
 */

/**
 * The numbers of an enum, and what may be written for one.
 * @template Values, Flags
 * @typedef {Flags extends true ? (Values[keyof Values] extends bigint ? bigint : number) : Values[keyof Values]} EnumValue
 */
/**
 * @template Values, Flags
 * @typedef {Layout<'enum', undefined> & Declared<
 *   Record<'member' | 'gives' | 'lends', EnumValue<Values, Flags>>
 *   & Record<'assigns' | 'takes' | 'answer', EnumValue<Values, Flags> | (keyof Values & string)>>} EnumLayout
 */
/**
 * What c.when returns for a member that is only sometimes active, and for a union of such members.
 * @template L
 * @typedef {Layout<'when', undefined> & Declared<{ member: ValueOf<L> | undefined, assigns: InputOf<L>, shows: Live<L>, fills: unknown }>} ConditionalLayout
 */
/**
 * @template L
 * @typedef {LeafLayout<'when', Partial<ValueOf<L>>, InputOf<L> | Partial<ValueOf<L>>, RecordOf<L>>} TaggedLayout
 */
/** @typedef {Layout | Declared<{ member: unknown }>} Part what may be a member or an element */

/**
 * @typedef {object} StructOptions
 * @property {number} [pack] as `#pragma pack`: the most that a member is aligned to. 1 is `packed`.
 */

/**
 * What c.partial gives.
 * @template L
 * @typedef {L & { readonly partial: true }} PartialLayout
 */

/** @typedef {{ readonly name: string | null, readonly offset: number, readonly layout: Layout }} Member */
/** @typedef {readonly [name: string | null, layout: Part]} Pair */
/** @typedef {{ readonly [name: string]: Part } | readonly Pair[]} Members */

/**
 * The layouts of a struct or union by name, from either way of writing its members.
 * @template M
 * @typedef {M extends readonly Pair[]
 *   ? { [P in M[number] as P[1] extends { kind: 'padding' } ? never : P[0] & string]: P[1] }
 *   : { -readonly [N in keyof M as M[N] extends { kind: 'padding' } ? never : N]: M[N] }} Fields
 */

/**
 * The typed array that holds elements of a scalar layout.
 * @template L
 * @typedef {L extends { kind: infer K extends ScalarKind } ? Arrays[K] : never} ArrayOf
 */

/** @template L @typedef {L extends { kind: infer K } ? K : never} KindOf */

/**
 * The value of a layout that only the run time knows: `any` stays `any`.
 * @template L
 * @typedef {0 extends 1 & L ? any : unknown} Loose
 */

/**
 * The command gives each struct C's name, so that two with the same members are different types. No
 * value has this property, and an object literal needs none.
 * @template L
 * @typedef {L extends { '~struct': infer Name } ? { readonly '~struct'?: Name } : unknown} Brand
 */

/**
 * The type that reading a layout returns.
 * @template L
 * @typedef {LayoutKind extends KindOf<L> ? Loose<L>
 *   : L extends Declared<{ member: infer V }> ? V
 *   : L extends { kind: infer K, inner: infer I }
 *   ? K extends 'i64' | 'u64' ? bigint
 *   : K extends 'bool' ? boolean
 *   : K extends ScalarKind ? number
 *   : K extends 'sequence' ? ValueOf<I>[]
 *   : K extends 'padding' ? undefined
 *   : { [N in keyof I]: ValueOf<I[N]> } & Brand<L>
 *   : unknown} ValueOf
 */

/**
 * The members that are lengths, and so may be left out.
 * @template I
 * @typedef {{ [N in keyof I]: 0 extends 1 & I[N] ? never : I[N] extends Declared<{ fills: unknown }> ? N : never }[keyof I]} Lengths
 */

/**
 * What writing a layout takes inside a partial value.
 * @template L
 * @typedef {L extends { kind: 'struct' | 'union', inner: infer I } ? { readonly [N in keyof I]?: SomeOf<I[N]> }
 *   : L extends { kind: 'sequence', inner: infer I } ? ArrayLike<SomeOf<I>>
 *   : InputOf<L>} SomeOf
 */

/**
 * The type that writing a layout accepts. For a union, that is exactly one member.
 * @template L
 * @typedef {LayoutKind extends KindOf<L> ? Loose<L>
 *   : L extends Declared<{ assigns: infer V }> ? V
 *   : L extends { partial: true, inner: infer I } ? { readonly [N in keyof I]?: SomeOf<I[N]> } & Brand<L>
 *   : L extends { kind: infer K, inner: infer I }
 *   ? K extends 'pointer' ? number | Segment | import('../memory/callback.js').Callback | null
 *   : K extends 'sequence' ? ArrayLike<InputOf<I>>
 *   : K extends 'struct' ? [Lengths<I>] extends [never] ? { readonly [N in keyof I]: InputOf<I[N]> } & Brand<L>
 *     : { readonly [N in Exclude<keyof I, Lengths<I>>]: InputOf<I[N]> } & { readonly [N in Lengths<I>]?: InputOf<I[N]> } & Brand<L>
 *   : K extends 'union' ? { [N in keyof I]: { readonly [M in N]: InputOf<I[N]> } & { readonly [M in Exclude<keyof I, N>]?: never } }[keyof I]
 *   : ValueOf<L>
 *   : unknown} InputOf
 */

/**
 * A fixed number of items, made on demand. An index outside them is `bounds`.
 * @template T
 * @typedef {{ readonly length: number, get(index: number): T } & Iterable<T>} Elements
 */

/**
 * What a record gives for a member or an element. A pointer with no target reads as a number but
 * also takes a segment or null, which a mapped type can say only as `any`.
 * @template L
 * @typedef {LayoutKind extends KindOf<L> ? Loose<L>
 *   : L extends Declared<{ shows: infer V }> ? V
 *   : L extends { kind: 'pointer', inner: infer Target }
 *   ? Target extends undefined ? any
 *     : RecordOf<Target extends () => infer Later ? Later : Target> | null
 *   : L extends { kind: 'sequence' | 'struct' | 'union' } ? RecordOf<L>
 *   : ValueOf<L>} Live
 */

/**
 * @template E
 * @typedef {Elements<Live<E>> & { set(index: number, value: InputOf<E> | Live<E>): void }} LiveArray
 */

/**
 * A live view of a layout.
 * @template L
 * @typedef {LayoutKind extends KindOf<L> ? any
 *   : L extends { kind: infer K, inner: infer I }
 *   ? K extends 'struct' | 'union' ? { [N in keyof I]: Live<I[N]> } & Brand<L>
 *   : LiveArray<K extends 'sequence' ? I : L>
 *   : never} RecordOf
 */

/** @typedef {string | number | { member: number } | { start: number, step: number }} Step */

/**
 * Where one step leads: `never` if nowhere, and any layout if only the run time can tell.
 * @template L, S
 * @typedef {L extends { kind: infer K, inner: infer I }
 *   ? unknown extends I ? Layout
 *   : K extends 'sequence' ? (S extends number | '*' | { step: number } ? I : never)
 *   : K extends 'pointer' ? (S extends '->' ? (I extends () => infer Later ? Later : NonNullable<I>) : never)
 *   : K extends 'struct' | 'union'
 *     ? S extends keyof I ? I[S] : S extends { member: number } ? Layout : string extends S ? Layout : never
 *   : never
 *   : never} Into
 */

/**
 * @template L, Steps
 * @typedef {Steps extends readonly [] ? L
 *   : Steps extends readonly [infer S, ...infer Rest] ? Walk<Into<L, S>, Rest>
 *   : Layout} Walk
 */

/**
 * One number for each open index.
 * @template Steps
 * @typedef {Steps extends readonly [] ? []
 *   : Steps extends readonly [infer S, ...infer Rest] ? (S extends '*' | { step: number } ? [number, ...Open<Rest>] : Open<Rest>)
 *   : number[]} Open
 */

/**
 * A resolved path. `base` is the byte offset of the root layout, all of which must fit the segment
 * and be aligned in it.
 * @template [L=Layout]
 * @template {number[]} [Indices=number[]]
 * @typedef {{
 *   readonly layout: L,
 *   offset(...indices: Indices): number,
 *   slice(segment: Segment, base?: number, ...indices: Indices): Segment,
 *   get(segment: Segment, base?: number, ...indices: Indices): ValueOf<L>,
 *   set(segment: Segment, base: number, ...rest: [...Indices, InputOf<L>]): void,
 * }} Path
 */

export {};
