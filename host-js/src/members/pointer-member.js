// c.pointer as a member. Calls check the segment that it was assigned. Its target has the lifetime
// of that segment or, if C has changed the pointer, of the block that it points into.

import { lifeBehind } from '../calls/results.js';
import { isDestroying } from '../handles/owner.js';
import { scalarAccessors } from '../layout/accessors.js';
import { Layout } from '../layout/layout.js';
import { segmentOf } from '../memory/recognise.js';
import { contains, link, targetAt } from './links.js';
import { memberLabel } from './pointers.js';

/** @import { Segment } from '../memory/segment.js' */

/** @type {(layout: Layout) => any} */
function accessorsOf(layout) {
  const plain = scalarAccessors(layout);
  /** @type {(struct: Segment, offset: number, value: unknown, name?: string) => void} */
  function assigned(struct, offset, value, name) {
    const segment = segmentOf(value);
    const target = segment?._life.store === struct._life.store ? segment : null;
    if (target === null && targetAt(struct, offset) === undefined) return;
    /** @param {Segment} it */
    const verify = (it) => {
      if (!contains(target, plain.get.call(it, offset), 0)) return null; // C has set it
      if (!isDestroying() || target?.isAlive) return target;
      // Refusing the call would leak what it destroys.
      it.setU32(offset, 0);
      return null;
    };
    link(
      struct,
      offset,
      target,
      memberLabel(name),
      verify,
      !target || target._life === struct._life,
    );
  }
  return {
    ...plain,
    assigned,
    /** @type {typeof plain.set} */
    set(offset, value, name) {
      plain.set.call(this, offset, value, name);
      assigned(this, offset, value, name);
    },
  };
}

/** @type {import('../layout/layout.js').Family} */
const POINTER_MEMBERS = {
  accessorsOf,
  lifeBehind(struct, offset, address) {
    const target = targetAt(struct, offset);
    if (contains(target, address, 0)) return target._life;
    return lifeBehind(struct._life.store.instance, address, struct._life);
  },
};

/** @type {(pointer: Layout) => Layout} */
export const pointerMember = (pointer) => new Layout({ ...pointer, _family: POINTER_MEMBERS });
