// One declared type of callback, which turns JavaScript functions into function pointers.

import { Site } from '../calls/call.js';
import { callbackTableOf } from './table.js';
import { Upcall } from './upcall.js';

/** @import { Life } from '../memory/life.js' */

/**
 * @typedef {object} CallbackType
 * @property {string} wasm
 * @property {(site: any, target?: any) => (...raws: any[]) => unknown} factory of what C calls
 * @property {unknown} fallback what C gets if the handler throws, or a function of the error for that
 * @property {typeof import('./waited.js').WAITED} [waited] if it is asynchronous
 */

export class CallbackSite extends Site {
  #run;
  #table;

  /**
   * @param {import('../module/instance.js').Instance} instance
   * @param {string} name
   * @param {CallbackType} type
   */
  constructor(instance, name, type) {
    super(instance, name, Upcall);
    this.type = type;
    const run = type.factory(this);
    this.#run = type.waited?.guard(this, run) ?? run;
    this.#table = callbackTableOf(instance);
  }

  /** @override */
  newCall() {
    return new Upcall(this);
  }

  /**
   * A function pointer that calls the handler until it is released, or the life ends.
   * @type {(handler: Function, life: Life | null) => import('./table.js').Callee}
   */
  open(handler, life) {
    const callee = this.#table.take(this.type.wasm, this.type.waited?.suspending);
    callee.run = this.#run;
    callee.handler = handler;
    callee.life = life;
    return callee;
  }
}

/**
 * Opens a function pointer that an arena releases when it frees its memory.
 * @param {CallbackSite} site
 * @param {{ defer(cleanup: () => void): void }} arena
 * @param {Function} handler
 * @param {Life | null} life
 */
export function openDeferred(site, arena, handler, life) {
  /** @type {import('./table.js').Callee | undefined} */
  let callee;
  // First, so that nothing is taken if the arena refuses.
  arena.defer(() => callee?.release());
  callee = site.open(handler, life);
  return callee;
}
