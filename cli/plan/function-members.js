// Struct members that accept JavaScript functions. They are planned after all the layouts, because
// their parameters may point to the struct that contains them.

import { SegmentError } from '../../host-js/src/base/errors.js';
import { lowerHandler } from '../../host-js/src/bind/kinds/function.js';
import { functionMember } from '../../host-js/src/members/function-member.js';
import { checkCallsNothing, Unbindable } from './declared.js';

/** @import { Declared } from './declared.js' */
/** @import { Names } from './names.js' */
/** @import { Said } from './said.js' */
/** @import { Context } from './signature.js' */

/**
 * @typedef {object} FunctionMember
 * @property {string} local the name of the function that makes its layout
 * @property {Declared} declared its c.function
 * @property {ReturnType<typeof lowerHandler>} lowered
 */

export class FunctionMembers {
  /**
   * The planned members, keyed by the layout that represents each in the plan.
   * @type {Map<unknown, FunctionMember>}
   */
  planned = new Map();
  /** @type {{ said: Said, text: string, local: string, value: unknown }[]} */
  #waiting = [];
  #names;

  /** @param {Names} names */
  constructor(names) {
    this.#names = names;
  }

  /** @type {(said: Said, text: string, name: string) => Declared} */
  add(said, text, name) {
    const local = this.#names.local(`${name}_member`);
    const value = functionMember('v', () => () => {}, 0);
    this.#waiting.push({ said, text, local, value });
    return { source: `${local}()`, value };
  }

  /**
   * Plans the next queued member. Returns false if the queue was empty.
   * @param {Context} context
   */
  planNext(context) {
    const { said, text = '', local = '', value } = this.#waiting.shift() ?? {};
    if (!said) return false;
    try {
      const declared = context.functionPointer(said.use, said.callback, text, false);
      if (!declared) throw new Unbindable('JavaScript cannot be a function of this type');
      checkCallsNothing([declared]);
      this.planned.set(value, {
        local,
        declared,
        lowered: lowerHandler(declared.value, said.subject),
      });
    } catch (error) {
      if (!(error instanceof Unbindable || error instanceof SegmentError)) throw error;
      said.fail(`cannot be this: ${error.message}`);
    }
    return true;
  }
}
