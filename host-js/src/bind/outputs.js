// Lowers the values that come back from C: results and out-values of every kind.

import { POINTER } from '../base/pointers.js';
import { freeFunction, freeOwned } from '../calls/arrays.js';
import { takeCell } from '../calls/cells.js';
import { toU32 } from '../calls/scalars.js';
import { narrowed } from './declaration.js';
import { fixedRoom } from './fixed-block.js';
import { Expression } from './procedure.js';

/** @import { Code } from './code.js' */
/** @import { Cell, Kind } from './declaration.js' */
/** @import { Slot } from './signature.js' */

/** The room that a pointer takes. */
export const pointerCell = () => ({ byteLength: POINTER.size, alignment: POINTER.size });

/**
 * What c.owned changes in a result that is copied.
 * @type {NonNullable<Kind['owned']>}
 */
export const freedOnceCopied = ({ only }, free = 'free') => ({
  free,
  only: narrowed(only, ['result']),
});

/** @type {(slot: Slot) => Cell} */
export const cellOf = ({ kind, type }) => /** @type {Cell} */ (kind.cell?.(type));

/**
 * Passes C the address of zeroed room for a slot's value, and returns that address.
 * @type {(slot: Slot, code: Code, cell?: Cell) => unknown}
 */
export function placeCell(slot, code, cell = cellOf(slot)) {
  const options = { name: `${slot.name}At` };
  slot.raw.set(code.emitAt(slot, 'place', takeCell, fixedRoom(code, cell), options));
  return slot.raw;
}

/**
 * Computes a slot's final value from what C returned: a Wasm value, or the address of a copy.
 * @type {(slot: Slot, code: Code, raw: unknown) => void}
 */
export function receive(slot, code, raw) {
  const { kind, type, name } = slot;
  if (!kind.follow) return slot.final.set(kind.receive?.(slot, code, raw));
  const address = new Expression(toU32, raw);
  /** @type {[unknown, 0]} */
  const unless = [raw, 0];
  const count = code.count(slot, 'follow', type.count, unless);
  const within = code.signature.parameters[type.within]?.value;
  const [follow, ...operands] = kind.follow(slot, code, count, within);
  const options = { name, initial: null, unless };
  slot.final.set(code.emitAt(slot, 'follow', follow, [address, ...operands], options));
  if (type.free === undefined) return;
  const free = code.once('free', freeFunction, code.site, type.free);
  code.emitAt(slot, 'free', freeOwned, [free, address], { unless });
}
