// c.secret: an argument or an output that must not stay in the module's memory.

import { wipeCell, wipeCopy } from '../../calls/secrets.js';
import { refuseType } from '../../members/checks.js';
import { Declaration, modify } from '../declaration.js';

/** @import { Rider } from '../declaration.js' */
/** @import { Declared } from '../../layout/types.js' */

/** @type {Rider} */
const SECRET = {
  name: 'secret',
  lower(slot, code) {
    const { kind, type, raw, count } = slot;
    if (!kind.isOutValue) return code.use(slot, 'check', wipeCopy);
    const size = type.details?.form?.step ?? type.of.byteLength;
    code.emit('commit', wipeCell, [code.call, raw, size, kind.hasLength ? count : undefined]);
  },
};

/**
 * A buffer, a string or an output whose copy is wiped when the call ends, however it ends.
 * @type {<P extends Declared<{ takes: unknown } | { returns: unknown }>>(type: P) => P}
 */
export function secret(type) {
  const { kind, isKept, reads, of } =
    type instanceof Declaration ? type : /** @type {Partial<Declaration>} */ ({});
  const isOutput = kind?.isOutValue && !reads && !(of instanceof Declaration);
  if (isKept || !(isOutput || (kind?.hasLength && kind.mayBeKept)))
    refuseType(type, 'a buffer, a string or an output that C does not keep');
  // Like a kept copy, this copy gets its own block, so its bytes are never shared or staged
  // elsewhere.
  return modify(type, { isKept: !isOutput }, ['parameter'], SECRET);
}
