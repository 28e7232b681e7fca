// Results and out-values that C gives as a pointer: what is there is copied, and may then be freed.

import { fromWasm, POINTER } from '../base/pointers.js';
import { viewOf } from '../base/scalars.js';
import { scalarOfArray } from '../memory/arrays.js';
import { findFunction } from './target.js';

/** @import { Output } from './declaration.js' */
/** @import { Argument } from './frame.js' */
/** @import { Signature, Slot } from './signature.js' */

/** The room that a pointer takes. */
export const pointerCell = () => ({ byteLength: POINTER.size, alignment: POINTER.size });

/**
 * Replaces a view of the module's memory that a growth has detached, since the rule that counts a
 * result may read its length.
 * @param {Argument} argument
 */
function renewView(argument) {
  const { value, source } = argument;
  const scalar = scalarOfArray(value);
  if (!argument.isView || !source || !scalar || value[0] !== undefined) return;
  const buffer = source._life.store.currentBuffer();
  argument.value = viewOf(scalar.Type, buffer, source._address, source._size / scalar.size);
}

/**
 * @param {Slot} slot
 * @param {Signature} signature
 * @param {NonNullable<Output['follow']>} follow
 * @returns {Output}
 */
export function pointedTo({ type }, { instance }, follow) {
  const { store, recovery } = instance;
  const free = type.free !== undefined && findFunction(instance, type.free);
  return {
    fromWasm,
    load: (address) => store.dataTo(address + POINTER.size).getUint32(address, true),
    follow,
    laterSteps: {
      follow(argument, frame) {
        argument.pointee = argument.value;
        argument.value = null;
        if (argument.pointee === 0) return;
        if (typeof type.count === 'function') frame.parameters.forEach(renewView);
        argument.value = follow(argument.pointee, frame.countBy(type.count));
      },
      free: free && (({ pointee }) => pointee && recovery.protect(free, pointee)),
    },
  };
}
