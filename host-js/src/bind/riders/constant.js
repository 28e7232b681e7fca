// c.constant: a parameter that always has the same argument.

import { refuseType } from '../../members/checks.js';
import { modify, withoutRiders } from '../declaration.js';
import { kindOf } from '../signature.js';

/** @import { Declared } from '../../layout/types.js' */
/** @import * as T from '../types.js' */

/**
 * A parameter that the caller leaves out, and that is given `value` at each call.
 * @template {import('../../layout/layout.js').Layout | Declared<{ takes: unknown }>} P
 * @param {P} type
 * @param {NoInfer<T.Takes<P>>} value
 * @returns {Declared<{ constant: true }>}
 */
export function constant(type, value) {
  const kind = kindOf(withoutRiders(type));
  if (!kind?.parameter || kind.isFilledIn) refuseType(type, 'a parameter that takes an argument');
  return modify(type, {}, ['parameter'], { name: 'constant', fillsIn: { value } });
}
