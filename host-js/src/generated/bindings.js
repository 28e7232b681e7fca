// The object that a generated module's `open` gives.

import { SegmentError } from '../base/errors.js';
import { Site } from '../calls/call.js';

/** @import { Description } from './description.js' */
/** @import { Started } from './options.js' */

/** The module behind each such object. @type {WeakMap<object, Started>} */
export const behind = /* @__PURE__ */ new WeakMap();

/**
 * A getter adds a fifth to a call of scalars (bench: generated calls), whereas binding a function
 * takes a few microseconds.
 */
const MOST_BOUND_AT_ONCE = 64;

/**
 * In a module with hundreds of functions, each is bound when it is first read, so that the module
 * opens quickly. A function that cannot be bound throws the reason when it is called.
 * @param {Started} started
 * @param {Record<string, any>} api to fill
 * @param {string[]} names
 * @param {string[] | undefined} waiting those that are asynchronous
 * @param {(name: string, isAsync: boolean, index: number) => Function} bind
 */
export function bindLazily(started, api, names, waiting, bind) {
  const heir = Object.create(api);
  for (const [index, name] of names.entries()) {
    /** @type {unknown} */
    let value;
    const bindOrRefuse = () => {
      const isAsync = !!waiting?.includes(name);
      try {
        return bind(name, isAsync, index);
      } catch (error) {
        if (!(error instanceof SegmentError)) throw error;
        const refuse = () => {
          throw error;
        };
        return isAsync ? async () => refuse() : refuse;
      }
    };
    // The getter stays: to replace it, V8 rebuilds the shape of the whole object.
    Object.defineProperty(api, name, {
      ...(names.length > MOST_BOUND_AT_ONCE
        ? { get: () => (value ??= bindOrRefuse()), set: (given) => (value = given) }
        : { value: bindOrRefuse(), writable: true }),
      enumerable: true,
      configurable: true,
    });
  }
  // An object of getters can become a dictionary in V8, which each `api.f()` must then search. A
  // prototype gets a fast shape of its own when an heir is enumerated.
  for (const _ in heir) break;
  behind.set(api, started);
  return api;
}

/** @type {(description: Description, started: Started) => object} */
export function bindingsOf({ functions, waiting, find }, started) {
  const api = {};
  const { instance, options } = started;
  return bindLazily(started, api, Object.keys(functions), waiting, (name, isAsync, index) => {
    const site = new Site(instance, name);
    const target = find?.(site, isAsync, index) ?? instance.parts.find(name);
    return functions[name](site, target, api, options.checks);
  });
}
