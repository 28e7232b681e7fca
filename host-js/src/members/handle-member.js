// A handle's type as a member: a pointer that reads as a handle, and is checked and held as one.

import { located } from '../base/errors.js';
import { borrow } from '../handles/borrowed.js';
import { checkHandle, HandleState } from '../handles/state.js';
import { handleTypeOf } from '../handles/type.js';
import { pointedInto } from '../module/instance.js';
import { link, targetAt } from './links.js';
import { memberLabel, pointerLeaf } from './pointers.js';

/** @import { Layout } from '../layout/layout.js' */

/** @type {(typeName: string, layout?: HandleState['layout']) => Layout} */
export function handleMember(typeName, layout) {
  /** @param {import('../memory/store.js').Store} store */
  const typeIn = (store) => handleTypeOf(pointedInto(store), typeName);
  return pointerLeaf('handle', {
    name: `${typeName} *`,
    get(struct, offset) {
      const type = typeIn(struct._life.store);
      const address = struct.getU32(offset);
      const assigned = targetAt(struct, offset);
      if (assigned instanceof HandleState && assigned.address === address) return assigned.handle;
      // Whatever a handle's members point to is assumed to live within that handle.
      const { owned } = struct._life.home;
      return address === 0
        ? null
        : borrow(type, address, layout, owned instanceof HandleState ? owned : undefined).handle;
    },
    check(home, value, name) {
      try {
        return { name, state: value === null ? null : checkHandle(typeIn(home), value) };
      } catch (error) {
        throw located(error, memberLabel(name));
      }
    },
    store(struct, offset, { state, name }) {
      struct.setU32(offset, state?.address ?? 0);
      link(struct, offset, state, memberLabel(name), (it) =>
        state?.address === it.getU32(offset) ? state : null,
      );
    },
  });
}
