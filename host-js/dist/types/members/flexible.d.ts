import type { Layout } from '../layout/layout.js';
import type { InputOf, LeafLayout, LiveArray, ValueOf } from '../layout/types.js';
/**
 * The last member of a struct, as `T items[]`. A c.lengthOf member may count it.
 * @template {Layout} L
 * @param {L} element
 * @returns {LeafLayout<'flexible', ValueOf<L>[], ArrayLike<InputOf<L>>, LiveArray<L>>}
 */
export declare function flexible<L extends Layout>(element: L): LeafLayout<'flexible', ValueOf<L>[], ArrayLike<InputOf<L>>, LiveArray<L>>;
