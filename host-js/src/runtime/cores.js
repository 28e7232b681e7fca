// The bundled cores, as the unbuilt library finds them. In host-js/dist this file is replaced by one
// that imports their bytes as a module (tools/lib/bundle.js), which every bundler carries along and
// which none emits for a program that does not load a core.

/** @type {() => Promise<import('./source.js').Source>} */
export const plainCore = async () => new URL('../../dist/memseg.wasm', import.meta.url);

/** @type {() => Promise<import('./source.js').Source>} */
export const sharedCore = async () => new URL('../../dist/memseg-threads.wasm', import.meta.url);
