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
 * A path into a layout that has no parts. It is empty, unless the layout is a pointer to follow.
 * @type {(root: Layout, steps: readonly Step[]) => Path<any, any>}
 */
export function resolveEmpty(root, steps) {
  const path = pathTo(root, root, 0, []);
  if (steps[0] === '->' && root.inner) return through(path, 0, steps.slice(1));
  return steps.length > 0 ? failStep(root, steps[0]) : path;
}

/**
 * The path that goes on from the target of a pointer.
 * @type {(head: Path<any, any>, rank: number, steps: readonly Step[]) => Path<any, any>} `rank` is
 *   how many indices the path to the pointer takes
 */
function through(head, rank, steps) {
  const tail = /** @type {Path<any, any>} */ (head.layout._target().path(...steps));
  /** @type {(method: 'slice' | 'get' | 'set') => (segment: Segment, base?: number, ...rest: any[]) => any} */
  const following =
    (method) =>
    (segment, base, ...rest) => {
      const target = head.slice(segment, base, ...rest.splice(0, rank)).follow(head.layout);
      return /** @type {any} */ (tail)[method](
        target ?? fail('bounds', 'the path meets a NULL'),
        0,
        ...rest,
      );
    };
  return {
    layout: tail.layout,
    offset: () => fail('path', 'a path that follows a pointer has no offset'),
    slice: following('slice'),
    get: following('get'),
    set: following('set'),
  };
}

/**
 * The open index of a step that strides, as the JDK's `sequenceElement(start, step)`.
 * @type {(sequence: Layout, step: any) => OpenStep}
 */
function strideOf(sequence, { start, step }) {
  const { count, inner } = sequence;
  if (!Number.isInteger(start) || start < 0 || start >= count || !Number.isInteger(step) || !step) {
    fail('path', `${sequence} has no elements from ${show(start)} in steps of ${show(step)}`);
  }
  return {
    count: Math.ceil((step > 0 ? count - start : start + 1) / Math.abs(step)),
    stride: step * /** @type {Layout} */ (inner).byteLength,
  };
}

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
  for (const [i, step] of steps.entries()) {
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
    } else if (kind === 'sequence' && typeof step === 'object' && step && 'step' in step) {
      open.push(strideOf(layout, step));
      layout = /** @type {Layout} */ (layout.inner);
      offset += step.start * layout.byteLength;
    } else if (step === '->' && kind === 'pointer' && layout.inner) {
      return through(pathTo(root, layout, offset, open), open.length, steps.slice(i + 1));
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
