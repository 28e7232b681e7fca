// An id's type as a member: it reads as a handle, and is checked and held as one.

import { located } from '../base/errors.js';
import { borrowId, idTypeOf } from '../handles/ids.js';
import { checkHandle } from '../handles/state.js';
import { read } from '../layout/values.js';
import { pointedInto } from '../module/instance.js';
import { leafLayout } from './leaf.js';
import { link, targetAt } from './links.js';
import { memberLabel } from './pointers.js';

/** @import { IdState } from '../handles/ids.js' */
/** @import { Layout } from '../layout/layout.js' */
/** @import { Segment } from '../memory/segment.js' */

/** The one scalar that fills a layout, if there is one. @type {(layout: Layout) => Layout | undefined} */
function scalarIn(layout) {
  const [only, other] = layout.members;
  if (layout.array) return layout;
  return only?.layout.byteLength === layout.byteLength && !other
    ? scalarIn(only.layout)
    : undefined;
}

/** @type {(typeName: string, layout: Layout) => Layout} */
export function idMember(typeName, layout) {
  const { byteLength, alignment } = layout;
  /** @param {import('../memory/store.js').Store} store */
  const typeIn = (store) => idTypeOf(pointedInto(store), typeName);
  /** Whether a member still has the id that it was assigned. @type {(struct: Segment, offset: number, state?: IdState) => boolean} */
  const holds = (struct, offset, state) => state?.isId?.(read(struct, layout, offset)) ?? false;
  /** @type {import('./leaf.js').MemberLeaf} */
  const leaf = {
    name: `id ${typeName}`,
    stored: scalarIn(layout),
    isPointer: true,
    get(struct, offset) {
      const assigned = targetAt(struct, offset);
      if (holds(struct, offset, assigned)) return assigned.handle;
      return borrowId(typeIn(struct._life.store), read(struct, layout, offset)).handle;
    },
    check(home, value, name) {
      try {
        return { name, state: checkHandle(typeIn(home), value) };
      } catch (error) {
        throw located(error, memberLabel(name));
      }
    },
    store(struct, offset, { state, name }) {
      layout._access.set.call(struct, offset, state.id);
      link(struct, offset, state, memberLabel(name), (it) =>
        holds(it, offset, state) ? state : null,
      );
    },
  };
  return leafLayout('handle', leaf, { byteLength, alignment });
}
