// The element of a `void *`: a byte, of which any typed array will do.

import { u8 } from '../layout/constructors.js';
import { Layout } from '../layout/layout.js';

export const untypedByte = /* @__PURE__ */ (() => new Layout({ ...u8, _name: 'void' }))();
