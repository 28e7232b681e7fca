// Layouts that are no scalars and have no parts, and convert their own values.

import { Layout } from '../../layout/layout.js';
import { groupAccessors } from '../../layout/values.js';

/** @import { Maker } from '../../layout/layout.js' */

/**
 * @param {import('../../layout/types.js').LayoutKind} kind
 * @param {Layout} stored the scalar that its bytes hold
 * @param {Partial<Maker>} own
 * @param {import('../declaration.js').Cell} [cell] its size and alignment, if not the scalar's
 * @returns {any}
 */
export const leafLayout = (kind, stored, own, { byteLength, alignment } = stored) =>
  new Layout({
    kind,
    byteLength,
    alignment,
    _maker: { accessorsOf: groupAccessors, stored, ...own },
  });
