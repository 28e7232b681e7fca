// The object that a generated module's `open` gives.

import { SegmentError } from '../base/errors.js';
import { Site } from '../calls/call.js';

/** @import { Description } from './description.js' */
/** @import { Started } from './options.js' */

/** The module behind each such object. @type {WeakMap<object, Started>} */
export const behind = /* @__PURE__ */ new WeakMap();

/** @typedef {(bind: () => Function) => PropertyDescriptor} Timing when a function is bound */

/** @type {Timing} */
const atOnce = (bind) => ({ value: bind(), writable: true });

/**
 * Lets a module with hundreds of functions open quickly. The getter stays, because V8 would rebuild
 * the shape of the whole object to replace it.
 * @type {Timing}
 */
export function onFirstRead(bind) {
  /** @type {unknown} */
  let value;
  return { get: () => (value ??= bind()), set: (given) => (value = given) };
}

/**
 * Whether so many functions should be bound on their first read. A getter adds a fifth to a call of
 * scalars (bench: generated calls), whereas binding a function takes a few microseconds.
 * @param {number} count
 */
export const areMany = (count) => count > 64;

/**
 * A function that cannot be bound throws the reason when it is called.
 * @param {Started} started
 * @param {Record<string, any>} api to fill
 * @param {string[]} names
 * @param {Pick<Description, 'waiting' | 'timing'>} description
 * @param {(name: string, isAsync: boolean, index: number) => Function} bind
 */
export function bindAll(started, api, names, { waiting, timing = atOnce }, bind) {
  const heir = Object.create(api);
  for (const [index, name] of names.entries()) {
    const property = timing(() => {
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
    });
    Object.defineProperty(api, name, { ...property, enumerable: true, configurable: true });
  }
  // An object of getters can become a dictionary in V8, which each `api.f()` must then search. A
  // prototype gets a fast shape of its own when an heir is enumerated.
  for (const _ in heir) break;
  behind.set(api, started);
  return api;
}

/** @type {(description: Description, started: Started) => object} */
export function bindingsOf(description, started) {
  const { functions, find } = description;
  const api = {};
  const { instance, options } = started;
  return bindAll(started, api, Object.keys(functions), description, (name, isAsync, index) => {
    const site = new Site(instance, name);
    const target = find?.(site, isAsync, index) ?? instance.parts.find(name);
    return functions[name](site, target, api, options.checks);
  });
}
