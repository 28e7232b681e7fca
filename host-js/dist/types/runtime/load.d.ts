import { Runtime } from './runtime.js';
import type { Source } from './source.js';
export type LinkOptions = {
    /**
     * what the module's own C imports
     */
    imports?: WebAssembly.Imports;
    /**
     * such as node:wasi's, for C that uses files, arguments or the environment
     */
    wasi?: {
        wasiImport: Record<string, any>;
        initialize(instance: any): unknown;
    };
};
export type LoadOptions = import('./options.js').RuntimeOptions & LinkOptions;
/**
 * Starts a new instance of the bundled core, or of your own C linked with memseg.
 * @param {Source | PromiseLike<Source>} [source] in Node, a string that is no URL is a path
 * @param {LoadOptions} [options]
 * @returns {Promise<Runtime>}
 */
export declare function load(source?: Source | PromiseLike<Source>, options?: LoadOptions): Promise<Runtime>;
