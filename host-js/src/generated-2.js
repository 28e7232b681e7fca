// `memseg/generated/2` for programs that load the whole library anyway. Every module then supports
// debug mode, and can attach to a module that has the core. bundled/generated-2.js lists the names.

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
