// c.void: no result.

import { declare } from '../declaration.js';

/** @import { Template } from '../compile/writer.js' */
/** @import { Kind } from '../declaration.js' */
/** @import * as T from '../types.js' */

const ignore = () => undefined;

/** @type {Kind} */
export const voidKind = {
  name: 'void',
  passing: () => 'v',
  hasNoValue: true,
  result: () => ({ fromWasm: ignore }),
  callbackResult: () => ({ toWasm: ignore }),
};

/**
 * No result.
 * @type {T.Declared<{ answer: void }>}
 */
export const none = /* @__PURE__ */ declare({ kind: voidKind });

/** @type {Template} */
export const voidTemplate = {
  answer: () => "typeof answer !== 'object' && typeof answer !== 'function'",
};
