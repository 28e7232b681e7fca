// A way into a layout, resolved once.

import { badArgument, checkSize } from '../base/checks.js';
import { fail, show } from '../base/errors.js';
import { checkPlace, checkSegment } from '../memory/segment.js';
import { quicken } from './quick-path.js';

/** @import { Segment } from '../memory/segment.js' */
/** @import { Layout } from './layout.js' */
/** @import { Member, Path, Step } from './types.js' */
/** @typedef {{ count: number, stride: number }} OpenStep */

/**
 * @param {number} index
 * @param {number} count
 */
export const checkIndex = (index, count) => {
  if (typeof index !== 'number' || index >>> 0 !== index || index >= count) {
    if (!Number.isInteger(index)) checkSize(index, 'an index');
    if (index < 0 || index >= count) fail('bounds', `index ${index} is outside ${count} elements`);
  }
  return index;
};

/** @type {WeakMap<Layout, Map<unknown, Member>>} */
const membersByName = /* @__PURE__ */ new WeakMap();

/** @type {(layout: Layout, name: unknown) => Member | undefined} */
export function memberNamed(layout, name) {
  const byName = membersByName.get(layout) ?? new Map(layout.members.map((it) => [it.name, it]));
  membersByName.set(layout, byName);
  return name === null ? undefined : byName.get(name);
}

/** @type {(layout: Layout, step: any) => never} */
const failStep = (layout, step) => fail('path', `${layout} has no ${show(step?.member ?? step)}`);

/**
 * The path into a layout that has no parts, which can only be the empty one.
 * @type {(root: Layout, steps: readonly Step[]) => Path<any, any>}
 */
export const resolveEmpty = (root, steps) =>
  steps.length > 0 ? failStep(root, steps[0]) : pathTo(root, root, 0, []);

/**
 * @param {Layout} root
 * @param {readonly Step[]} steps
 * @returns {Path<any, any>}
 */
export function resolve(root, steps) {
  let layout = root;
  let offset = 0;
  /** @type {OpenStep[]} */
  const open = [];
  for (const step of steps) {
    const { kind, count, members } = layout;
    const position = /** @type {{ member?: number }} */ (step)?.member;
    const member = typeof position === 'number' ? members[position] : memberNamed(layout, step);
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
    } else failStep(layout, step);
  }
  return quicken(pathTo(root, layout, offset, open), root, offset, open);
}

/** @type {(root: Layout, layout: Layout, start: number, open: OpenStep[]) => Path<any, any>} */
function pathTo(root, layout, start, open) {
  const { get, set } = layout._access;
  /** @param {any[]} indices */
  const offset = (indices) => {
    if (indices.length !== open.length)
      badArgument('the number of indices', `${open.length}`, indices.length);
    let sum = start;
    for (let i = 0; i < open.length; i++)
      sum += checkIndex(indices[i], open[i].count) * open[i].stride;
    return sum;
  };
  /** @type {(segment: Segment, base: number, indices: any[]) => number} */
  const place = (segment, base, indices) => {
    checkPlace(segment, root, base);
    return base + offset(indices);
  };
  return {
    layout,
    offset: (...indices) => offset(indices),
    slice: (segment, base = 0, ...indices) =>
      checkSegment(segment).asSlice(place(segment, base, indices), layout.byteLength),
    get: (segment, base = 0, ...indices) => get.call(segment, place(segment, base, indices)),
    set(segment, base, ...rest) {
      const value = rest.pop();
      set.call(segment, place(segment, base, rest), value);
    },
  };
}
