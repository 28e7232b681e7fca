// The entry point of Node, Deno and Bun, where runtimes use the compiler unless told otherwise.
// A page does not get it unasked: there, even trying to make code from text files a policy report.

import { compiler } from './bind/compile/compiler.js';
import * as attaching from './runtime/attach.js';
import * as loading from './runtime/load.js';
import * as threads from './runtime/threads.js';

export * from './index.js';

/**
 * Options that are no object stay as they are, to be refused.
 * @type {(options: any) => any}
 */
function compiling(options = {}) {
  if (typeof options !== 'object' || !options || options.compiler !== undefined) return options;
  // An option may be inherited, or a getter of the options' class.
  return Object.setPrototypeOf({ ...options, compiler }, Object.getPrototypeOf(options));
}

/** @type {typeof attaching.attach} */
export const attach = (module, options) => attaching.attach(module, compiling(options));

/** @type {typeof loading.load} */
export const load = (source, options) => loading.load(source, compiling(options));

/** @type {typeof threads.loadShared} */
export const loadShared = (source, options) => threads.loadShared(source, compiling(options));

/** @type {typeof threads.joinRuntime} */
export const joinRuntime = (ticket, options) => threads.joinRuntime(ticket, compiling(options));
