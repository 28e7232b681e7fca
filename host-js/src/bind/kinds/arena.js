// c.arena: an mseg_arena, by value.

import { Arena } from '../../arena/arena.js';
import { ARENA_SIZE } from '../../backend/abi.js';
import { coreOf } from '../../backend/core.js';
import { readArena, writeArena } from '../../backend/structs.js';
import { badArgument } from '../../base/checks.js';
import { fromWasm } from '../../base/pointers.js';
import { declare } from '../declaration.js';
import { placingCell } from '../outputs.js';

/** @import { ModuleInstance } from '../../module/instance.js' */
/** @import { Template } from '../compile/writer.js' */
/** @import { Kind, Output } from '../declaration.js' */
/** @import { Signature, Slot } from '../signature.js' */
/** @import * as T from '../types.js' */

const CELL_OF_ARENA = { byteLength: ARENA_SIZE, alignment: 8 };

/** @type {(instance: ModuleInstance, value: unknown) => Arena} */
export function checkArena(instance, value) {
  if (!Arena._is(value) || value._state.instance !== instance) {
    badArgument('it', 'an arena of this runtime', value);
  }
  value._state.current();
  return value;
}

/** @type {(slot: Slot, signature: Signature) => Output} */
function arenaOutput({ label }, { instance }) {
  const core = coreOf(instance, label);
  const load = (/** @type {number} */ address) => readArena(core, fromWasm(address));
  return { fromWasm: load, load };
}

/** @type {Kind} */
export const arenaKind = {
  name: 'arena',
  passing: () => 'copy',
  cell: () => CELL_OF_ARENA,
  parameter(slot, signature) {
    const { instance } = signature;
    const core = coreOf(instance, slot.label);
    return {
      check: ({ value }) => checkArena(instance, value),
      place: placingCell(slot, signature),
      fill: ({ raw, value }) => writeArena(core, raw, value),
    };
  },
  result: arenaOutput,
  callbackParameter: arenaOutput,
  callbackResult({ label }, { instance }) {
    const core = coreOf(instance, label);
    return { toWasm: (value, address) => writeArena(core, address, checkArena(instance, value)) };
  },
};

/**
 * An mseg_arena.
 * @type {T.Declared<{ takes: Arena, lends: Arena, gives: Arena, answer: Arena }>}
 */
export const arena = /* @__PURE__ */ declare({ kind: arenaKind });

/** @type {Template} */
export const arenaTemplate = {
  parameter(slot, code) {
    const { value, raw } = code.namesOf(slot);
    return {
      check: `checkArena(instance, ${value});`,
      place: code.placeCell(slot),
      fill: `writeArena(backend, ${raw}, ${value});`,
    };
  },
};
