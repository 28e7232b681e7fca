// In Node, Deno and Bun, runtimes use the compiler unless told otherwise. A page must ask for it,
// because even an attempt to compile code from text triggers a Content-Security-Policy report.

import { compiler } from '../bind/compiler.js';

/**
 * Options that are not an object are passed on unchanged, to be rejected later.
 * @type {(options: any) => any}
 */
export function compiling(options = {}) {
  if (typeof options !== 'object' || !options || options.compiler !== undefined) return options;
  // An option may be inherited, or a getter of the options' class.
  return Object.setPrototypeOf({ ...options, compiler }, Object.getPrototypeOf(options));
}
