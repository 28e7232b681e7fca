import type { Layout } from '../../layout/layout.js';
import type * as T from '../types.js';
/**
 * A handle that is an integer or a struct of numbers. No id is null, so zero is an ordinary one.
 * @template {string} const Name
 * @template {Layout} L
 * @param {Name} name
 * @param {L} layout
 * @param {{ free?: string | ((id: import('../../layout/types.js').ValueOf<L>) => unknown) }} [options]
 * @returns {T.IdType<Name, L>}
 */
export declare function id<const Name extends string, L extends Layout>(name: Name, layout: L, options?: {
    free?: string | ((id: import('../../layout/types.js').ValueOf<L>) => unknown);
}): T.IdType<Name, L>;
