// c.in, c.out and c.inout as a member: a pointer into a segment, with its length in another member.

import { isDestroying } from '../../arena/owner.js';
import { fail } from '../../base/errors.js';
import { refuse } from '../../layout/accessors.js';
import { checkAligned, describe } from '../../memory/access.js';
import { Segment } from '../../memory/segment.js';
import { checkEnough } from '../buffers.js';
import { contains, heldSegmentAt, linksOf } from '../links.js';
import { checkTargetSegment, memberLabel, pointedInto, pointerMember } from './pointers.js';

/** @import { Layout } from '../../layout/layout.js' */
/** @import { Declaration } from '../declaration.js' */
/** @import { Length } from './join.js' */

/** @type {(type: Declaration, length?: Length) => Layout} */
export function bufferMember(type, length) {
  const { byteLength, alignment } = type.of;
  const { writes } = type;
  const least = /** @type {number} */ (type.count ?? 0);

  /** @type {(struct: Segment, offset: number) => number} */
  const sizeAt = (struct, offset) => (length ? length.read(struct, offset) : least) * byteLength;

  /** @type {(struct: Segment, offset: number, target: Segment | null, name?: string) => void} */
  function link(struct, offset, target, name) {
    linksOf(struct._life).set(
      struct._address + offset,
      target,
      () => {
        const address = struct.getU32(offset);
        const size = sizeAt(struct, offset);
        if (length ? size === 0 : address === 0) return null;
        if (target === null && address !== 0) return null; // C has set it
        if (isDestroying() && !target?.isAlive) {
          // Refusing the call would leak what it destroys.
          struct.setU32(offset, 0);
          length?.write(struct, offset, 0);
          return null;
        }
        if (target === null)
          fail('bounds', `${memberLabel(name)} is NULL, but ${length?.name} is not 0`);
        if (!contains(target, address, size)) {
          fail(
            'bounds',
            `${memberLabel(name)} has ${size} bytes at offset ${address - target._address}, outside ${describe(target)}`,
          );
        }
        return target;
      },
      memberLabel(name),
    );
  }

  /** @type {import('../../layout/layout.js').Leaf} */
  const leaf = {
    get(struct, offset) {
      const { store, forever } = pointedInto(struct._life.store);
      const address = struct.getU32(offset);
      if (address === 0) return null;
      const size = sizeAt(struct, offset);
      const assigned = struct._life.links?.targetAt(struct._address + offset);
      const target = contains(assigned, address, 0)
        ? assigned
        : heldSegmentAt(store, address, size);
      if (target)
        return target.asSlice(address - target._address, length || least ? size : undefined);
      store.bytesTo(address + size);
      return new Segment(struct.isNative ? struct._life : forever, address, size, !writes);
    },
    check(home, value, name, parent) {
      const target =
        value === null
          ? null
          : checkTargetSegment(home, value, name, 'a native segment of this runtime, or null');
      const count = (target?._size ?? 0) / byteLength;
      if (target !== null) {
        if (writes && target._readOnly) fail('readonly', `C writes to ${memberLabel(name)}`);
        if (!Number.isInteger(count))
          refuse(name, `a multiple of ${byteLength} bytes`, target._size);
        checkAligned(target, 0, alignment);
        checkEnough(count, least);
      }
      return { target, name, count: length?.choose(home, parent, count) };
    },
    store(struct, offset, { target, name, count }) {
      length?.write(struct, offset, count);
      struct.setU32(offset, target?._address ?? 0);
      link(struct, offset, target, name);
    },
  };
  return pointerMember('buffer', leaf, {
    name: `${type.reads ? 'in' : ''}${writes ? 'out' : ''}(${type.of}${least ? `, ${least}` : ''})`,
    join: (given) => bufferMember(type, given),
    watch(struct, offset, name) {
      if (struct._life.links?.targetAt(struct._address + offset) === undefined)
        link(struct, offset, null, name);
    },
  });
}
