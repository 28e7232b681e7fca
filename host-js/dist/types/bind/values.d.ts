/** @import { Core } from '../backend/core.js' */
/** @import { Layout } from '../layout/layout.js' */
/** @import { Life } from '../life.js' */
/** @import { Machine } from '../machine.js' */
/** @import { Slot } from './signature.js' */
/** A JavaScript function that C can call, until its arena ends. Pass it as a c.pointer. */
export declare class Callback {
    private constructor();
    /**
     * The function pointer, to store in a struct or pass to a raw export.
     * @returns {number}
     */
    get address(): number;
}
