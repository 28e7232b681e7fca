import { Layout } from '../layout/layout.js';
import type { PartialLayout } from '../layout/types.js';
/**
 * The same struct or union, but a value may leave members out, at any depth. Those are zero.
 * @type {<L extends Layout<'struct' | 'union'>>(layout: L) => PartialLayout<L>}
 */
export declare function partial<L extends Layout<'struct' | 'union'>>(layout: L): PartialLayout<L>;
