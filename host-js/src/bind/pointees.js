// Results and out-values that C gives as a pointer: what is there is copied, and may then be freed.

import { fromWasm, POINTER } from '../base/pointers.js';
import { viewOf } from '../base/scalars.js';
import { scalarOfArray } from '../memory/arrays.js';
import { narrowed } from './declaration.js';
import { findFunction } from './target.js';

/** @import { Output } from './declaration.js' */
/** @import { Argument } from './frame.js' */
/** @import { Signature, Slot } from './signature.js' */

/** The room that a pointer takes. */
export const pointerCell = () => ({ byteLength: POINTER.size, alignment: POINTER.size });

/**
 * What c.owned changes in a result that is copied.
 * @type {NonNullable<import('./declaration.js').Kind['owned']>}
 */
export const freedOnceCopied = ({ only }, free = 'free') => ({
  free,
  only: narrowed(only, ['result']),
});

/**
 * The pointers in an array of C's: `count` of them, or those before a NULL.
 * @type {(store: import('../memory/store.js').Store, address: number, count?: number) => number[]}
 */
export function pointersAt(store, address, count) {
  const pointers = [];
  for (let at = address; pointers.length !== count; at += POINTER.size) {
    const pointer = store.dataTo(at + POINTER.size).getUint32(at, true);
    if (pointer === 0 && count === undefined) break;
    pointers.push(pointer);
  }
  return pointers;
}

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
        const within = type.within < 0 ? undefined : frame.parameters[type.within].value;
        argument.value = follow(argument.pointee, frame.countBy(type.count), within);
      },
      free: free && (({ pointee }) => pointee && recovery.protect(free, pointee)),
    },
  };
}
