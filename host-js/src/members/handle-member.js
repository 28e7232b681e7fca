// A handle's type as a member: a pointer that reads as a handle, and is checked and held as one.

import { located } from '../base/errors.js';
import { borrowHandle } from '../handles/borrowed.js';
import { checkHandle, HandleState } from '../handles/state.js';
import { handleTableOf } from '../handles/table.js';
import { pointedInto } from '../module/instance.js';
import { linksOf, targetAt } from './links.js';
import { memberLabel, pointerLeaf } from './pointers.js';

/** @import { Layout } from '../layout/layout.js' */

/** @type {(typeName: string, layout?: HandleState['layout']) => Layout} */
export function handleMember(typeName, layout) {
  /** @param {import('../memory/store.js').Store} store */
  const tableIn = (store) => handleTableOf(pointedInto(store), typeName);
  return pointerLeaf('handle', {
    name: `${typeName} *`,
    get(struct, offset) {
      const table = tableIn(struct._life.store);
      const address = struct.getU32(offset);
      const assigned = targetAt(struct, offset);
      if (assigned instanceof HandleState && assigned.address === address) return assigned.handle;
      // What the members of a handle point to is taken to live within it.
      const { owned } = struct._life;
      return address === 0
        ? null
        : borrowHandle(table, address, layout, owned instanceof HandleState ? owned : undefined);
    },
    check(home, value, name) {
      try {
        return { name, state: value === null ? null : checkHandle(tableIn(home), value) };
      } catch (error) {
        throw located(error, memberLabel(name));
      }
    },
    store(struct, offset, { state, name }) {
      struct.setU32(offset, state?.address ?? 0);
      const verify = () => (state?.address === struct.getU32(offset) ? state : null);
      linksOf(struct._life).set(struct._address + offset, state, verify, memberLabel(name));
    },
  });
}
