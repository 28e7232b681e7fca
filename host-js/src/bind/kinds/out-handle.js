// c.outHandle: a struct that the call makes for C to initialise, and returns as an owned handle.

import { freeFunction } from '../../calls/arrays.js';
import { handleType } from '../../calls/handles.js';
import { parentOf } from '../../calls/lifetimes.js';
import {
  abandonIfFailed,
  errorCount,
  madeAddress,
  madeHandle,
  placeMade,
} from '../../calls/made.js';
import { reclaim } from '../../calls/retained.js';
import { makeCollected } from '../../handles/collected.js';
import { checkSized, refuseType } from '../../members/checks.js';
import { Declaration, declare } from '../declaration.js';
import { Expression } from '../procedure.js';

/** @import { Code } from '../code.js' */
/** @import { Kind } from '../declaration.js' */
/** @import { Slot } from '../signature.js' */
/** @import { Declared } from '../../layout/types.js' */
/** @import { Handle } from '../../handles/handle.js' */
/** @import * as T from '../types.js' */

/**
 * Keeps the destructor from running on a slot's handle if the call fails.
 * @type {(slot: Slot, code: Code) => void}
 */
export function abandonOnFailure(slot, code) {
  const errors = code.emit('inspect', errorCount, [code.call], { name: 'errors', isSafe: true });
  code.emit('free', abandonIfFailed, [code.call, slot.final, errors], { isSafe: true });
}

/**
 * The operand for the parent of a handle that is declared to live within a parameter.
 * @type {(type: Declaration, code: Code) => unknown}
 */
export function parentOperand({ within }, code) {
  const parent = code.signature.parameters[within];
  return parent && new Expression(parentOf, code.call, parent.value);
}

/** @type {Kind} */
const outHandleKind = {
  name: 'allocated handle',
  places: ['parameter'],
  passing: () => 'i',
  isFilledIn: () => true,
  isOutValue: true,
  parameter(slot, code) {
    const { of } = slot.type;
    const { name, free, layout, isCollected } = of.details;
    const struct = typeof layout === 'function' ? layout() : layout;
    checkSized(struct);
    code.emit('rule', reclaim, [code.call]);
    const room = code.emitAt(slot, 'place', placeMade, [struct.byteLength, struct.alignment], {
      name: `${slot.name}Arg`,
    });
    slot.raw.set(new Expression(madeAddress, room));
    const operands = [
      room,
      code.once(`${name}Type`, handleType, code.site, name),
      free === undefined ? null : code.once('free', freeFunction, code.site, free),
      layout,
      parentOperand(of, code),
      isCollected ? makeCollected : undefined,
    ];
    slot.final.set(code.emit('collect', madeHandle, operands, { name: slot.name, initial: null }));
    abandonOnFailure(slot, code);
  },
};

/**
 * A pointer to a zeroed struct, which the call returns as an owned handle. Closing that runs its `free`
 * and then frees the struct. If the call fails, only the struct is freed.
 * @type {<H extends Declared<{ gives: Handle<any, any> | null }>>(type: H) => Declared<{ returns: NonNullable<T.Gives<H>> }>}
 */
export function outHandle(type) {
  const isHandle = type instanceof Declaration && type.kind?.name === 'handle';
  if (!isHandle || !type.details.layout || type.details.isBorrowed || type.details.isConsumed)
    refuseType(type, 'a handle that has a layout');
  return declare({ kind: outHandleKind, of: type, riders: type.riders });
}
