// In Node, Deno and Bun, runtimes use the compiler unless told otherwise. A page does not get it
// unasked: there, even trying to make code from text files a policy report.

import { compiler } from '../bind/compiler.js';

/**
 * Options that are no object stay as they are, to be refused.
 * @type {(options: any) => any}
 */
export function compiling(options = {}) {
  if (typeof options !== 'object' || !options || options.compiler !== undefined) return options;
  // An option may be inherited, or a getter of the options' class.
  return Object.setPrototypeOf({ ...options, compiler }, Object.getPrototypeOf(options));
}
