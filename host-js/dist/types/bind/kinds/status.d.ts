import type { Declared } from '../../layout/types.js';
/**
 * An mseg_status result. Anything but MSEG_OK is thrown.
 * @type {Declared<{ answer: void }>}
 */
export declare const status: Declared<{
    answer: void;
}>;
