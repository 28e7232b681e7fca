import type { LayoutKind, Member, Open, Path, Step, Walk } from './types.js';
/**
 * The description of a C type. It never changes.
 * @template {LayoutKind} [K=LayoutKind]
 * @template [Inner=unknown]
 */
export declare class Layout<K extends LayoutKind = LayoutKind, Inner = unknown> {
    private constructor();
    /** @readonly */
    readonly kind: K;
    /** @readonly @type {number} */
    readonly byteLength: number;
    /** @readonly @type {number} */
    readonly alignment: number;
    /** @readonly @type {'le' | 'be'} */
    readonly order: 'le' | 'be';
    /** The typed array that holds a scalar. @readonly @type {import('../base/scalars.js').ArrayType | undefined} */
    readonly array: import('../base/scalars.js').ArrayType | undefined;
    /** A sequence's element, a pointer's target, or a group's layouts by name. @readonly */
    readonly inner: Inner;
    /** A sequence's length. @readonly @type {number} */
    readonly count: number;
    /** A struct's or union's members, in order. @readonly @type {readonly Member[]} */
    readonly members: readonly Member[];
    /**
     * The same size at another alignment. 1 makes a member packed.
     * @param {number} alignment
     * @returns {Layout<K, Inner>}
     */
    withAlignment(alignment: number): Layout<K, Inner>;
    /**
     * A scalar in the other byte order.
     * @param {'le' | 'be'} order
     * @returns {Layout<K, Inner>}
     */
    withOrder(order: 'le' | 'be'): Layout<K, Inner>;
    /**
     * A pointer that can be followed. Give a function for a struct that points to its own kind.
     * @template {Layout | Function} Target
     * @this {Layout<'pointer'>}
     * @param {Target} target
     * @returns {Layout<'pointer', Target>}
     */
    to<Target extends Layout | Function>(this: Layout<'pointer'>, target: Target): Layout<'pointer', Target>;
    /**
     * Resolves a way into this layout. A step is a member's name, `{ member: position }`, an index
     * into a sequence, `'*'` for an index that is given when the path is used, `{ start, step }` for
     * one that strides, or `'->'` to follow a pointer.
     * @template {Layout} L
     * @template {readonly Step[]} const Steps
     * @this {L}
     * @param {Steps} steps
     * @returns {Path<Walk<L, Steps>, Open<Steps>>}
     */
    path<L extends Layout, const Steps extends readonly Step[]>(this: L, ...steps: Steps): Path<Walk<L, Steps>, Open<Steps>>;
    /**
     * Whether `other` is a layout of the same shape, with the same names.
     * @param {unknown} other
     * @returns {boolean}
     */
    equals(other: unknown): boolean;
    /** @returns {string} as in `struct { tag: u8 @0, x: f64 @8 }` */
    toString(): string;
}
