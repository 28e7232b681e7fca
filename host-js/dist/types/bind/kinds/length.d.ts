import type { Layout } from '../../layout/layout.js';
import type { IntegerKind } from '../../layout/types.js';
import type { Declared } from '../../layout/types.js';
import type * as T from '../types.js';
/**
 * Filled in with the length of another parameter: a buffer's elements, or a string's or segment's
 * bytes. In a struct, it is the length of another member.
 * @template {Layout<IntegerKind>} [L=Layout<'u32'>]
 * @param {number | string} index in the declared list, or a member's name
 * @param {L} [type] c.u32 by default, which is size_t
 * @returns {Declared<{ fills: T.Gives<L>, member: T.Gives<L>, assigns: T.Gives<L> | undefined }>}
 */
export declare function lengthOf<L extends Layout<IntegerKind> = Layout<'u32'>>(index: number | string, type?: L): Declared<{
    fills: T.Gives<L>;
    member: T.Gives<L>;
    assigns: T.Gives<L> | undefined;
}>;
