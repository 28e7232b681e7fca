import type * as T from '../types.js';
/**
 * No result.
 * @type {T.Declared<{ answer: void }>}
 */
export declare const none: T.Declared<{
    answer: void;
}>;
