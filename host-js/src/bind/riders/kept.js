// c.kept: an argument that C goes on using after the call, for as long as a handle lives.

import { checkSize } from '../../base/checks.js';
import { fail } from '../../base/errors.js';
import { checkKeepable, checkParent, handToKeeper } from '../../calls/lifetimes.js';
import { refuseType } from '../../members/checks.js';
import { modify, withoutRiders } from '../declaration.js';
import { kindOf } from '../signature.js';

/** @import { Rider } from '../declaration.js' */
/** @import { Declared } from '../../layout/types.js' */
/** @import * as T from '../types.js' */

/** @type {(keeper: number | 'result') => Rider['lower']} */
const keeping = (keeper) => (slot, code) => {
  const { parameters, result } = code.signature;
  const by = keeper === 'result' ? result : parameters[keeper];
  const type = by?.kind.isOutValue ? by.type.of : by?.type;
  const isLater = by === result || by?.kind.isOutValue;
  const kind = type && kindOf(type);
  const mayKeep = kind?.hasLifetime && !type.details?.isConsumed && (!isLater || kind.mayBeWithin);
  if (!mayKeep || by === slot)
    fail('argument', `${slot.label} cannot be kept by ${by?.label ?? `parameter ${keeper}`}`);
  const mustBeNative = !!(slot.type.writes || slot.type.of?._hasPointers);
  if (!isLater) code.emitAt(slot, 'read', checkParent, [by.value, by.index]);
  code.emitAt(slot, 'read', checkKeepable, [
    slot.value,
    mustBeNative,
    isLater ? undefined : by.value,
  ]);
  code.emitAt(slot, 'free', handToKeeper, [slot.value, by.final]);
};

/**
 * A string, a buffer, a record or a function that C keeps. It lives as long as the keeper.
 * @template {import('../../layout/layout.js').Layout<'pointer'> | Declared<{ takes: unknown }>} P
 * @param {P} type
 * @param {number | 'result'} keeper a parameter or out-value by its index, or the result
 * @returns {Declared<{ takes: T.Takes<P> }>}
 */
export function kept(type, keeper) {
  if (keeper !== 'result') checkSize(keeper, "a keeper that is not 'result'");
  if (!kindOf(withoutRiders(type))?.mayBeKept || /** @type {any} */ (type).isKept) {
    refuseType(type, 'a string, a buffer, a record, a function or c.pointer');
  }
  return modify(type, { isKept: true }, ['parameter'], { name: 'kept', lower: keeping(keeper) });
}
