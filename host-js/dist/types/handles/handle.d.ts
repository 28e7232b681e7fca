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
     * Closes everything that lives within it, and frees it if it is owned. If a call is using any of
     * those, this throws `busy` and changes nothing.
     */
    close(): void;
    /**
     * Like `close`, but if a call is using the handle, it is freed when that call ends. A second
     * dispose does nothing.
     */
    [Symbol.dispose](): void;
    /** @returns {string} */
    toString(): string;
}
