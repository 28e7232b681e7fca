import type { RecordOf } from '../layout/types.js';
/** @import { RecordOf } from '../layout/types.js' */
/** @import { HandleState } from './state.js' */
/**
 * A pointer to a C object, with its type and its lifetime.
 * @template {string} [Name=string]
 * @template [L=unknown] the layout of its members, where they can be reached
 */
export declare class Handle<Name extends string = string, L = unknown> {
    private constructor();
    #private;
    /**
     * The name of its C type.
     * @returns {Name}
     */
    get type(): Name;
    /**
     * The pointer, to pass to a raw export.
     * @returns {number}
     */
    get address(): number;
    /** @returns {boolean} */
    get isAlive(): boolean;
    /**
     * Its members, if its type was declared with a layout. They are `closed` when it is.
     * @returns {unknown extends L ? unknown : RecordOf<L>}
     */
    get record(): unknown extends L ? unknown : RecordOf<L>;
    /**
     * Closes what lives within it, and frees it if it is owned. During a call that uses any of those
     * it is `busy`, and nothing changes.
     */
    close(): void;
    /** As close, but never busy: it is freed when the call ends. It does nothing a second time. */
    [Symbol.dispose](): void;
    /** @returns {string} */
    toString(): string;
}
