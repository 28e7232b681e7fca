// Sizes of members that are expressions over the members beside them, as in `pixels[rows * pitch]`.

import { ruleOf } from './rules.js';
import { isInteger } from './texts.js';

/** @import { Expression } from '../notes/expressions.js' */
/** @import { Member } from '../read/types.js' */
/** @import { Declared } from './declared.js' */
/** @import { Scope } from './rules.js' */
/** @import { Said } from './said.js' */

/** @type {(said: Said) => never} */
export const refuseSize = (said) =>
  said.fail('must be sized by an integer member of its own struct');

/**
 * A constant, or a function of the struct.
 * @type {(size: Expression, said: Said, members: Member[], constants: Scope['constants']) => Declared}
 */
export function memberRuleOf(size, said, members, constants) {
  const refuse = () => refuseSize(said);
  /** @type {Scope} */
  const scope = {
    said,
    constants,
    indexOf(name) {
      const index = members.findIndex((it) => it.name === name);
      return index >= 0 || constants.has(name) ? index : refuse();
    },
    read(index, how) {
      const { name, use } = members[index];
      if (how !== 'number' || !isInteger(use)) refuse();
      return use.type.size === 8 ? `Number(struct.${name})` : `struct.${name}`;
    },
    member: refuse,
    call: refuse,
  };
  return ruleOf(size, scope, ['struct']);
}
