// c.within: a result that ends when a parameter does, and first.

import { checkSize } from '../../base/checks.js';
import { fail } from '../../base/errors.js';
import { checkParent } from '../../calls/lifetimes.js';
import { refuseType } from '../../members/checks.js';
import { Declaration, modify } from '../declaration.js';

/** @import { Rider } from '../declaration.js' */
/** @import { Declared } from '../../layout/types.js' */
/** @import * as T from '../types.js' */

/** @type {(index: number) => Rider['lower']} */
const livingWithin = (index) => (slot, code) => {
  const parent = code.signature.parameters[index];
  if (!parent?.kind.hasLifetime || parent.type.details?.isConsumed)
    fail('argument', `${slot.label} cannot live within parameter ${index}`);
  code.emitAt(slot, 'read', checkParent, [parent.value, index]);
};

/**
 * A handle, a record or a view that lives within a parameter: a handle, or a native segment.
 * @template {Declared<{ gives: unknown }>} R
 * @param {R} type
 * @param {number} index in the declared list
 * @returns {Declared<{ gives: T.Gives<R> }>}
 */
export function within(type, index) {
  checkSize(index, 'an index');
  if (!(type instanceof Declaration && type.kind?.mayBeWithin) || type.within >= 0) {
    refuseType(type, 'a handle, a record or a view');
  }
  return modify(type, { within: index }, ['result'], {
    name: 'within',
    lower: livingWithin(index),
  });
}
