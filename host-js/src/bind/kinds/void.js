// c.void: no result.

import { declare } from '../declaration.js';

/** @import { Kind } from '../declaration.js' */
/** @import { Declared } from '../../layout/types.js' */
/** @import * as T from '../types.js' */

/** @type {Kind} */
const voidKind = {
  name: 'void',
  places: ['result', 'callbackResult'],
  passing: () => 'v',
  hasNoValue: true,
  isBrief: () => true,
};

/**
 * No result.
 * @type {Declared<{ answer: void }>}
 */
export const none = /* @__PURE__ */ declare({ kind: voidKind });
