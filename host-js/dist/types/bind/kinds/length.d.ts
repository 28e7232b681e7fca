import type { Layout } from '../../layout/layout.js';
import type * as T from '../types.js';
/**
 * Filled in with the length of another parameter: a buffer's elements, or a string's or segment's
 * bytes.
 * @template {Layout<T.IntegerKind>} [L=Layout<'u32'>]
 * @param {number} index in the declared list
 * @param {L} [type] c.u32 by default, which is size_t
 * @returns {T.Declared<{ fills: T.Gives<L> }>}
 */
export declare function lengthOf<L extends Layout<T.IntegerKind> = Layout<'u32'>>(index: number, type?: L): T.Declared<{
    fills: T.Gives<L>;
}>;
