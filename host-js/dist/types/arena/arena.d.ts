import { Callback } from '../memory/callback.js';
import { Segment } from '../memory/segment.js';
import type { CallbackOptions, CallbackParameter, CallbackResult, Handler } from '../bind/types.js';
import type { Bytes } from '../memory/heap.js';
/**
 * A lifetime. Ending it runs its cleanups, last first, frees all that it allocated, and makes every
 * segment of it `closed`.
 */
export declare class Arena {
    private constructor();
    #private;
    get name(): string;
    /** The most bytes that may be asked for between resets, or Infinity. */
    get budget(): number;
    get isShared(): boolean;
    get isAlive(): boolean;
    /**
     * The bytes asked for since it was opened or reset; 0 once it is closed.
     * @returns {number}
     */
    get liveBytes(): number;
    /**
     * Zeroed memory.
     * @overload
     * @param {number} size
     * @param {number} [alignment] a power of two; 16 by default
     * @returns {Segment}
     */
    /**
     * Zeroed memory for values of a layout.
     * @overload
     * @param {{ byteLength: number, alignment: number }} layout
     * @param {number} [count] 1 by default
     * @returns {Segment}
     */
    /** @param {any} size @param {number} [alignment] */
    allocate(size: number, alignment?: number): Segment;
    /**
     * Zeroed memory.
     * @overload
     * @param {number} size
     * @param {number} [alignment] a power of two; 16 by default
     * @returns {Segment}
     */
    /**
     * Zeroed memory for values of a layout.
     * @overload
     * @param {{ byteLength: number, alignment: number }} layout
     * @param {number} [count] 1 by default
     * @returns {Segment}
     */
    /** @param {any} size @param {number} [alignment] */
    allocate(layout: {
        byteLength: number;
        alignment: number;
    }, count?: number): Segment;
    /**
     * Memory that holds whatever was there before.
     * @param {number} size
     * @param {number} [alignment]
     */
    allocateUnzeroed(size: number, alignment?: number): Segment;
    /**
     * Memory that holds a value of a layout.
     * @template {import('../layout/layout.js').Layout} L
     * @param {L} layout
     * @param {import('../layout/types.js').InputOf<L>} value
     * @returns {Segment}
     */
    allocateFrom<L extends import('../layout/layout.js').Layout>(layout: L, value: import('../layout/types.js').InputOf<L>): Segment;
    /**
     * A terminated string.
     * @param {string} text
     * @param {import('../text/encodings.js').Encoding} [encoding] UTF-8 by default
     * @returns {Segment}
     */
    allocateString(text: string, encoding?: import('../text/encodings.js').Encoding): Segment;
    /**
     * A new segment, aligned to 16, with the bytes of `source`.
     * @param {Bytes} source
     */
    copyIn(source: Bytes): Segment;
    /**
     * A segment over memory that C handed out. The arena does not free it.
     * @param {number} address as C returned it: from 2 GiB up, that may be negative
     * @param {number} size
     */
    wrap(address: number, size: number): Segment;
    /**
     * Wraps memory, and frees it with `cleanup` when the lifetime ends. On failure it is still yours.
     * @param {number} address
     * @param {number} size
     * @param {(address: number) => void} cleanup
     */
    adopt(address: number, size: number, cleanup: (address: number) => void): Segment;
    /**
     * A heap segment with this arena's lifetime, which C may keep from one call to the next.
     * @param {Bytes} source
     */
    lend(source: Bytes): Segment;
    /**
     * Runs `cleanup` when the lifetime ends. If it throws, the others still run and the memory is
     * still freed; then the call that ended the arena throws that.
     * @param {() => void} cleanup
     */
    defer(cleanup: () => void): void;
    /**
     * Destroys a value when the lifetime ends: last first, and before the segments and callbacks
     * close. It gives the value back, and passes over null. On failure the value is still yours.
     * @template {Disposable | null} T
     * @overload
     * @param {T} value a handle, or anything else that `using` takes
     * @returns {T}
     */
    /**
     * @template T
     * @overload
     * @param {T} value
     * @param {(value: NonNullable<T>) => unknown} destroy
     * @returns {T}
     */
    /** @param {unknown} value @param {(value: any) => unknown} [destroy] */
    own<T extends Disposable | null>(value: T): T;
    /**
     * Destroys a value when the lifetime ends: last first, and before the segments and callbacks
     * close. It gives the value back, and passes over null. On failure the value is still yours.
     * @template {Disposable | null} T
     * @overload
     * @param {T} value a handle, or anything else that `using` takes
     * @returns {T}
     */
    /**
     * @template T
     * @overload
     * @param {T} value
     * @param {(value: NonNullable<T>) => unknown} destroy
     * @returns {T}
     */
    /** @param {unknown} value @param {(value: any) => unknown} [destroy] */
    own<T>(value: T, destroy: (value: NonNullable<T>) => unknown): T;
    /**
     * A function that C can call until the lifetime ends. If it throws, C gets `onThrow`, and the
     * bound call that led to it throws the exception once C has returned.
     * @template {readonly CallbackParameter[] | []} List
     * @template {CallbackResult} R
     * @template {CallbackOptions} [Options=CallbackOptions & { async?: false }]
     * @param {List} parameters
     * @param {R} result
     * @param {NoInfer<Handler<List, R, Options>>} handler
     * @param {Options} [options]
     * @returns {Callback}
     */
    callback<List extends readonly CallbackParameter[] | [], R extends CallbackResult, Options extends CallbackOptions = CallbackOptions & {
        async?: false;
    }>(parameters: List, result: R, handler: NoInfer<Handler<List, R, Options>>, options?: Options): Callback;
    /** Ends the lifetime now. During a borrow or a call it is `busy`, and nothing changes. */
    close(): void;
    /** As close, but never busy: new access fails at once, and the last borrower frees. */
    retire(): void;
    /** As close, but the arena lives on, with its chunks and its whole budget. Not if shared. */
    reset(): void;
    /** @returns {string} */
    toString(): string;
    /** Retires, unless it has ended. */
    [Symbol.dispose](): void;
}
