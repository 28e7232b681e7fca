import type { Declared } from '../../layout/types.js';
/**
 * User data. C is given NULL, and neither the bound function nor the callback has such a parameter.
 * @type {Declared<{ fills: 0, member: undefined, assigns: undefined }>}
 */
export declare const context: Declared<{
    fills: 0;
    member: undefined;
    assigns: undefined;
}>;
