import { Runtime } from '../runtime/runtime.js';
/**
 * The runtime of the instance that a generated module's `open` has started. Its segments, callbacks
 * and handles can be passed to that module's functions.
 * @param {object} bindings what `open` gave
 * @returns {Runtime}
 */
export declare function runtimeOf(bindings: object): Runtime;
