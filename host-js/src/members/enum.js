// c.enum: an integer that takes only the values that it lists, by number or by name.

import { badArgument, badMember, checkOptions } from '../base/checks.js';
import { show } from '../base/errors.js';
import { i32 } from '../layout/constructors.js';
import { read } from '../layout/values.js';
import { isInteger, refuseType } from './checks.js';
import { leafLayout } from './leaf.js';

/** @import { Layout } from '../layout/layout.js' */
/** @import { EnumLayout, IntegerKind } from '../layout/types.js' */

/**
 * A C enum. It is read as a number, and written as one of its numbers or names.
 * @template {Readonly<Record<string, number | bigint>>} const Values
 * @template {boolean} [Flags=false]
 * @param {Values} values
 * @param {{ type?: Layout<IntegerKind>, flags?: Flags }} [options] `type` is c.i32 by default;
 *   with `flags`, any of the values may be combined by `|`
 * @returns {EnumLayout<Values, Flags>}
 */
export function enumeration(values, options = {}) {
  checkOptions(options, { type: 'object', flags: 'boolean' });
  const { type = i32, flags = false } = options;
  if (!isInteger(type)) refuseType(type, 'an integer');
  if (Object(values) !== values) badArgument("an enum's values", 'an object', values);
  const { accepts } = /** @type {import('../base/scalars.js').Scalar} */ (type._type);
  const byName = new Map(Object.entries(values));
  /** @type {Map<unknown, number | bigint>} */
  const byEither = new Map(byName);
  let allBits = 0n;
  for (const [name, value] of byName) {
    if (!accepts(value)) badArgument(`enum value ${show(name)}`, `of type ${type.kind}`, value);
    byEither.set(value, value);
    allBits |= BigInt(value);
  }
  const names = [...byName.keys()];
  const expected = `${flags ? 'a combination' : 'one'} of ${names.slice(0, 8).join(', ')}${names.length > 8 ? ', ...' : ''}`;
  return leafLayout('enum', {
    name: `enum ${type} { ${[...byName].map((pair) => pair.join(' = ')).join(flags ? ' | ' : ', ')} }`,
    stored: type,
    get: (segment, offset) => read(segment, type, offset),
    check(_, /** @type {any} */ value, name) {
      const isCombination = flags && accepts(value) && (BigInt(value) & ~allBits) === 0n;
      return isCombination ? value : (byEither.get(value) ?? badMember(name, expected, value));
    },
    store: (segment, offset, number) => type._access.set.call(segment, offset, number),
  });
}
