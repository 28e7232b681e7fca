// `memseg/generated/1` in Node, Deno and Bun, where its declarations are compiled.

import { openBindings as open } from '../generated-1.js';
import { compiling } from './defaults.js';

export * from '../generated-1.js';

/** @type {typeof open} */
export const openBindings = (description, source, options) =>
  open(description, source, compiling(options));
export const openLight = openBindings;
