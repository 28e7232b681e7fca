/** @import { Life } from './life.js' */
/**
 * The function that C reaches through a Callback.
 * @typedef {object} Callee
 * @property {number} address
 * @property {string} wasm its Wasm type
 * @property {unknown} handler null once it has closed
 * @property {number} keepers while this is not 0, C may call it whatever becomes of its lifetime
 */
/** A JavaScript function that C can call, until its arena ends. Pass it as a c.pointer. */
export declare class Callback {
    private constructor();
    #private;
    /**
     * The function pointer, to store in a struct or pass to a raw export.
     * @returns {number}
     */
    get address(): number;
}
