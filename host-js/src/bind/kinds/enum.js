// c.enum: an integer that takes only the values that it lists, by number or by name.

import { badArgument, checkOptions } from '../../base/checks.js';
import { show } from '../../base/errors.js';
import { refuse } from '../../layout/accessors.js';
import { i32 } from '../../layout/constructors.js';
import { read } from '../../layout/values.js';
import { refuseType } from '../declaration.js';
import { leafLayout } from '../members/leaf.js';
import { ON_STACK } from '../on-stack.js';
import { isInteger, scalarOutput } from './scalar.js';

/** @import { Layout } from '../../layout/layout.js' */
/** @import { Template } from '../compile/writer.js' */
/** @import { Kind, Output } from '../declaration.js' */
/** @import { Signature, Slot } from '../signature.js' */
/** @import * as T from '../types.js' */

/** @type {(slot: Slot, signature: Signature) => Output} */
const enumOutput = (slot, signature) =>
  scalarOutput({ ...slot, type: slot.type._maker.stored }, signature);

/** @type {(slot: Slot, signature: Signature) => (value: unknown) => unknown} */
export const enumCheckOf =
  ({ type }, { instance }) =>
  (value) =>
    type._maker.leaf.check(instance.store, value);

/** @type {Kind} */
export const enumKind = {
  name: 'enum',
  passing: (type) => ON_STACK[type._maker.stored.kind].passing,
  cell: (type) => type,
  holdsNothing: true,
  parameter(slot, signature) {
    const check = enumCheckOf(slot, signature);
    return {
      check(argument) {
        argument.raw = argument.value = check(argument.value);
      },
    };
  },
  result: enumOutput,
  callbackParameter: enumOutput,
  callbackResult: (slot, signature) => ({ toWasm: enumCheckOf(slot, signature) }),
};

/**
 * A C enum. It is read as a number, and written as one of its numbers or names.
 * @template {Readonly<Record<string, number | bigint>>} const Values
 * @template {boolean} [Flags=false]
 * @param {Values} values
 * @param {{ type?: Layout<T.IntegerKind>, flags?: Flags }} [options] `type` is c.i32 by default;
 *   with `flags`, any of the values may be combined by `|`
 * @returns {T.EnumLayout<Values, Flags>}
 */
export function enumeration(values, options = {}) {
  checkOptions(options, { type: 'object', flags: 'boolean' });
  const { type = i32, flags = false } = options;
  if (!isInteger(type)) refuseType(type, 'an integer');
  if (Object(values) !== values) badArgument("an enum's values", 'an object', values);
  const { accepts } = ON_STACK[type.kind];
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
  return leafLayout('enum', type, {
    name: `enum ${type} { ${[...byName].map((pair) => pair.join(' = ')).join(flags ? ' | ' : ', ')} }`,
    kind: enumKind,
    leaf: {
      get: (segment, offset) => read(segment, type, offset),
      check(_, /** @type {any} */ value, name) {
        const isCombination = flags && accepts(value) && (BigInt(value) & ~allBits) === 0n;
        return isCombination ? value : (byEither.get(value) ?? refuse(name, expected, value));
      },
      store: (segment, offset, number) => type._access.set.call(segment, offset, number),
    },
  });
}

/** @type {Template} */
export const enumTemplate = {
  parameter(slot, code) {
    const { value } = code.namesOf(slot);
    const check = code.constant(`enumCheckOf(${code.pathOf(slot)}, site)`);
    return { check: `${value} = ${check}(${value});`, raw: value };
  },
};
