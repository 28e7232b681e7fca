// c.constant: a parameter that always has the same argument.

import { modify, refuseType, withoutRiders } from '../declaration.js';
import { kindOf } from '../signature.js';

/** @import { Template } from '../compile/writer.js' */
/** @import { Rider } from '../declaration.js' */
/** @import * as T from '../types.js' */

/** @type {Rider['steps']} */
export const constantSteps = (_slot, _signature, { value }) => ({
  supply(argument) {
    argument.value = value;
  },
});

/**
 * A parameter that the caller leaves out, and that is given `value` at each call.
 * @template {import('../../layout/layout.js').Layout | T.Declared<{ takes: unknown }>} P
 * @param {P} type
 * @param {NoInfer<T.Takes<P>>} value
 * @returns {T.Declared<{ constant: true }>}
 */
export function constant(type, value) {
  const kind = kindOf(withoutRiders(type));
  if (!kind?.parameter || kind.isFilledIn) refuseType(type, 'a parameter that takes an argument');
  return modify(type, {}, ['parameter'], { steps: constantSteps, value, fillsIn: true });
}

/** @type {Template} */
export const constantTemplate = {
  rider: (slot, code, _, path) => ({
    supply: `${code.namesOf(slot).value} = ${code.constant(`${path}.value`)};`,
  }),
};
