// The object that a generated module's `open` gives.

import { fail, SegmentError } from '../base/errors.js';

/**
 * One function of a generated module.
 * @typedef {object} Entry
 * @property {string} name
 * @property {string} [symbol] of its export, if that differs
 * @property {boolean} [isAsync]
 * @property {(given: { c: any, api: any, checks: any }) => [unknown[], unknown]} declare
 * @property {(site: any, interpret: Function) => Function} [compile] what the emitter wrote for it
 * @property {Record<string, (site: any) => (...raws: any[]) => unknown>} [callbacks] the same for its callbacks, by name
 */

/**
 * What is behind each such object: its runtime, or the light module that can be given one.
 * @type {WeakMap<object, import('../runtime/runtime.js').Runtime | import('./light.js').LightModule>}
 */
export const behind = /* @__PURE__ */ new WeakMap();

/**
 * What `open` was given. Its default is null where the module has no URL to find its .wasm by, as in
 * workerd, or in a bundle that is no ES module.
 * @type {<T>(source: T) => T}
 */
export const checkSource = (source) =>
  source === null
    ? fail('unsupported', 'the .wasm cannot be found from here; pass open its Module, bytes or URL')
    : source;

/**
 * Each function is bound when it is first read, so that a module of hundreds opens at once. One that
 * cannot be bound says why when it is called.
 * @type {(entries: Entry[], bindEntry: (entry: Entry, api: object) => Function) => Record<string, any>}
 */
export function lazyBindings(entries, bindEntry) {
  const api = {};
  const heir = Object.create(api);
  for (const entry of entries) {
    /** @type {unknown} */
    let value;
    const bind = () => {
      try {
        return bindEntry(entry, api);
      } catch (error) {
        if (!(error instanceof SegmentError)) throw error;
        const refuse = () => fail(error.code, error.message.slice(error.code.length + 2), error);
        return entry.isAsync ? async () => refuse() : refuse;
      }
    };
    // The getter stays: to replace it, V8 rebuilds the shape of the whole object.
    Object.defineProperty(api, entry.name, {
      get: () => (value ??= bind()),
      set: (given) => (value = given),
      enumerable: true,
      configurable: true,
    });
  }
  // An object of getters can become a dictionary in V8, which each `api.f()` must then search. A
  // prototype gets a fast shape of its own when an heir is enumerated.
  for (const _ in heir) break;
  return api;
}
