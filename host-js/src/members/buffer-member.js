// c.in, c.out and c.inout as a member: a pointer into a segment, with its length in another member.

import { badMember } from '../base/checks.js';
import { fail } from '../base/errors.js';
import { partOfArgument } from '../calls/aliases.js';
import { callBeingRead } from '../calls/layouts.js';
import { lastByteOf } from '../calls/records.js';
import { lifeBehind, lifeGivenBy } from '../calls/results.js';
import { isDestroying } from '../handles/owner.js';
import { checkAligned, describe } from '../memory/access.js';
import { Segment } from '../memory/segment.js';
import { pointedInto } from '../module/instance.js';
import { lifeAt } from '../module/segments.js';
import { contains, heldSegmentAt, link, targetAt } from './links.js';
import { checkTargetSegment, memberLabel, pointerLeaf } from './pointers.js';

/** @import { Layout } from '../layout/layout.js' */

/**
 * @param {Layout} element
 * @param {'in' | 'out' | 'inout'} direction
 * @param {number} [least] the fewest elements that it must have
 * @param {import('./length.js').Length} [length]
 * @returns {Layout}
 */
export function bufferMember(element, direction, least = 0, length = undefined) {
  const { byteLength, alignment } = element;
  const writes = direction !== 'in';

  /** @type {(struct: Segment, offset: number) => number} */
  const sizeAt = (struct, offset) => (length ? length.read(struct, offset) : least) * byteLength;

  /** @type {(struct: Segment, offset: number, target: Segment | null, name?: string) => void} */
  function linkTo(struct, offset, target, name) {
    link(struct, offset, target, memberLabel(name), (struct) => {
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
    });
  }

  return pointerLeaf('buffer', {
    name: `${direction}(${element}${least ? `, ${least}` : ''})`,
    join: (given) => bufferMember(element, direction, least, given),
    get(struct, offset) {
      const instance = pointedInto(struct._life.store);
      const { store } = instance;
      const address = struct.getU32(offset);
      if (address === 0) return null;
      const size = sizeAt(struct, offset);
      const assigned = targetAt(struct, offset);
      const target = contains(assigned, address, 0)
        ? assigned
        : heldSegmentAt(store, address, size);
      if (target)
        return target.asSlice(address - target._address, length || least ? size : undefined);
      store.bytesTo(address + size);
      const call = callBeingRead();
      const part = call && partOfArgument(call, address, size, !writes);
      if (part) return part;
      const last = lastByteOf(address, size);
      const life = call
        ? lifeGivenBy(call, last)
        : struct.isNative
          ? lifeBehind(instance, last, struct._life)
          : lifeAt(instance, last);
      return new Segment(life, address, size, !writes);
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
          badMember(name, `a multiple of ${byteLength} bytes`, target._size);
        checkAligned(target, 0, alignment);
        if (count < least) fail('bounds', `it has ${count} elements, but ${least} are needed`);
      }
      return { target, name, count: length?.choose(home, parent, count) };
    },
    store(struct, offset, { target, name, count }) {
      length?.write(struct, offset, count);
      struct.setU32(offset, target?._address ?? 0);
      linkTo(struct, offset, target, name);
    },
    watch(struct, offset, name) {
      if (targetAt(struct, offset) === undefined) linkTo(struct, offset, null, name);
    },
  });
}
