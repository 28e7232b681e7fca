// Starting a module that has the core.

import { checkOptions } from '../base/checks.js';
import { withChecks } from './checked.js';
import { plainCore } from './cores.js';
import { launchCore } from './launch.js';
import { LOAD_OPTIONS } from './options.js';
import { compileModule } from './source.js';
import { instantiate } from './start.js';

/** @import { LoadOptions } from './options.js' */
/** @import { Runtime } from './runtime.js' */
/** @import { Source } from './source.js' */

/** @type {Promise<WebAssembly.Module> | undefined} */
let bundled;

/**
 * Starts a new instance of the bundled core, or of your own C linked with memseg.
 * @param {Source | PromiseLike<Source>} [source] in Node, a string that is no URL is a path
 * @param {LoadOptions} [options]
 * @returns {Promise<Runtime>}
 */
export async function load(source, options = {}) {
  checkOptions(options, LOAD_OPTIONS);
  const module = await (source === undefined ? bundledCore() : compileModule(await source));
  return instantiate(module, withChecks(launchCore)(module, options));
}

function bundledCore() {
  bundled ??= plainCore().then(compileModule);
  return bundled.catch((error) => {
    bundled = undefined;
    throw error;
  });
}
