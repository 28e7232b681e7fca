// c.status: an mseg_status, which is an exception in JavaScript.

import { answerStatus, checkStatus, statusOf } from '../../calls/checked.js';
import { declare } from '../declaration.js';

/** @import { Kind } from '../declaration.js' */
/** @import { Declared } from '../../layout/types.js' */
/** @import * as T from '../types.js' */

/** @type {Kind} */
const statusKind = {
  name: 'status',
  places: ['result', 'callbackResult'],
  passing: () => 'i',
  hasNoValue: true,
  receive: (_, code, raw) => code.emit('collect', checkStatus, [code.call, raw]),
  answer: (_, code, value) => code.emit('answer', answerStatus, [value], { name: 'raw' }),
  fallback: () => statusOf,
};

/**
 * An mseg_status result. Anything but MSEG_OK is thrown.
 * @type {Declared<{ answer: void }>}
 */
export const status = /* @__PURE__ */ declare({ kind: statusKind });
