// Turns an export and its declaration into a JavaScript function.

import { badArgument } from '../base/checks.js';
import { asyncInterpreter } from './async-call.js';
import { interpreter } from './interpret.js';
import { CallQueue } from './queue.js';
import { Scratch } from './scratch.js';
import { lower } from './signature.js';
import { CallbackTable } from './table.js';
import { checkTarget, findTarget } from './target.js';

/** @import { ModuleInstance } from '../module/instance.js' */
/** @import { Compiler } from './compile/compiler.js' */
/** @import { Signature } from './signature.js' */

/**
 * All that the calls of one bound function share.
 * @typedef {Signature & { scratch: Scratch, target: Function }} Site
 */

/** What one runtime's bound functions and callbacks share. */
export class Binder {
  /**
   * @param {ModuleInstance} instance
   * @param {Compiler | null} [compiler]
   */
  constructor(instance, compiler) {
    if (compiler && !compiler._call) badArgument('compiler', "memseg's own, or null", compiler);
    this.instance = instance;
    /** Only the interpreter makes the checks of debug mode. */
    this.compiler = instance.debug ? null : compiler;
    this.scratch = new Scratch(instance);
    this.queue = new CallQueue();
    this.table = new CallbackTable(instance.parts, this.queue);
  }
}

/**
 * @param {Binder} binder
 * @param {unknown} what an export's name, a function, or a function pointer
 * @param {readonly unknown[]} parameters
 * @param {unknown} result
 * @param {object} [options]
 * @param {boolean} [options.isAsync]
 * @param {string} [options.name] for messages, if not the target's own
 * @param {boolean} [options.isTrusted] whether the compiler that built the target wrote the declaration
 * @returns {any}
 */
export function bind(binder, what, parameters, result, { isAsync = false, name, isTrusted } = {}) {
  const { instance, compiler, scratch } = binder;
  const [target, ownName] = findTarget(instance, what);
  const signature = lower(binder, name ?? ownName, parameters, result, ['parameter', 'result']);
  const site = { ...signature, isAsync, scratch, target };
  const interpret = isAsync ? asyncInterpreter(site) : interpreter(site);
  // Last, so that a declaration that makes no sense is refused as that, and not for its Wasm type.
  site.target = checkTarget(target, site, isTrusted);
  return (!isAsync && compiler?._call(site, interpret)) || interpret;
}
