// A way into a layout, resolved once.

import { badArgument, checkSize, fail, show } from '../errors.js';
import { accessorsOf, checkPlace, checkSegment } from './values.js';

/** @import { Segment } from '../segment.js' */
/** @import { Layout } from './layout.js' */
/** @import { Path, Step } from './types.js' */

/**
 * @param {number} index
 * @param {number} count
 */
export function checkIndex(index, count) {
  if (!Number.isInteger(index)) checkSize(index, 'an index');
  if (index < 0 || index >= count) fail('bounds', `index ${index} is outside ${count} elements`);
  return index;
}

/**
 * @param {Layout} root
 * @param {readonly Step[]} steps
 * @returns {Path<any, any>}
 */
export function resolve(root, steps) {
  let layout = root;
  let offset = 0;
  /** @type {{ count: number, stride: number }[]} */
  const open = [];
  for (const step of steps) {
    const { kind, count, members } = layout;
    const position = /** @type {{ member?: number }} */ (step)?.member;
    const member = members.find(
      ({ name }, i) => i === position || (name === step && name !== null),
    );
    if (member) {
      offset += member.offset;
      layout = member.layout;
    } else if (
      kind === 'sequence' &&
      (step === '*' || (Number.isInteger(step) && +step >= 0 && +step < count))
    ) {
      layout = /** @type {Layout} */ (layout.inner);
      if (step === '*') open.push({ count, stride: layout.byteLength });
      else offset += +step * layout.byteLength;
    } else fail('path', `${layout} has no ${show(position ?? step)}`);
  }
  return Object.freeze(pathTo(root, layout, offset, open));
}

/**
 * Everything that an access needs is a `const` of its closure, which the engine folds into the
 * caller's loop (the layout/member benchmark).
 * @param {Layout} root
 * @param {Layout} layout
 * @param {number} start
 * @param {{ count: number, stride: number }[]} open
 * @returns {Path<any, any>}
 */
function pathTo(root, layout, start, open) {
  const { get, set } = accessorsOf(layout);
  const { byteLength, alignment } = root;
  const fixed = start;
  const rank = open.length;
  const { count, stride } = open[0] ?? {};

  /** @type {(segment: Segment, base: number) => number} */
  const place = (segment, base) => {
    if (
      typeof base !== 'number' ||
      base < 0 ||
      !(base <= segment?._size - byteLength) ||
      (segment._address + base) & (alignment - 1) ||
      alignment > segment._life.store.alignment
    ) {
      checkPlace(segment, root, base);
    }
    return base + fixed;
  };
  /** @param {any[]} indices */
  const within = (indices) => {
    if (indices.length !== rank) badArgument('the number of indices', `${rank}`, indices.length);
    return open.reduce((sum, step, i) => sum + checkIndex(indices[i], step.count) * step.stride, 0);
  };

  return {
    layout,
    offset: (...indices) => fixed + within(indices),
    slice: (segment, base = 0, ...indices) =>
      checkSegment(segment).asSlice(place(segment, base) + within(indices), layout.byteLength),
    get: (segment, base = 0, ...rest) =>
      get.call(
        segment,
        place(segment, base) +
          (rest.length !== rank || rank > 1
            ? within(rest)
            : rank && checkIndex(rest[0], count) * stride),
      ),
    set: (segment, base, ...rest) =>
      set.call(
        segment,
        place(segment, base) +
          (rest.length !== rank + 1 || rank > 1
            ? within(rest.slice(0, -1))
            : rank && checkIndex(rest[0], count) * stride),
        rest[rank],
      ),
  };
}
