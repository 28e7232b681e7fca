export type BorrowOptions = {
    /**
     * By default readwrite, or read on a read-only
     * segment. Write promises to replace every byte, and its copy starts zeroed.
     */
    mode?: 'read' | 'write' | 'readwrite';
    /**
     * `true` demands a copy, which no growth of memory can detach. `false`
     * demands the memory itself.
     */
    copy?: boolean;
};
/**
 * A typed array over a segment, which holds its arena open until it is released.
 * @template {import('../base/scalars.js').TypedArray} T
 */
export declare class Borrow<T extends import('../base/scalars.js').TypedArray> {
    private constructor();
    #private;
    /**
     * The elements. Do not keep it past the release.
     * @readonly
     */
    readonly view: T;
    /** Whether `view` is a copy, which the release writes back. */
    get isCopy(): boolean;
    /**
     * Ends the borrow, whatever it throws: `detached` if the view lost its bytes meanwhile, and
     * `closed` the second time, or if the callback that was lent the segment has returned.
     */
    release(): void;
    /** Releases, unless that is done. */
    [Symbol.dispose](): void;
}
