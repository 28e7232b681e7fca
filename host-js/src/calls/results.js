// The lifetimes of the memory behind C's pointers, where they depend on an argument or on a struct.

import { HANDLE_STATE } from '../base/brands.js';
import { lifeWithin } from '../handles/borrowed.js';
import { ownerOf } from '../handles/lifetimes.js';
import { HandleState } from '../handles/state.js';
import { alsoWithin } from '../handles/within.js';
import { lifeOfViews } from '../memory/life.js';
import { segmentOf } from '../memory/recognise.js';
import { CMemory, lifeAt } from '../module/segments.js';
import { argumentAround } from './aliases.js';
import { KEPT } from './flags.js';

/** @import { Life } from '../memory/life.js' */
/** @import { Instance } from '../module/instance.js' */
/** @import { Call } from './call.js' */

/** @type {(instance: Instance, address: number, life: Life) => Life} */
function lifeInside(instance, address, life) {
  const { owner, home } = life;
  if (!owner || !instance.parts.frees) return life;
  if (owner.isGlobal) return lifeAt(instance, address);
  const parent = !owner.shared && !life.ended && ownerOf(instance, life);
  return parent ? lifeWithin(parent, home, address) : life;
}

/**
 * The home of what is declared within a handle or a native segment.
 * @type {import('./records.js').Home}
 */
export function inside({ site: { instance } }, address, parent) {
  if (parent === null) return lifeAt(instance, address);
  const life = segmentOf(parent)?._life ?? lifeOfViews(parent[HANDLE_STATE]);
  return lifeInside(instance, address, life);
}

/**
 * A member's target has the same parent as its struct, but it can outlast the struct's block.
 * @type {(instance: Instance, address: number, struct: Life) => Life}
 */
export function lifeBehind(instance, address, { home }) {
  if (!instance.parts.frees) return home;
  return home.owner instanceof CMemory
    ? lifeAt(instance, address)
    : lifeInside(instance, address, home);
}

/**
 * The life of a buffer in a struct that a call returns by value. If frees cannot be observed, the
 * buffer is assumed to belong to the call's first handle.
 * @type {(call: Call, address: number) => Life}
 */
export function lifeGivenBy(call, address) {
  const { instance } = call.site;
  let owner;
  for (let it = instance.parts.frees ? null : call.last; it !== null; it = it.previous)
    if (it.held instanceof HandleState && !it.held.isGone) owner = it.held;
  return owner ? lifeOfViews(owner) : lifeAt(instance, address);
}

/**
 * Makes a handle that points into an argument end with it. A handle cannot be copied, so one that
 * points into a copy is closed, unless C keeps that copy.
 * @type {(call: Call, index: number, handle: any) => void}
 */
export function endWithArgument(call, index, handle) {
  const state = handle?.[HANDLE_STATE];
  const argument = state && argumentAround(call, state.address);
  if (!argument) return;
  call.at = index;
  const life = argument.segment?._life;
  if (life?.store !== call.store) {
    if (argument.flags & KEPT) return;
    state.freed(
      `pointed into a copy of parameter ${argument.index} of ${call.site.name}, which has ended; pass a native segment`,
    );
  } else if (!life.owner?.shared && !life.ended) {
    const parent = ownerOf(call.site.instance, life);
    if (parent) alsoWithin(state, parent);
  }
}
