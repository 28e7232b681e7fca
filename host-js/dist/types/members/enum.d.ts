import type { Layout } from '../layout/layout.js';
import type { EnumLayout, IntegerKind } from '../layout/types.js';
/** @import { Layout } from '../layout/layout.js' */
/** @import { EnumLayout, IntegerKind } from '../layout/types.js' */
/**
 * A C enum. It is read as a number, and written as one of its numbers or names.
 * @template {Readonly<Record<string, number | bigint>>} const Values
 * @template {boolean} [Flags=false]
 * @param {Values} values
 * @param {{ type?: Layout<IntegerKind>, flags?: Flags }} [options] `type` is c.i32 by default;
 *   with `flags`, any of the values may be combined by `|`
 * @returns {EnumLayout<Values, Flags>}
 */
export declare function enumeration<const Values extends Readonly<Record<string, number | bigint>>, Flags extends boolean = false>(values: Values, options?: {
    type?: Layout<IntegerKind>;
    flags?: Flags;
}): EnumLayout<Values, Flags>;
