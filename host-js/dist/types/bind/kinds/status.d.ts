import type * as T from '../types.js';
/**
 * An mseg_status result. Anything but MSEG_OK is thrown.
 * @type {T.Declared<{ answer: void }>}
 */
export declare const status: T.Declared<{
    answer: void;
}>;
