// The element of a `void *` buffer. It is one byte, and any typed array is accepted for it.

import { u8 } from '../layout/constructors.js';
import { Layout } from '../layout/layout.js';

export const untypedByte = /* @__PURE__ */ (() => new Layout({ ...u8, _name: 'void' }))();
