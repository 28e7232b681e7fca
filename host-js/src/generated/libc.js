// Refuses a module whose C library is not the one that its bindings were generated for, where the two
// may disagree on a size or a constant.

import { fail } from '../base/errors.js';
import { afterOpening } from './extended.js';

/** @import { Instance } from '../module/instance.js' */
/** @import { Description } from './description.js' */
/** @import { Opener } from './extended.js' */

/** @typedef {'wasi' | 'emscripten'} Libc */

/** Emscripten exports one of these from every module. */
const SIGNS = ['emscripten_stack_get_current', '_emscripten_stack_restore', 'stackSave'];

/** @type {(instance: Instance, libc: Libc, what: string) => void} */
function checkLibc({ parts }, libc, what) {
  const isEmscripten = parts.glue !== undefined || SIGNS.some((name) => parts.find(name));
  if (isEmscripten === (libc === 'emscripten')) return;
  const advice = isEmscripten
    ? 'Emscripten built this module; generate the bindings with --compiler emcc'
    : "this module is not Emscripten's; generate the bindings with clang";
  fail('unsupported', `${what}, which may differ between WASI and Emscripten. ${advice}`);
}

/** @type {(open: Opener, libc: Libc, what: string) => Opener} for constants and layouts */
export const withLibc = (open, libc, what) => (description, source, options) =>
  afterOpening(open(description, source, options), (_, { instance }) =>
    checkLibc(instance, libc, what),
  );

/** @type {(libc: Libc, cause: string, factory: Description['functions'][string]) => typeof factory} for one function */
export const forLibc =
  (libc, cause, factory) =>
  (site, ...rest) => {
    checkLibc(site.instance, libc, `${site.name} depends on ${cause}`);
    return factory(site, ...rest);
  };
