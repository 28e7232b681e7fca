// Turns a declaration into a JavaScript function, or a JavaScript function into a callback.

import { checkFunction } from '../base/checks.js';
import { CallbackSite } from '../callbacks/site.js';
import { Site } from '../calls/call.js';
import { halvesOf } from '../calls/halves.js';
import { resumable } from '../calls/resumable.js';
import { checkTarget, findTarget } from '../calls/target.js';
import { lowerCall } from './lower-call.js';
import { lowerCallback } from './lower-callback.js';
import { run } from './runner.js';

/** @import { Factory } from '../calls/target.js' */
/** @import { Instance } from '../module/instance.js' */
/** @import { Compiler } from './compiler.js' */
/** @import { Procedure } from './procedure.js' */

/** @typedef {{ instance: Instance, compiler?: Compiler | null, last?: Declared }} Binder */

/** @type {(binder: Binder, procedure: Procedure) => Factory} */
const factoryOf = ({ compiler }, procedure) => compiler?._compile(procedure, run) ?? run(procedure);

/**
 * @param {Binder} binder
 * @param {unknown} what an export's name, a function, or a function pointer
 * @param {readonly unknown[]} parameters
 * @param {unknown} result
 * @param {{ isAsync?: boolean, name?: string }} [options] `name` is for messages, if not the target's own
 * @returns {any}
 */
export function bind(binder, what, parameters, result, { isAsync = false, name } = {}) {
  const [found, ownName] = findTarget(binder.instance, what);
  const site = new Site(binder.instance, name ?? ownName);
  const { signature, procedure } = lowerCall(site.name, parameters, result, { isAsync });
  const factory = factoryOf(binder, procedure);
  let target;
  try {
    target = checkTarget(site, found, signature.wasm, isAsync ? resumable : undefined, halvesOf);
  } catch (error) {
    // If the module cannot support the declaration at all, report that instead of its Wasm type.
    run(procedure)(site, found);
    throw error;
  }
  return factory(site, target);
}

/**
 * The last callback that a binder declared. A program often makes the same callback for each call,
 * and lowering it takes far longer than opening it.
 * @typedef {{ types: unknown[], site: CallbackSite }} Declared
 */

/**
 * The type of one callback, which is not open yet.
 * @type {(binder: Binder, parameters: readonly unknown[], result: unknown, handler: unknown, options?: import('./types.js').CallbackOptions) => CallbackSite}
 */
export function declareCallback(binder, parameters, result, handler, options) {
  const name = 'a callback';
  checkFunction(handler, name);
  const types = [result, options, Array.isArray(parameters) && parameters.length].concat(
    parameters,
  );
  if (!options && binder.last?.types.every((it, i) => it === types[i])) return binder.last.site;
  const { signature, procedure, ...rest } = lowerCallback(name, parameters, result, options);
  const type = { ...rest, wasm: signature.wasm, factory: factoryOf(binder, procedure) };
  binder.last = { types, site: new CallbackSite(binder.instance, name, type) };
  return binder.last.site;
}
