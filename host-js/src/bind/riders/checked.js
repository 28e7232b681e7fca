// c.checked and c.nonNull: a result that may mean that the call has failed.

import { checkFunction, checkOptions } from '../../base/checks.js';
import { fail } from '../../base/errors.js';
import { checkNonNull, checkResult, clearErrno, errnoOf, takeErrno } from '../../calls/checked.js';
import { refuseType } from '../../members/checks.js';
import { Declaration, modify } from '../declaration.js';
import { pointerCell } from '../outputs.js';

/** @import { Rider } from '../declaration.js' */
/** @import { Declared } from '../../layout/types.js' */
/** @import * as T from '../types.js' */

/** @type {(check: Function) => Rider['lower']} */
const checking = (check) => (slot, code) => {
  const { call, signature } = code;
  if (slot !== signature.result)
    fail('argument', `${slot.label} cannot be checked; check the result`);
  const address = code.once('errnoAt', errnoOf, code.site);
  const before = code.emit('start', clearErrno, [call, address], { name: 'oldErrno' });
  const errno = code.emit('inspect', takeErrno, [call, address, before], {
    name: 'errno',
    isSafe: true,
  });
  const value = slot.kind.hasNoValue ? undefined : slot.final;
  const values = signature.parameters.map(({ final }) => final);
  code.emit('verify', checkResult, [call, check, value, errno, ...values]);
};

/**
 * A result that `check` is shown, and throws for if the call has failed. What the call handed over is
 * then freed.
 * @template {T.Result} R
 * @template {boolean} [Hidden=false]
 * @param {R} type
 * @param {(result: R extends T.Stored ? T.Gives<R> : undefined, call: T.CheckedCall) => void} check
 * @param {{ hidden?: Hidden }} [options] true leaves the result out of what the call returns
 * @returns {T.Checked<R, Hidden>}
 */
export function checked(type, check, options = {}) {
  checkFunction(check, 'a check');
  checkOptions(options, { hidden: 'boolean' });
  const hidesValue = options.hidden === true;
  if (hidesValue && /** @type {any} */ (type)?.details?.isOwned) {
    fail('argument', 'an owned handle must be returned');
  }
  return modify(type, {}, ['result'], { name: 'checked', lower: checking(check), hidesValue });
}

/** @type {Rider} */
const NON_NULL = {
  name: 'nonNull',
  lower: (slot, code) => code.emitAt(slot, 'verify', checkNonNull, [slot.final]),
};

/**
 * A result or an out-value for which NULL means that the call has failed.
 * @type {<R extends Declared<{ gives: unknown }>>(type: R) => Declared<{ gives: NonNullable<T.Gives<R>> }>}
 */
export const nonNull = (type) =>
  type instanceof Declaration && type.kind?.cell === pointerCell
    ? modify(type, {}, ['result'], NON_NULL)
    : refuseType(type, 'a result that may be null');
