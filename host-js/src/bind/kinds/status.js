// c.status: an mseg_status, which is an exception in JavaScript.

import { CODES, fail, SegmentError } from '../../base/errors.js';
import { declare } from '../declaration.js';

/** @import { Template } from '../compile/writer.js' */
/** @import { Kind } from '../declaration.js' */
/** @import * as T from '../types.js' */

/** MSEG_USER_STATUS(0). */
const FIRST_USER_STATUS = 0x10000;

/** @param {number} number */
const isUserNumber = (number) => (number & 0xffff) === number;

/** What C gets for a callback's exception. @param {unknown} error */
function statusOf(error) {
  const { code, status = -1 } = error instanceof SegmentError ? error : {};
  if (code === 'user' && isUserNumber(status)) return FIRST_USER_STATUS + status;
  const known = CODES.indexOf(/** @type {any} */ (code));
  return known > 0 ? known : CODES.indexOf('argument');
}

/** @type {Kind} */
export const statusKind = {
  name: 'status',
  passing: () => 'i',
  hasNoValue: true,
  result: (_, { instance }) => ({
    fromWasm(raw) {
      if (raw === 0) return;
      const status = raw - FIRST_USER_STATUS;
      if (isUserNumber(status)) {
        throw new SegmentError('user', `C returned MSEG_USER_STATUS(${status})`, { status });
      }
      const code = /** @type {import('../../base/errors.js').ErrorCode} */ (
        CODES[raw] ?? 'argument'
      );
      const explained = code === 'corrupt' && instance.backend.corruption();
      throw explained || new SegmentError(code, `C returned status ${raw}`);
    },
  }),
  callbackResult: () => ({
    toWasm: (value) => (value === undefined ? 0 : fail('argument', 'return nothing, or throw')),
    onThrow: statusOf,
  }),
};

/**
 * An mseg_status result. Anything but MSEG_OK is thrown.
 * @type {T.Declared<{ answer: void }>}
 */
export const status = /* @__PURE__ */ declare({ kind: statusKind });

/** @type {Template} */
export const statusTemplate = { answer: () => 'answer === undefined' };
