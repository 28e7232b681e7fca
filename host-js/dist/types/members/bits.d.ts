import type { Layout } from '../layout/layout.js';
/**
 * A bit-field, for a struct or a union. One with no name is padding, and may have a width of 0.
 * @template {Layout<import('../layout/types.js').IntegerKind | 'bool' | 'enum'>} L
 * @param {L} type an integer, c.bool or an enum
 * @param {number} width
 * @returns {import('../layout/types.js').LeafLayout<'bits', import('../layout/types.js').ValueOf<L>, import('../layout/types.js').InputOf<L>>}
 */
export declare function bits<L extends Layout<import('../layout/types.js').IntegerKind | 'bool' | 'enum'>>(type: L, width: number): import('../layout/types.js').LeafLayout<'bits', import('../layout/types.js').ValueOf<L>, import('../layout/types.js').InputOf<L>>;
