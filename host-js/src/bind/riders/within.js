// c.within: a result that ends when a parameter does, and first.

import { checkSize } from '../../base/checks.js';
import { fail } from '../../base/errors.js';
import { checkParent } from '../../calls/lifetimes.js';
import { refuseType } from '../../members/checks.js';
import { isLayout } from '../../memory/recognise.js';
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
 * A handle, a record, a view or a struct's buffers, that lives within a parameter: a handle, or a native segment.
 * @template {T.Stored} R
 * @param {R} type
 * @param {number} index in the declared list
 * @returns {Declared<{ gives: T.Gives<R> }>}
 */
export function within(type, index) {
  checkSize(index, 'an index');
  const mayBeWithin =
    type instanceof Declaration
      ? type.kind?.mayBeWithin && type.within < 0
      : isLayout(type) && type._hasPointers && !type._leaf;
  if (!mayBeWithin) refuseType(type, 'a handle, a record, a view or a struct with pointers');
  return modify(type, { within: index }, ['result'], {
    name: 'within',
    parent: index,
    lower: livingWithin(index),
  });
}
