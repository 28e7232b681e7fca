import type { Declared } from '../../layout/types.js';
/**
 * A buffer, a string or an output whose copy is wiped when the call ends, however it ends.
 * @type {<P extends Declared<{ takes: unknown } | { returns: unknown }>>(type: P) => P}
 */
export declare function secret<P extends Declared<{
    takes: unknown;
} | {
    returns: unknown;
}>>(type: P): P;
