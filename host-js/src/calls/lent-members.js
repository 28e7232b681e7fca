// The arrays and functions in a struct that is given as an object. Each is lent to C for the call, as
// a parameter would be.

import { copyBack, copyIn, elementOf, placeBuffer, takeBuffer, zeroBuffer } from './buffers.js';
import { ALONE, MEMBER, READS, WRITES } from './flags.js';
import { anyArrayLike } from './untyped.js';

/** @import { Layout } from '../layout/layout.js' */
/** @import { Argument, Call } from './call.js' */

/**
 * Checks a member's buffer, and copies it in.
 * @param {Argument} struct the argument that it is a member of
 * @param {unknown} value
 * @param {number} flags
 * @param {Layout} element
 * @param {{ original: import('../memory/segment.js').Segment, isChanged: boolean }} [source] C's own memory, of which the value is a copy
 */
export function lendBuffer({ call, index }, value, flags, element, source) {
  const { kind, byteLength, alignment, order, _type, _name } = element;
  const scalar = _type && order === 'le' ? _type : undefined;
  const isUntyped = !scalar || _name === 'void';
  const expected = isUntyped ? anyArrayLike(value) : scalar;
  const described = elementOf(kind, byteLength, alignment, !scalar);
  const argument = takeBuffer(call, index, value, flags | ALONE | MEMBER, expected, described);
  if (source) {
    const { _life, _address } = source.original;
    _life.hold();
    call.lend(_life, argument);
    argument.address = _address;
    if (source.isChanged) copyIn(argument);
    return argument;
  }
  placeBuffer(argument);
  if (!(flags & READS)) zeroBuffer(argument);
  return argument;
}

/**
 * A call's lent buffers and lent functions, sorted by address. The key is the call's newest
 * argument.
 * @type {WeakMap<Argument, Argument[][]>}
 */
const sorted = /* @__PURE__ */ new WeakMap();

/** @param {Argument} last */
function sortMembers(last) {
  /** @type {Argument[][]} */
  const lists = [[], []];
  for (let it = /** @type {Argument | null} */ (last); it !== null; it = it.previous)
    if (it.flags & MEMBER) lists[+(typeof it.value === 'function')].push(it);
  for (const list of lists) list.sort((a, b) => a.address - b.address);
  sorted.set(last, lists);
  return lists;
}

/**
 * The argument for the lent member that contains an address, or ends at it.
 * @type {(call: Call, address: number, size: number, isFunction: boolean) => Argument | undefined}
 */
export function lentMemberAt({ last }, address, size, isFunction) {
  const list = last === null ? [] : (sorted.get(last) ?? sortMembers(last))[+isFunction];
  let [low, high] = [0, list.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (list[middle].address <= address) low = middle + 1;
    else high = middle;
  }
  const found = list[low - 1];
  return found && address + size <= found.address + found.size ? found : undefined;
}

/**
 * Copies back the arrays that C may have written through the members of one parameter.
 * @type {(call: Call, index: number) => void}
 */
export function returnMembers(call, index) {
  for (let it = call.last; it !== null; it = it.previous) {
    if (it.index !== index || !(it.flags & MEMBER && it.flags & WRITES)) continue;
    copyBack(it);
    afterReturn.get(it)?.();
  }
}

/**
 * Further work for after the call, such as setting the members of an array of objects.
 * @type {WeakMap<Argument, () => void>}
 */
export const afterReturn = /* @__PURE__ */ new WeakMap();
