import type { Layout } from '../layout/layout.js';
import type { Declared, Fields, Members, Part, StructOptions } from '../layout/types.js';
export declare function sequence<Element extends Declared<{
    member: unknown;
}>>(element: Element, count: number): Layout<'sequence', Element>;
export declare function sequence<Element extends Layout>(element: Element, count: number): Layout<'sequence', Element>;
export declare function when<P extends Part>(tag: string, cases: import('../members/when.js').Values, member: P): import('../layout/types.js').ConditionalLayout<P>;
export declare function when<U extends Layout<'union'>>(tag: string, cases: { readonly [N in keyof U['inner']]?: import('../members/when.js').Values; }, member: U): import('../layout/types.js').TaggedLayout<U>;
/**
 * A struct, padded between its members and at its end as C does.
 * @type {<const M extends Members>(members: M, options?: StructOptions) => Layout<'struct', Fields<M>>}
 */
export declare const struct: <const M extends Members>(members: M, options?: StructOptions) => Layout<'struct', Fields<M>>;
/**
 * A union, its size rounded up to its alignment as C does.
 * @type {<const M extends Members>(members: M, options?: StructOptions) => Layout<'union', Fields<M>>}
 */
export declare const union: <const M extends Members>(members: M, options?: StructOptions) => Layout<'union', Fields<M>>;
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
