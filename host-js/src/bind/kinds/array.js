// c.array: a result that points to elements, which are copied out.

import { fail } from '../../base/errors.js';
import { ADDRESS_LIMIT, indexAt } from '../../base/pointers.js';
import { copyOut } from '../../memory/bulk.js';
import { checkCount, checkElements, Declaration, declare, refuseType } from '../declaration.js';
import { outputOf } from '../outputs.js';
import { freedOnceCopied, pointedTo, pointerCell, pointersAt } from '../pointees.js';
import { findFunction } from '../target.js';

/** @import { Layout } from '../../layout/layout.js' */
/** @import { Store } from '../../memory/store.js' */
/** @import { Template } from '../compile/writer.js' */
/** @import { ModuleInstance } from '../../module/instance.js' */
/** @import { Count, Kind, Output } from '../declaration.js' */
/** @import { Signature, Slot } from '../signature.js' */
/** @import * as T from '../types.js' */

/** From here on a copy may find no room, and takes the way that says so. */
const LARGE = 2 ** 24;

/**
 * Checks that elements lie in memory, and gives a view of all of it.
 * @type {(store: Store, element: Layout, address: number, count: number) => DataView}
 */
export function checkArrayAt(store, { byteLength, alignment, array, order }, address, count) {
  const size = count * byteLength;
  if (size >= ADDRESS_LIMIT) fail('overflow', `an array of ${size} bytes is too large`);
  if (address % alignment !== 0 && !(array && order === 'le')) {
    fail('alignment', `address ${address} is not aligned to ${alignment}`);
  }
  return store.dataTo(address + size);
}

/**
 * What copies elements out of the module's memory.
 * @type {(element: Layout, instance: ModuleInstance) => (address: number, count: number) => unknown}
 */
export function arrayCopier(element, instance) {
  const { store } = instance;
  const { _type: scalar, byteLength, order } = element;
  const codec = element._maker.kind?.codec?.(element, store);
  return (address, count) => {
    checkArrayAt(store, element, address, count);
    if (!scalar || order !== 'le') {
      const items = [];
      for (let i = 0, at = address; i < count; i++, at += byteLength) {
        items.push(codec ? codec.load(at) : instance.segmentAt(at, byteLength).get(element));
      }
      return scalar ? /** @type {any} */ (scalar.Type).from(items) : items;
    }
    if (address % byteLength !== 0 || count >= LARGE) {
      return copyOut(instance.segmentAt(address, count * byteLength), scalar.Type);
    }
    const start = indexAt(address, scalar.shift);
    return store.views[/** @type {'u8'} */ (scalar.name)].slice(start, start + count);
  };
}

/**
 * An array of pointers, each of which is followed and, if it is owned, freed or made a handle.
 * @type {(slot: Slot, signature: Signature) => Output}
 */
function pointersOutput(slot, signature) {
  const { instance } = signature;
  const { of: type } = slot.type;
  const { follow, discard } = outputOf({ ...slot, type, kind: type.kind }, signature);
  const free = type.free !== undefined && findFunction(instance, type.free);
  const output = pointedTo(slot, signature, (address, count, within) => {
    const pointers = pointersAt(instance.store, address, count);
    try {
      return pointers.map((pointer) => follow?.(pointer, type.count, within));
    } finally {
      for (const pointer of pointers) if (free && pointer) instance.recovery.runFree(free, pointer);
    }
  });
  return { ...output, discard: discard && ((items) => (items || []).forEach(discard)) };
}

/** @type {Kind} */
export const arrayKind = {
  name: 'array',
  passing: () => 'i',
  cell: pointerCell,
  owned: freedOnceCopied,
  result: (slot, signature) =>
    slot.type.of instanceof Declaration
      ? pointersOutput(slot, signature)
      : pointedTo(slot, signature, arrayCopier(slot.type.of, signature.instance)),
};

/**
 * A result that points to strings, handles or records: `count` of them, or those before a NULL.
 * @template {T.Declared<{ gives: unknown }>} Item
 * @overload
 * @param {Item} element
 * @param {Count} [count]
 * @returns {T.Declared<{ gives: T.Gives<Item>[] | null }>}
 */
/**
 * A result that points to `count` elements, which are copied out.
 * @template {Layout} L
 * @overload
 * @param {L} element
 * @param {Count} count
 * @returns {T.Declared<{ gives: T.Copied<L> | null }>}
 */
/** @param {any} element @param {Count} [count] @returns {any} */
export function array(element, count) {
  if (!element?.kind?.mayBeItem) {
    checkElements(element, count);
    return declare({ kind: arrayKind, of: element, count });
  }
  const { kind, only, riders, within } = /** @type {Declaration} */ (element);
  const isPlain = riders.length === +(within >= 0) && typeof element.count !== 'function';
  if (!kind.result || only?.includes('result') === false || !isPlain) {
    refuseType(element, 'a string, a handle or a record');
  }
  if (count !== undefined) checkCount(count);
  return declare({ kind: arrayKind, of: element, count, only, riders, within });
}

/** @type {Template} */
export const arrayTemplate = {
  output(slot, code) {
    const { of: element } = slot.type;
    if (element instanceof Declaration || element.array || !code.structs.canWrite(element))
      return {};
    const copyItems = code.constant(`(address, count) => {
      const data = checkArrayAt(store, ${code.constant(`${code.pathOf(slot)}.type.of`)}, address, count);
      const items = [];
      for (let i = 0; i < count; i++, address += ${element.byteLength}) {
        items.push(${code.structs.unpack(element, 'address')});
      }
      return items;
    }`);
    return { follow: (address, count) => `${copyItems}(${address}, ${count})` };
  },
};
