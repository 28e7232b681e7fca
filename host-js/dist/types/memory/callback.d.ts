/** @import { Life } from './life.js' */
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
