// Finding the running module that a generated module from `memseg bind` is for.

import { INSTANCE } from '../base/brands.js';
import { checkOptions } from '../base/checks.js';
import { fail } from '../base/errors.js';
import { Instance } from '../module/instance.js';
import { stackOf } from '../module/stack.js';
import { RUNTIME_OPTIONS } from '../runtime/options.js';
import { findParts, hasCore } from '../runtime/parts.js';
import { debuggingOf, takeOptions } from './options.js';

/** @import { Description, Started } from './description.js' */

/** @type {(description: Description, source: any, given?: unknown) => Started} */
export function startAttached(description, source, given = {}) {
  const check = (/** @type {unknown} */ options) => checkOptions(options, RUNTIME_OPTIONS);
  const [options, finish] = takeOptions(description, source, given, check);
  if (source?.[INSTANCE]) return finish(source);
  const parts = findParts(source);
  if (hasCore(parts)) {
    const { attach } = description;
    if (!attach) fail('unsupported', 'the module is linked with memseg; pass open attach(module)');
    return finish(attach(source, options));
  }
  const instance = new Instance(parts, options.onReport, null, debuggingOf(description, options));
  instance.recovery.useStack(stackOf(parts));
  return finish(instance);
}
