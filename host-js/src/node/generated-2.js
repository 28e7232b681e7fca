// `memseg/generated/2` in Node, Deno and Bun. The whole library is loaded there anyway, so every
// module can have debug mode, and can be given one that has the core.

import { debugging } from '../debug/debugger.js';
import * as entry from '../generated/entry.js';
import { attach } from '../runtime/attach.js';
import { compiling } from './defaults.js';

export * from '../generated-2.js';

/** @type {<T>(open: (...opening: entry.Opening) => T) => (...opening: entry.Opening) => T} */
const withEverything = (open) => (description, source, options) =>
  open({ debugging, attach, ...description }, source, compiling(options));

export const openModule = /* @__PURE__ */ withEverything(entry.openModule);
export const openModuleSync = /* @__PURE__ */ withEverything(entry.openModuleSync);
export const openAttached = /* @__PURE__ */ withEverything(entry.openAttached);
