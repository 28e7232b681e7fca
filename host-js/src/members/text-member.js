// c.string and c.text as a member: a pointer that reads as a string.

import { fail } from '../base/errors.js';
import { isDestroying } from '../handles/owner.js';
import { checkAccess } from '../memory/access.js';
import { pointedInto } from '../module/instance.js';
import { TextForm } from '../module/text-form.js';
import { contains, link, targetAt } from './links.js';
import { checkTargetSegment, memberLabel, pointerLeaf } from './pointers.js';

/**
 * @param {{ encoding?: import('../text/encodings.js').Encoding, units?: boolean, count?: number }} [options]
 *   those of c.text; c.string has none
 * @param {import('./length.js').Length} [length]
 * @returns {import('../layout/layout.js').Layout}
 */
export function textMember(options, length) {
  const form = new TextForm(options?.encoding, options?.units);
  const { unit, step } = form;
  const fixed = length ? undefined : options?.count;

  return pointerLeaf('string', {
    name: options ? `text(${form.encoding}${step > 1 ? ', units' : ''})` : 'string',
    join: (given) => textMember(options, given),
    get(struct, offset) {
      const { store } = pointedInto(struct._life.store);
      const address = struct.getU32(offset);
      if (address === 0) return null;
      const assigned = targetAt(struct, offset);
      const count = length?.read(struct, offset) ?? fixed;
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
      let size = text === null ? 0 : form.sizeOf(text, (length ?? fixed) !== undefined);
      if (target !== null) {
        const { _life, _address, _size } = target;
        size = fixed === undefined ? form.sizeAt(_life.store, _address, _size) : _size;
      }
      if (size < 0) fail('unterminated', `the segment for ${memberLabel(name)} holds no NUL`);
      if (value !== null && fixed && size < fixed * step)
        fail('bounds', `${memberLabel(name)} has ${size} bytes, but ${fixed * step} are needed`);
      return { text, target, size, name, count: length?.choose(home, parent, size / step) };
    },
    prepare(struct, checked) {
      const { text, size, name } = checked;
      if (text === null) return checked;
      // The text lasts as long as its struct: in the struct's arena, or for the call.
      const target =
        struct._life.home.owner?.allocateFor?.(struct._life.home, size + unit, unit) ??
        fail(
          'argument',
          `nothing would own a string in ${memberLabel(name)}; assign it a native segment`,
        );
      form.write(target._life.store, target._address, size, text);
      return { ...checked, target };
    },
    store(struct, offset, { target, name, count }) {
      length?.write(struct, offset, count);
      struct.setU32(offset, target?._address ?? 0);
      link(struct, offset, target, memberLabel(name), (struct) => {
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
      });
    },
  });
}
