// A buffer member whose elements are or hold segments. Their bytes mean nothing to JavaScript, so it
// reads as an array of values, and takes one.

import { badMember } from '../base/checks.js';
import { copyOfList } from '../calls/objects.js';
import { read } from '../layout/values.js';
import { bufferMember } from '../members/buffer-member.js';
import { structAt } from '../members/groups.js';
import { lenderOf, pointerLeaf } from '../members/pointers.js';
import { pointedInto } from '../module/instance.js';
import { segmentAt } from '../module/segments.js';

/** @import { Layout } from '../layout/layout.js' */
/** @import { MemberLeaf } from '../members/leaf.js' */

/**
 * The buffer that each array was read from. If the struct is passed back to C, for example to free
 * it, C gets its original pointer. Such an array is therefore frozen.
 * @type {WeakMap<object, unknown>}
 */
const buffers = /* @__PURE__ */ new WeakMap();

/** @type {typeof bufferMember} */
export function listMember(element, direction, least = 0, length = undefined) {
  const { byteLength, alignment } = element;
  // A call lends only arrays of structs, so a lone segment travels as a struct of one member.
  const isLone = element.members.length === 0;
  const struct = isLone
    ? structAt('struct', undefined, byteLength, alignment, () => [['item', 0, element]])
    : element;
  const buffer = /** @type {Required<MemberLeaf>} */ (
    bufferMember(struct, direction, least, length)._leaf
  );
  return pointerLeaf('buffer', {
    ...buffer,
    join: (given) => listMember(element, direction, least, given),
    get(parent, offset) {
      const bytes = buffer.get(parent, offset);
      if (bytes === null) return null;
      if (Array.isArray(bytes)) return isLone ? bytes.map(({ item }) => item) : bytes;
      const { store } = pointedInto(parent._life.store);
      const all = bytes.isNative
        ? bytes
        : segmentAt(store, parent.getU32(offset), bytes.byteLength);
      const list = Array.from({ length: bytes.byteLength / byteLength }, (_, i) => {
        const value = read(all, element, i * byteLength);
        return element._leaf ? value : Object.freeze(value);
      });
      buffers.set(list, bytes);
      return Object.freeze(list);
    },
    check(home, value, name, parent) {
      const isList = Array.isArray(value);
      let given = isList ? buffers.get(value) : value;
      if (isList) given ??= isLone ? copyOfList(value).map((item) => ({ item })) : value;
      return { ...buffer.check(home, given, name, parent), bytes: isList ? null : value };
    },
    prepare(parent, checked) {
      // Only a record needs to be given room. In a call, bytes would be taken for segments by mistake.
      if (checked.bytes !== null && lenderOf(parent))
        badMember(checked.name, 'an array, or null', checked.bytes);
      return buffer.prepare(parent, checked);
    },
  });
}
