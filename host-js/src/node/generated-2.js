// `memseg/generated/2` in Node, Deno and Bun, where a module's runtime has the compiler.

import * as entry from '../generated-2.js';
import { compiling } from './defaults.js';

export * from '../generated-2.js';

/** @type {<T>(open: (description: any, source: any, options?: any) => T) => typeof open} */
const withCompiler = (open) => (description, source, options) =>
  open(description, source, compiling(options));

export const openModule = /* @__PURE__ */ withCompiler(entry.openModule);
export const openModuleSync = /* @__PURE__ */ withCompiler(entry.openModuleSync);
export const openAttached = /* @__PURE__ */ withCompiler(entry.openAttached);
