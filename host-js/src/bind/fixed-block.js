// Lays out a call's cells and structs of a fixed size in one block, which `takeFixed` takes.

import { alignUp } from '../base/pointers.js';
import { takeFixed } from '../calls/cells.js';
import { Alias } from './procedure.js';

/** @import { Code } from './code.js' */

/**
 * The operands of each procedure's `takeFixed`, which grow as rooms are added.
 * @type {WeakMap<Code['procedure'], { size: Alias, alignment: Alias }>}
 */
const blocks = /* @__PURE__ */ new WeakMap();

/** @param {Code} code */
function addBlock(code) {
  const block = { size: new Alias(0), alignment: new Alias(1) };
  code.emit('check', takeFixed, [code.call, block.size, block.alignment]);
  blocks.set(code.procedure, block);
  return block;
}

/**
 * Adds room to a call's block, and returns the operands that describe that room.
 * @type {(code: Code, cell: import('./declaration.js').Cell) => [size: number, alignment: number, offset: number]}
 */
export function fixedRoom(code, { byteLength, alignment }) {
  const block = blocks.get(code.procedure) ?? addBlock(code);
  const offset = alignUp(Number(block.size.target), alignment);
  // Even an empty struct has an address of its own.
  block.size.set(offset + (byteLength || 1));
  block.alignment.set(Math.max(alignment, Number(block.alignment.target)));
  return [byteLength, alignment, offset];
}
