// Runs the emitter at run time, and makes functions of what it writes.

import { isWasmFunction } from '../../module/wasm.js';
import { emitCall } from './emit-call.js';
import { emitCallback } from './emit-callback.js';
import * as support from './support.js';

/** @import { Site } from '../bind.js' */
/** @import { CallbackSite } from '../callback.js' */

/** A program may make a callback for each call, so those of one declaration share their code. */
const MOST_CALLBACK_SOURCES = 256;

/** Writes JavaScript for each bound function and callback. See the `compiler` option. */
export class Compiler {
  #isForbidden = false;
  #count = 0;
  /** @type {Map<string, Function | undefined>} */
  #callbacks = new Map();

  /**
   * @param {string} body
   * @returns {Function | undefined} nothing if the engine makes no code from text
   */
  #compile(body) {
    // An engine shares what it learns among functions of the same source, and so would specialise
    // none of them to its own target. The number makes each source new.
    const head = `'use strict'; // ${this.#count++}\nconst { ${Object.keys(support).join(', ')} } = support;`;
    try {
      return new Function('support', 'site', 'interpret', `${head}\n${body}`);
    } catch (error) {
      if (error instanceof SyntaxError || error instanceof RangeError) throw error;
      this.#isForbidden = true;
      return undefined;
    }
  }

  /**
   * @internal
   * @param {Site} site
   * @param {Function} interpret takes the calls whose arguments have an unusual form
   * @returns {Function | undefined}
   */
  _call(site, interpret) {
    if (this.#isForbidden) return undefined;
    return this.#compile(emitCall(site, !isWasmFunction(site.target)))?.(support, site, interpret);
  }

  /**
   * @internal
   * @param {CallbackSite} site
   * @returns {((...raws: any[]) => unknown) | undefined}
   */
  _callback(site) {
    if (this.#isForbidden) return undefined;
    const body = emitCallback(site);
    if (!this.#callbacks.has(body)) {
      if (this.#callbacks.size === MOST_CALLBACK_SOURCES) this.#callbacks.clear();
      this.#callbacks.set(body, this.#compile(body));
    }
    return this.#callbacks.get(body)?.(support, site);
  }
}

/** For the `compiler` option. */
export const compiler = /* @__PURE__ */ new Compiler();
