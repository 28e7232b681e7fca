import type { LoadOptions } from './options.js';
import type { Runtime } from './runtime.js';
import type { Source } from './source.js';
/**
 * Starts a new instance of the bundled core, or of your own C linked with memseg.
 * @param {Source | PromiseLike<Source>} [source] in Node, a string that is no URL is a path
 * @param {LoadOptions} [options]
 * @returns {Promise<Runtime>}
 */
export declare function load(source?: Source | PromiseLike<Source>, options?: LoadOptions): Promise<Runtime>;
