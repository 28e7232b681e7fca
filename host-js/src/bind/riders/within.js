// c.within: a result, or a handle that is passed, that ends when a parameter does, and first.

import { checkSize } from '../../base/checks.js';
import { fail } from '../../base/errors.js';
import { checkParent, tieToParent } from '../../calls/lifetimes.js';
import { refuseType } from '../../members/checks.js';
import { isLayout } from '../../memory/recognise.js';
import { Declaration, modify } from '../declaration.js';

/** @import { Rider } from '../declaration.js' */
/** @import { Handle } from '../../handles/handle.js' */
/** @import { Declared } from '../../layout/types.js' */
/** @import * as T from '../types.js' */

/** @type {(index: number) => Rider['lower']} */
const livingWithin = (index) => (slot, code) => {
  const { parameters, result } = code.signature;
  const parent = parameters[index];
  const isConsumed = [parent, slot].some((it) => it?.type.details?.isConsumed);
  if (!parent?.kind.hasLifetime || isConsumed || parent === slot)
    fail('argument', `${slot.label} cannot live within parameter ${index}`);
  code.emitAt(slot, 'read', checkParent, [parent.value, index]);
  if (slot !== result && slot.kind.isHandle)
    code.emit('commit', tieToParent, [code.call, slot.value, parent.value]);
};

/**
 * A handle that lives within a parameter: a handle, or a native segment. It may be a result, or
 * another parameter that goes on using that one.
 * @template {Declared<{ takes: Handle<any, any> | null, gives: unknown }>} H
 * @overload
 * @param {H} type
 * @param {number} index in the declared list
 * @returns {Declared<{ takes: T.Takes<H>, gives: T.Gives<H> }>}
 */
/**
 * A returned handle, record or view, or a returned struct's buffers, that lives within a parameter.
 * @template {T.Stored} R
 * @overload
 * @param {R} type
 * @param {number} index in the declared list
 * @returns {Declared<{ gives: T.Gives<R> }>}
 */
/** @param {any} type @param {number} index */
export function within(type, index) {
  checkSize(index, 'an index');
  const mayBeWithin =
    type instanceof Declaration
      ? type.kind?.mayBeWithin && type.within < 0
      : isLayout(type) && type._hasPointers && !type._leaf;
  if (!mayBeWithin) refuseType(type, 'a handle, a record, a view or a struct with pointers');
  return modify(
    type,
    { within: index },
    type.kind.isHandle ? ['result', 'parameter'] : ['result'],
    {
      name: 'within',
      parent: index,
      lower: livingWithin(index),
    },
  );
}
