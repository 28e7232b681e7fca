// c.status: an mseg_status, which is an exception in JavaScript.

import { CODES, fail, SegmentError } from '../../base/errors.js';
import { declare } from '../declaration.js';

/** @import { Template } from '../compile/writer.js' */
/** @import { Kind } from '../declaration.js' */
/** @import * as T from '../types.js' */

/** @type {Kind} */
export const statusKind = {
  name: 'status',
  passing: () => 'i',
  hasNoValue: true,
  result: (_, { instance }) => ({
    fromWasm(raw) {
      if (raw === 0) return;
      const code = /** @type {import('../../base/errors.js').ErrorCode} */ (
        CODES[raw] ?? 'argument'
      );
      const explained = code === 'corrupt' && instance.backend.corruption();
      throw explained || new SegmentError(code, `C returned status ${raw}`);
    },
  }),
  callbackResult: () => ({
    toWasm: (value) => (value === undefined ? 0 : fail('argument', 'return nothing, or throw')),
    onThrow: (error) => CODES.indexOf(error instanceof SegmentError ? error.code : 'argument'),
  }),
};

/**
 * An mseg_status result. Anything but MSEG_OK is thrown.
 * @type {T.Declared<{ answer: void }>}
 */
export const status = /* @__PURE__ */ declare({ kind: statusKind });

/** @type {Template} */
export const statusTemplate = { answer: () => 'answer === undefined' };
