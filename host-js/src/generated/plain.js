// Starting a module that `memseg build` has linked without the core. It needs no Runtime.

import { queueOf } from '../calls/queue.js';
import { observed } from '../module/frees.js';
import { guard } from '../module/guards.js';
import { Instance } from '../module/instance.js';
import { builtStack } from '../module/stack.js';
import { link } from '../runtime/imports.js';
import { initialize, partsOf } from '../runtime/start.js';
import { debuggingOf } from './options.js';

/** @import { LoadOptions } from '../runtime/options.js' */
/** @import { Description } from './description.js' */

/**
 * Every way from C into JavaScript is ours, unless the user supplies an import.
 * @param {LoadOptions} options
 */
const isWatched = ({ imports, wasi, debug }) => !(imports || wasi || debug);

/** @type {(parts: import('../module/instance.js').Parts, options: LoadOptions, description: Description) => Instance} */
function instanceOf(parts, options, description) {
  const instance = new Instance(parts, options.onReport, null, debuggingOf(description, options));
  instance.recovery.useStack(builtStack(parts), isWatched(options));
  return instance;
}

/**
 * Starts a module that imports nothing but its callbacks.
 * @type {NonNullable<Description['launch']>}
 */
export const launchAlone = (module, options, [imports], description) => ({
  imports: /** @type {WebAssembly.Imports} */ (imports),
  finish(instance) {
    initialize(instance, options);
    return instanceOf(partsOf(module, instance), options, description);
  },
});

/**
 * Starts a module that also reports its frees.
 * @type {NonNullable<Description['launch']>}
 */
export function launchObserving(module, options, [imports], description) {
  /** @type {any} */
  let parts;
  const env = {
    mseg_import_freed: (/** @type {number} */ address) => parts.frees.listener(address),
  };
  return {
    imports: { ...imports, env },
    finish(instance) {
      initialize(instance, options);
      parts = observed(partsOf(module, instance));
      return instanceOf(parts, options, description);
    },
  };
}

/** @type {NonNullable<Description['launch']>} */
export function launchImporting(module, options, ours, description) {
  /** @type {any} */
  let parts;
  const env = {
    mseg_import_freed: (/** @type {number} */ address) => parts.frees.listener(address),
  };
  const { imports, finish } = link(module, options, [{ env }, ...ours], description.wasi);
  let recovery = { doubts: 0 };
  let queue = { callbacks: 0 };
  // Our WASI functions print to the console, which the user may have replaced with any code. So
  // each counts as a callback.
  const system = (isWatched(options) && imports.wasi_snapshot_preview1) || {};
  for (const [name, answer] of Object.entries(system)) {
    system[name] = (/** @type {unknown[]} */ ...raws) => {
      recovery.doubts++;
      queue.callbacks++;
      try {
        return /** @type {Function} */ (answer)(...raws);
      } finally {
        recovery.doubts--;
        queue.callbacks--;
      }
    };
  }
  return {
    imports,
    finish(instance) {
      parts = observed(finish(instance));
      const started = guard(instanceOf(parts, options, description));
      ({ recovery } = started);
      queue = queueOf(started);
      return started;
    },
  };
}
