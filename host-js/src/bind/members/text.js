// c.string and c.text as a member: a pointer that reads as a string.

import { arenaOf } from '../../arena/arena.js';
import { isDestroying } from '../../arena/owner.js';
import { ArenaState } from '../../arena/state.js';
import { fail } from '../../base/errors.js';
import { checkAccess } from '../../memory/access.js';
import { contains, linksOf } from '../links.js';
import { TextForm } from '../texts.js';
import { checkTargetSegment, memberLabel, pointedInto, pointerMember } from './pointers.js';

/** @import { Layout } from '../../layout/layout.js' */
/** @import { Life } from '../../memory/life.js' */
/** @import { Segment } from '../../memory/segment.js' */
/** @import { Declaration } from '../declaration.js' */
/** @import { Length } from './join.js' */

/**
 * Room for a text that lasts as long as its struct: in the struct's arena, or for the call.
 * @type {(life: Life, size: number, alignment: number, name?: string) => Segment}
 */
function allocateBeside(life, size, alignment, name) {
  const { owner, links } = life;
  if (links?.allocate) return links.allocate(size);
  if (owner instanceof ArenaState && owner.life === life)
    return arenaOf(owner).allocateUnzeroed(size, alignment);
  return fail(
    'argument',
    `nothing would own a string in ${memberLabel(name)}; assign it a native segment`,
  );
}

/** @type {(type: Declaration, length?: Length) => Layout} */
export function textMember(type, length) {
  /** @type {TextForm} */
  const form = type.details ?? new TextForm();
  const { unit, step } = form;

  /** @type {import('../../layout/layout.js').Leaf} */
  const leaf = {
    get(struct, offset) {
      const { store } = pointedInto(struct._life.store);
      const address = struct.getU32(offset);
      if (address === 0) return null;
      const assigned = struct._life.links?.targetAt(struct._address + offset);
      const count = length?.read(struct, offset) ?? /** @type {number | undefined} */ (type.count);
      if (contains(assigned, address, 0))
        checkAccess(assigned, address - assigned._address, (count ?? 0) * step, false);
      return form.read(store, address, count && count * step);
    },
    check(home, value, name, parent) {
      pointedInto(home);
      const text = typeof value === 'string' ? value : null;
      const target =
        text !== null || value === null
          ? null
          : checkTargetSegment(home, value, name, 'a string, a native segment or null');
      let size = text === null ? 0 : form.sizeOf(text, length !== undefined);
      if (target !== null) size = form.sizeAt(target._life.store, target._address, target._size);
      if (size < 0) fail('unterminated', `the segment for ${memberLabel(name)} holds no NUL`);
      return { text, target, size, name, count: length?.choose(home, parent, size / step) };
    },
    prepare(struct, checked) {
      const { text, size, name } = checked;
      if (text === null) return checked;
      const target = allocateBeside(struct._life, size + unit, unit, name);
      form.write(target._life.store, target._address, size, text);
      return { ...checked, target };
    },
    store(struct, offset, { target, name, count }) {
      length?.write(struct, offset, count);
      struct.setU32(offset, target?._address ?? 0);
      linksOf(struct._life).set(
        struct._address + offset,
        target,
        () => {
          const address = struct.getU32(offset);
          if (!contains(target, address, 0)) return null; // C has set it
          if (isDestroying() && !target?.isAlive) {
            struct.setU32(offset, 0);
            length?.write(struct, offset, 0);
            return null;
          }
          if (length && !contains(target, address, length.read(struct, offset) * step)) {
            fail('bounds', `${memberLabel(name)} is shorter than ${length.name} says`);
          }
          return target;
        },
        memberLabel(name),
      );
    },
  };
  return pointerMember('string', leaf, {
    name: type.details ? `text(${form.encoding}${step > 1 ? ', units' : ''})` : 'string',
    join: (given) => textMember(type, given),
  });
}
