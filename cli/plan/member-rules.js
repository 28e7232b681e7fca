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
  /** @type {Scope['member']} */
  function member(index, path) {
    let { use } = members[index];
    for (const name of path) {
      const inner = use.type.kind === 'struct' ? use.type.members?.() : undefined;
      use = inner?.find((it) => it.name === name)?.use ?? refuse();
    }
    if (!isInteger(use)) refuse();
    const source = ['struct', members[index].name, ...path].join('.');
    return use.type.size === 8 ? `Number(${source})` : source;
  }
  /** @type {Scope} */
  const scope = {
    said,
    constants,
    indexOf(name) {
      const index = members.findIndex((it) => it.name === name);
      return index >= 0 || constants.has(name) ? index : refuse();
    },
    read: (index, how) => (how === 'number' ? member(index, []) : refuse()),
    member,
    call: refuse,
  };
  return ruleOf(size, scope, ['struct']);
}
