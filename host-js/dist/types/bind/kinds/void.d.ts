import type { Declared } from '../../layout/types.js';
/**
 * No result.
 * @type {Declared<{ answer: void }>}
 */
export declare const none: Declared<{
    answer: void;
}>;
