// `memseg` in a bundle. Its `attach` lacks debug mode and the core's back end, which weigh 5 KB and
// which few pages use. `memseg/full` has them.

import { attachWith } from '../runtime/attach.js';

export * from '../index.js';

/** @type {typeof import('../index.js').attach} */
export const attach = (module, options) => attachWith({}, module, options);
