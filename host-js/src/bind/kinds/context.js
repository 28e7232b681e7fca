// c.context: the `void *` of user data that C hands back to a callback. A closure has no need of it.

import { contextMember } from '../../members/context-member.js';
import { declare } from '../declaration.js';

/** @import { Kind } from '../declaration.js' */
/** @import { Declared } from '../../layout/types.js' */

/** @type {Kind} */
const contextKind = {
  name: 'context',
  places: ['parameter', 'callbackParameter'],
  passing: () => 'i',
  isFilledIn: () => true,
  isBrief: () => true,
  member: contextMember,
};

/**
 * User data. C is given NULL, and neither the bound function nor the callback has such a parameter.
 * @type {Declared<{ fills: 0, member: undefined, assigns: undefined }>}
 */
export const context = /* @__PURE__ */ declare({ kind: contextKind });
