// `memseg/generated/2` where the whole library is loaded anyway. Every module can then have debug mode,
// and can be given one that has the core. bundled/generated-2.js has the list of names.

import { debugging } from './debug/debugger.js';
import * as entry from './generated/entry.js';
import { attach } from './runtime/attach.js';

export * from './bundled/generated-2.js';

/** @type {<T>(open: (...opening: entry.Opening) => T) => (...opening: entry.Opening) => T} */
const withEverything = (open) => (description, source, options) =>
  open({ debugging, attach, ...description }, source, options);

export const openModule = /* @__PURE__ */ withEverything(entry.openModule);
export const openModuleSync = /* @__PURE__ */ withEverything(entry.openModuleSync);
export const openAttached = /* @__PURE__ */ withEverything(entry.openAttached);
