// c.context as a member: user data, which is always NULL.

import { pointer } from '../layout/constructors.js';
import { leafLayout } from './leaf.js';

export const contextMember = () =>
  leafLayout('context', {
    name: 'context',
    stored: pointer,
    get() {},
    check() {},
    store: (struct, offset) => struct.setU32(offset, 0),
  });
