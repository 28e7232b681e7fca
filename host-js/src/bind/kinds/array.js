// c.array: a result that points to elements, which are copied out.

import { fail } from '../../base/errors.js';
import { ADDRESS_LIMIT, indexAt } from '../../base/pointers.js';
import { copyOut } from '../../memory/bulk.js';
import { checkElements, declare } from '../declaration.js';
import { pointedTo, pointerCell } from '../pointees.js';

/** @import { Layout } from '../../layout/layout.js' */
/** @import { Store } from '../../memory/store.js' */
/** @import { Template } from '../compile/writer.js' */
/** @import { Count, Kind } from '../declaration.js' */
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

/** @type {Kind} */
export const arrayKind = {
  name: 'array',
  passing: () => 'i',
  cell: pointerCell,
  isOwnable: true,
  result(slot, signature) {
    const { of: element } = slot.type;
    const { instance } = signature;
    const { store } = instance;
    const { _type: scalar, byteLength, order } = element;
    const codec = element._maker.kind?.codec(element, store);
    return pointedTo(slot, signature, (address, count) => {
      checkArrayAt(store, element, address, count);
      if (!scalar || order !== 'le') {
        const items = [];
        for (let i = 0, at = address; i < count; i++, at += byteLength) {
          items.push(codec ? codec.load(at) : instance.segmentAt(at, byteLength).get(element));
        }
        return scalar ? scalar.Type.from(items) : items;
      }
      if (address % byteLength !== 0 || count >= LARGE) {
        return copyOut(instance.segmentAt(address, count * byteLength), scalar.Type);
      }
      const start = indexAt(address, scalar.shift);
      return store.views[/** @type {'u8'} */ (scalar.name)].slice(start, start + count);
    });
  },
};

/**
 * A result that points to `count` elements, which are copied out.
 * @type {<L extends Layout>(element: L, count: Count) => T.Declared<{ gives: T.Copied<L> | null }>}
 */
export const array = (element, count) => {
  checkElements(element, count);
  return declare({ kind: arrayKind, of: element, count });
};

/** @type {Template} */
export const arrayTemplate = {
  output(slot, code) {
    const { of: element } = slot.type;
    if (element.array || !code.structs.canWrite(element)) return {};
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
