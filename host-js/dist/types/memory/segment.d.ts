import { Borrow } from './borrow.js';
import type { Layout } from '../layout/layout.js';
import type { Elements, InputOf, RecordOf, ValueOf } from '../layout/types.js';
import type { Encoding } from '../text/encodings.js';
import type { BorrowOptions } from './borrow.js';
import type { Bytes } from './heap.js';
import type { ArrayType, TypedArray } from '../base/scalars.js';
/**
 * A bounded window on memory: native, in a module's linear memory, or heap, in a JavaScript buffer.
 * Every access checks bounds, lifetime, thread and write permission. Views and properties touch no
 * memory, and work after a close.
 */
export declare class Segment {
    private constructor();
    #private;
    /**
     * A heap segment over a buffer, or over a view's own bytes, with no copy. It never closes.
     * @param {ArrayBufferLike | ArrayBufferView} source
     * @param {{ alignment?: number }} [options] the most that it accepts; 8 by default
     * @returns {Segment}
     */
    static of(source: ArrayBufferLike | ArrayBufferView, options?: {
        alignment?: number;
    }): Segment;
    get byteLength(): number;
    /** Its place in linear memory or, of a heap segment, in its buffer. */
    get address(): number;
    get isNative(): boolean;
    get isReadOnly(): boolean;
    /** Whether its lifetime goes on. Of a shared arena, the answer may be stale at once. */
    get isAlive(): boolean;
    /** The greatest alignment that it accepts at offset 0. */
    get maxAlignment(): number;
    /**
     * A view of part of it.
     * @param {number} offset
     * @param {number} [size] by default, to the end
     * @param {number} [alignment] what the slice must start at
     * @returns {Segment}
     */
    asSlice(offset: number, size?: number, alignment?: number): Segment;
    /** @returns {Segment} */
    asReadOnly(): Segment;
    /**
     * Sets every byte.
     * @param {number} value from 0 to 255
     */
    fill(value: number): this;
    /**
     * Copies all of `source` into this segment. The two may overlap.
     * @param {Bytes} source
     * @param {number} [offset] where it goes
     */
    copyFrom(source: Bytes, offset?: number): this;
    /**
     * Copies all of this segment into `target`. The two may overlap.
     * @param {Bytes} target
     * @param {number} [offset] where it goes, in bytes
     */
    copyTo(target: Bytes, offset?: number): void;
    /**
     * A new array with this segment's bytes.
     * @template {TypedArray} [T=Uint8Array]
     * @param {ArrayType<T>} [Type]
     * @returns {ReturnType<T['slice']>}
     */
    copyOut<T extends TypedArray = Uint8Array>(Type?: ArrayType<T>): ReturnType<T['slice']>;
    /**
     * The first offset that differs: the shorter size if one is a proper prefix of the other, and -1
     * if they are equal.
     * @param {Bytes} other
     * @returns {number}
     */
    mismatch(other: Bytes): number;
    /**
     * Lends the segment as a typed array until `use` returns or throws, or its promise settles.
     * @template {TypedArray} T
     * @template R
     * @overload
     * @param {ArrayType<T>} Type
     * @param {(view: T, borrow: Borrow<T>) => R} use
     * @param {BorrowOptions} [options]
     * @returns {R}
     */
    /**
     * Lends the segment as a typed array until the borrow is released, as by `using`.
     * @template {TypedArray} T
     * @overload
     * @param {ArrayType<T>} Type
     * @param {BorrowOptions} [options]
     * @returns {Borrow<T>}
     */
    /** @param {ArrayType} Type @param {any} [use] @param {BorrowOptions} [options] */
    borrow<T extends TypedArray, R>(Type: ArrayType<T>, use: (view: T, borrow: Borrow<T>) => R, options?: BorrowOptions): R;
    /**
     * Lends the segment as a typed array until `use` returns or throws, or its promise settles.
     * @template {TypedArray} T
     * @template R
     * @overload
     * @param {ArrayType<T>} Type
     * @param {(view: T, borrow: Borrow<T>) => R} use
     * @param {BorrowOptions} [options]
     * @returns {R}
     */
    /**
     * Lends the segment as a typed array until the borrow is released, as by `using`.
     * @template {TypedArray} T
     * @overload
     * @param {ArrayType<T>} Type
     * @param {BorrowOptions} [options]
     * @returns {Borrow<T>}
     */
    /** @param {ArrayType} Type @param {any} [use] @param {BorrowOptions} [options] */
    borrow<T extends TypedArray>(Type: ArrayType<T>, options?: BorrowOptions): Borrow<T>;
    /**
     * Whether `other` is a segment over the very same bytes. It is `mismatch` that compares contents.
     * @param {unknown} other
     * @returns {boolean}
     */
    equals(other: unknown): boolean;
    /**
     * The view of this segment that `other` also covers, or null if they share no byte.
     * @param {Segment} other
     * @returns {Segment | null}
     */
    overlap(other: Segment): Segment | null;
    /**
     * Where this view starts in `segment`: `bounds` unless it lies wholly inside.
     * @param {Segment} segment
     * @returns {number}
     */
    offsetIn(segment: Segment): number;
    /**
     * One slice for each element.
     * @param {Layout} layout
     * @returns {Elements<Segment>}
     */
    elements(layout: Layout): Elements<Segment>;
    /**
     * Runs of whole elements, as for one thread each. They differ by at most one, the longer first.
     * @param {Layout} layout
     * @param {number} parts
     * @returns {Segment[]}
     */
    split(layout: Layout, parts: number): Segment[];
    /**
     * Reads a value: a struct as a plain object, a sequence as an array.
     * @template {Layout} L
     * @param {L} layout
     * @param {number} [offset]
     * @returns {ValueOf<L>}
     */
    get<L extends Layout>(layout: L, offset?: number): ValueOf<L>;
    /**
     * Writes all of a value or, if it fails, none of it.
     * @template {Layout} L
     * @param {L} layout
     * @param {number} offset
     * @param {InputOf<L>} value
     */
    set<L extends Layout>(layout: L, offset: number, value: InputOf<L>): void;
    /** @template {Layout} L @param {L} layout @param {number} index @returns {ValueOf<L>} */
    getAt<L extends Layout>(layout: L, index: number): ValueOf<L>;
    /** @template {Layout} L @param {L} layout @param {number} index @param {InputOf<L>} value */
    setAt<L extends Layout>(layout: L, index: number, value: InputOf<L>): void;
    /**
     * A live view, whose members are properties that read and write this segment.
     * @template {Layout} L
     * @param {L} layout
     * @param {number} [offset]
     * @returns {RecordOf<L>}
     */
    record<L extends Layout>(layout: L, offset?: number): RecordOf<L>;
    /**
     * What the pointer at `offset` points to, with this segment's lifetime, or null.
     * @param {Layout<'pointer'>} pointer made with `c.pointer.to`
     * @param {number} [offset]
     * @param {number} [count] of targets; Infinity reaches to the end of memory, as for a C string
     * @returns {Segment | null}
     */
    follow(pointer: Layout<'pointer'>, offset?: number, count?: number): Segment | null;
    /**
     * Reads up to a terminator or, given a size in bytes, exactly that.
     * @param {number} [offset]
     * @param {Encoding} [encoding] utf8 by default
     * @param {number} [size]
     * @returns {string}
     */
    getString(offset?: number, encoding?: Encoding, size?: number): string;
    /**
     * Writes text and, unless told not to, a terminator.
     * @param {number} offset
     * @param {string} text
     * @param {Encoding} [encoding] utf8 by default
     * @param {{ terminated?: boolean }} [options]
     * @returns {number} the bytes written
     */
    setString(offset: number, text: string, encoding?: Encoding, options?: {
        terminated?: boolean;
    }): number;
    /** @returns {string} offsets, hex and ASCII, 16 bytes to a line */
    hexDump(): string;
    /** @returns {string} */
    toString(): string;
    /** @param {number} offset @returns {number} */
    getI8(offset: number): number;
    /** @param {number} offset @param {number} value */
    setI8(offset: number, value: number): void;
    /** @param {number} index */
    getI8At(index: number): number;
    /** @param {number} index @param {number} value */
    setI8At(index: number, value: number): void;
    /** @param {number} offset @returns {number} */
    getU8(offset: number): number;
    /** @param {number} offset @param {number} value */
    setU8(offset: number, value: number): void;
    /** @param {number} index */
    getU8At(index: number): number;
    /** @param {number} index @param {number} value */
    setU8At(index: number, value: number): void;
    /** @param {number} offset @returns {number} */
    getI16(offset: number): number;
    /** @param {number} offset @param {number} value */
    setI16(offset: number, value: number): void;
    /** @param {number} index */
    getI16At(index: number): number;
    /** @param {number} index @param {number} value */
    setI16At(index: number, value: number): void;
    /** @param {number} offset @returns {number} */
    getU16(offset: number): number;
    /** @param {number} offset @param {number} value */
    setU16(offset: number, value: number): void;
    /** @param {number} index */
    getU16At(index: number): number;
    /** @param {number} index @param {number} value */
    setU16At(index: number, value: number): void;
    /** @param {number} offset @returns {number} */
    getI32(offset: number): number;
    /** @param {number} offset @param {number} value */
    setI32(offset: number, value: number): void;
    /** @param {number} index */
    getI32At(index: number): number;
    /** @param {number} index @param {number} value */
    setI32At(index: number, value: number): void;
    /** @param {number} offset @returns {number} */
    getU32(offset: number): number;
    /** @param {number} offset @param {number} value */
    setU32(offset: number, value: number): void;
    /** @param {number} index */
    getU32At(index: number): number;
    /** @param {number} index @param {number} value */
    setU32At(index: number, value: number): void;
    /** @param {number} offset @returns {bigint} */
    getI64(offset: number): bigint;
    /** @param {number} offset @param {bigint} value */
    setI64(offset: number, value: bigint): void;
    /** @param {number} index */
    getI64At(index: number): bigint;
    /** @param {number} index @param {bigint} value */
    setI64At(index: number, value: bigint): void;
    /** @param {number} offset @returns {bigint} */
    getU64(offset: number): bigint;
    /** @param {number} offset @param {bigint} value */
    setU64(offset: number, value: bigint): void;
    /** @param {number} index */
    getU64At(index: number): bigint;
    /** @param {number} index @param {bigint} value */
    setU64At(index: number, value: bigint): void;
    /** @param {number} offset @returns {number} */
    getF32(offset: number): number;
    /** @param {number} offset @param {number} value */
    setF32(offset: number, value: number): void;
    /** @param {number} index */
    getF32At(index: number): number;
    /** @param {number} index @param {number} value */
    setF32At(index: number, value: number): void;
    /** @param {number} offset @returns {number} */
    getF64(offset: number): number;
    /** @param {number} offset @param {number} value */
    setF64(offset: number, value: number): void;
    /** @param {number} index */
    getF64At(index: number): number;
    /** @param {number} index @param {number} value */
    setF64At(index: number, value: number): void;
}
