import type { Layout } from '../layout/layout.js';
/**
 * The layout that the module exports with `MSEG_EXPORT_DESCRIPTION(name)`. Given your own, it
 * returns that, with its types, or fails with `layout` and names the member that differs.
 * @template {Layout} [L=Layout<'struct' | 'union', Record<string, any>>]
 * @param {import('./runtime.js').Runtime} runtime
 * @param {string} name
 * @param {L} [expected]
 * @returns {L}
 */
export declare function layoutOf<L extends Layout = Layout<'struct' | 'union', Record<string, any>>>(runtime: import('./runtime.js').Runtime, name: string, expected?: L): L;
