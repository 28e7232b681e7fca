// Finding the running module that a generated module from `memseg bind` is for.

import { INSTANCE } from '../base/brands.js';
import { fail } from '../base/errors.js';
import { guard } from '../module/guards.js';
import { Instance } from '../module/instance.js';
import { stackOf } from '../module/stack.js';
import { RUNTIME_OPTIONS } from '../runtime/options.js';
import { findParts, hasCore } from '../runtime/parts.js';
import { debuggingOf, startedOf, takeOptions } from './options.js';

/** @import { Description } from './description.js' */
/** @import { Started } from './options.js' */

/** @type {(description: Description, source: any, given?: unknown) => Started} */
export function startAttached(description, source, given = {}) {
  const options = takeOptions(description, source, given, RUNTIME_OPTIONS);
  if (source?.[INSTANCE]) return startedOf(source, options);
  const parts = findParts(source);
  if (hasCore(parts)) {
    const { attach } = description;
    if (!attach) fail('unsupported', 'the module is linked with memseg; pass open attach(module)');
    const { checks, ...own } = options;
    return startedOf(attach(source, own), options);
  }
  const instance = new Instance(parts, options.onReport, null, debuggingOf(description, options));
  instance.recovery.useStack(stackOf(parts));
  return startedOf(guard(instance), options);
}
