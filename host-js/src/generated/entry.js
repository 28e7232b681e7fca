// What a generated module's `open` and `openSync` call.

import { startAttached } from './attached.js';
import { bindingsOf } from './bindings.js';
import { startModule, startModuleSync } from './open.js';

/** @typedef {[description: import('./description.js').Description, source: any, options?: any]} Opening */

/** @type {(...opening: Opening) => Promise<object>} */
export const openModule = async (description, source, options) =>
  bindingsOf(description, await startModule(description, source, options));

/** @type {(...opening: Opening) => object} */
export const openModuleSync = (description, source, options) =>
  bindingsOf(description, startModuleSync(description, source, options));

/** @type {(...opening: Opening) => object} */
export const openAttached = (description, source, options) =>
  bindingsOf(description, startAttached(description, source, options));
