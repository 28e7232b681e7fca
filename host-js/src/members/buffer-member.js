// c.in, c.out and c.inout as a member: a pointer into a segment, with its length in another member.

import { badMember } from '../base/checks.js';
import { fail, located } from '../base/errors.js';
import { partOfArgument } from '../calls/aliases.js';
import { READS, WRITES } from '../calls/flags.js';
import { callBeingRead, parentBeingRead } from '../calls/layouts.js';
import { afterReturn, lentMemberAt } from '../calls/lent-members.js';
import { lastByteOf } from '../calls/records.js';
import { inside, lifeBehind, lifeGivenBy } from '../calls/results.js';
import { isDestroying } from '../handles/owner.js';
import { checkAligned, describe } from '../memory/access.js';
import { locate } from '../memory/arrays.js';
import { segmentOf } from '../memory/recognise.js';
import { Segment } from '../memory/segment.js';
import { pointedInto } from '../module/instance.js';
import { lifeAt } from '../module/segments.js';
import { copyOf, sourceOf, synchronised } from './copies.js';
import { contains, heldSegmentAt, link, targetAt } from './links.js';
import { checkTargetSegment, lenderOf, memberLabel, pointerLeaf } from './pointers.js';

/** @import { Layout } from '../layout/layout.js' */

const EXPECTED = 'a native segment of this runtime, or null';

/**
 * The part of the caller's own array that a member now points to.
 * @type {(lent: import('../calls/call.js').Argument, address: number, size: number, unit: number) => unknown}
 */
function partOfLent({ value, address: start, size: whole }, address, size, unit) {
  const offset = address - start;
  if (offset === 0 && size === whole) return value;
  if (Array.isArray(value)) return value.slice(offset / unit, (offset + size) / unit);
  const step = value.BYTES_PER_ELEMENT;
  if (offset % step === 0 && size % step === 0)
    return value.subarray(offset / step, (offset + size) / step);
  return (segmentOf(value) ?? Segment.of(value)).asSlice(offset, size);
}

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
  const flags = (direction === 'out' ? 0 : READS) | (writes ? WRITES : 0);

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

  /** The size of a buffer that has no address in the module. @type {(value: any, name?: string) => number} */
  function sizeOutside(value, name) {
    if (typeof value !== 'object') badMember(name, 'a buffer, a native segment or null', value);
    if (Array.isArray(value) && element.members.length > 0) return value.length * byteLength;
    try {
      return segmentOf(value)?._size ?? locate(value)[2];
    } catch (error) {
      throw located(error, memberLabel(name));
    }
  }

  /**
   * A buffer in C's own memory, in a struct that a call returns.
   * @type {(call: import('../calls/call.js').Call, address: number, size: number) => Segment}
   */
  function givenBy(call, address, size) {
    const [parent, last] = [parentBeingRead(), lastByteOf(address, size)];
    const life = parent ? inside(call, last, parent) : lifeGivenBy(call, last);
    const original = new Segment(life, address, size, !writes);
    return parent === null && original.isAlive ? copyOf(original) : original;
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
      const call = callBeingRead();
      const lent =
        parentBeingRead() === undefined && call && lentMemberAt(call, address, size, false);
      if (lent)
        return partOfLent(
          lent,
          address,
          length ? size : lent.address + lent.size - address,
          byteLength,
        );
      const assigned = targetAt(struct, offset);
      const target = contains(assigned, address, 0)
        ? assigned
        : heldSegmentAt(store, address, size);
      if (target)
        return target.asSlice(address - target._address, length || least ? size : undefined);
      store.bytesTo(address + size);
      if (call) return partOfArgument(call, address, size, !writes) ?? givenBy(call, address, size);
      const last = lastByteOf(address, size);
      const life = struct.isNative
        ? lifeBehind(instance, last, struct._life)
        : lifeAt(instance, last);
      return new Segment(life, address, size, !writes);
    },
    check(home, value, name, parent) {
      const isNative = value === null || segmentOf(value)?._life.store.memory;
      const target =
        isNative && value !== null ? checkTargetSegment(home, value, name, EXPECTED) : null;
      const size = isNative ? (target?._size ?? 0) : sizeOutside(value, name);
      const count = size / byteLength;
      if (writes && target?._readOnly) fail('readonly', `C writes to ${memberLabel(name)}`);
      if (!Number.isInteger(count)) badMember(name, `a multiple of ${byteLength} bytes`, size);
      if (target !== null) checkAligned(target, 0, alignment);
      if (value !== null && count < least)
        fail('bounds', `${memberLabel(name)} has ${count} elements, but ${least} are needed`);
      const outside = isNative ? null : value;
      return { target, outside, size, name, count: length?.choose(home, parent, count) };
    },
    prepare(struct, checked) {
      const { outside, size, name } = checked;
      if (outside === null) return checked;
      const [lender, source] = [lenderOf(struct), sourceOf(outside)];
      if (!lender && source && !source.isChanged) return { ...checked, target: source.original };
      if (!lender) badMember(name, EXPECTED, outside);
      try {
        const lent = lender.lendMember(outside, flags, element, source);
        if (lent.size !== size) fail('detached', 'it has changed its size during the call');
        if (source) afterReturn.set(lent, () => synchronised(outside));
        return { ...checked, address: lent.address };
      } catch (error) {
        throw located(error, memberLabel(name));
      }
    },
    store(struct, offset, { target, name, count, address = target?._address ?? 0 }) {
      length?.write(struct, offset, count);
      struct.setU32(offset, address);
      linkTo(struct, offset, target, name);
    },
    watch(struct, offset, name) {
      if (targetAt(struct, offset) === undefined) linkTo(struct, offset, null, name);
    },
  });
}
