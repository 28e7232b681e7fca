// Runs the printer at run time, and compiles its output into functions.

import { print } from './printer/print.js';
import { Names } from './printer/text.js';

/** @import { Factory } from '../calls/target.js' */
/** @import { Scope } from './printer/print.js' */
/** @import { Procedure } from './procedure.js' */

/**
 * A callback is faster with code of its own. But a program may make one for each call, so after this
 * many, those with the same declaration share their code. This also limits how much of that is kept.
 */
const MANY = 256;

/**
 * Passes each object that the code uses as a parameter of the function around it.
 * @implements {Scope}
 */
class Parameters {
  #names = new Names();
  /** @type {Map<unknown, string>} */
  values = new Map();
  /** The name of each function, keyed by its parameters and body. @type {Map<string, string>} */
  functions = new Map();

  has = (/** @type {string} */ name) => this.#names.has(name);

  /** @param {unknown} value */
  refer(value) {
    const name = this.values.get(value) ?? this.#names.claim(`$${this.values.size}`);
    this.values.set(value, name);
    return name;
  }

  /** @type {Scope['flags']} */
  flags({ value }) {
    return `${value}`;
  }

  /** @type {Scope['define']} */
  define(wanted, rest) {
    const name = this.functions.get(rest) ?? this.#names.claim(wanted);
    this.functions.set(rest, name);
    return name;
  }

  /** @type {Scope['identify']} */
  identify(layout) {
    return this.refer(layout);
  }
}

/** Writes JavaScript for each bound function and callback. See the `compiler` option. */
export class Compiler {
  #isForbidden = false;
  #count = 0;
  #callbacks = 0;
  /** @type {Map<string, Function>} */
  #shared = new Map();

  /**
   * @internal
   * @param {Procedure} procedure
   * @param {(procedure: Procedure) => Factory} otherwise is used if the engine makes no code from text
   * @returns {Factory}
   */
  _compile(procedure, otherwise) {
    if (this.#isForbidden) return otherwise(procedure);
    const scope = new Parameters();
    const factory = print(procedure, scope);
    const source = [
      `return (${[...scope.values.values()]}) => {`,
      ...[...scope.functions].map(([rest, name]) => `function ${name}${rest}`),
      `return ${factory}; };`,
    ].join('\n');
    const make = this.#shared.get(source) ?? this.#evaluate(source);
    if (!make) return otherwise(procedure);
    if (procedure.isCallback && ++this.#callbacks > MANY) {
      if (this.#shared.size === MANY) this.#shared.clear();
      this.#shared.set(source, make);
    }
    return make(...scope.values.keys());
  }

  /** @param {string} source */
  #evaluate(source) {
    try {
      // An engine shares type feedback among functions with the same source, and so would not
      // specialise any of them to its own target. The number makes each source unique.
      return new Function(`'use strict'; // ${this.#count++}\n${source}`)();
    } catch (error) {
      if (error instanceof SyntaxError || error instanceof RangeError) throw error;
      this.#isForbidden = true;
      return undefined;
    }
  }
}

/** For the `compiler` option. */
export const compiler = /* @__PURE__ */ new Compiler();
