// The constants and the enums of a generated module.

import { textOf } from '../read/values.js';
import { sourceOf } from './declared.js';

/** @import { Constant } from '../read/constants.js' */
/** @import { Reading } from '../read/header.js' */
/** @import { Type } from '../read/types.js' */
/** @import { Simple, Value } from '../read/values.js' */
/** @import { Catalog } from './catalog.js' */

/** @typedef {{ type: Type, values: Omit<Constant, 'type'>[], doc: string }} Enum */

/**
 * An enumerator's value, in the form that JavaScript passes for its enum.
 * @type {(value: bigint, type: Type) => Simple}
 */
function enumeratorOf(value, { layout, size }) {
  if (layout === 'bool') return value !== 0n;
  return size === 8 ? value : Number(value);
}

/**
 * The enums of some translation units, without duplicates.
 * @type {(readings: Reading[]) => Enum[]}
 */
export function enumsOf(readings) {
  const all = readings.flatMap(({ tagged, constants, docAt }) => {
    const docs = new Map(constants.map(({ name, doc }) => [name, doc]));
    return tagged.flatMap((type) => {
      const values = type.values?.map(([name, value]) => ({
        name,
        value: enumeratorOf(value, type),
        doc: docs.get(name) ?? '',
      }));
      return values ? [{ type, values, doc: docAt(type) }] : [];
    });
  });
  return [...new Map(all.map((it) => [`${it.type.values}`, it])).values()];
}

/**
 * Every constant, by name. A constant whose value differs between units goes to `omitted` instead.
 * @type {(readings: Reading[], enums: Enum[], omitted: Map<string, string>) => Map<string, Constant>}
 */
export function constantsOf(readings, enums, omitted) {
  const enumerators = enums.flatMap(({ type, values }) => values.map((it) => ({ ...it, type })));
  const ofEnums = new Set(enumerators.map(({ name }) => name));
  const read = readings
    .flatMap(({ constants }) => constants)
    .filter(({ name, isEnumerator }) => !isEnumerator || !ofEnums.has(name));
  /** @type {Map<string, Constant>} */
  const found = new Map();
  const ambiguous = new Set();
  /** @param {Constant} it */
  const spell = ({ value }) => (typeof value === 'bigint' ? `${value}` : sourceOf(value));
  for (const constant of [...read, ...enumerators]) {
    const known = found.get(constant.name);
    if (!known) found.set(constant.name, constant);
    else if (spell(known) !== spell(constant)) ambiguous.add(constant.name);
    omitted.delete(constant.name);
  }
  for (const name of ambiguous) {
    found.delete(name);
    omitted.set(name, 'it has more than one value');
  }
  return found;
}

/**
 * Converts a constant to the form that its layout accepts, for an array that a note has made text.
 * @type {(catalog: Catalog, value: any, type: Type) => Value}
 */
export function fitted(catalog, value, type) {
  const { of } = type;
  if (Array.isArray(value) && of) return value.map((item) => fitted(catalog, item, of.type));
  const members = type.members && catalog.knownLayoutOf(type)?.members;
  if (!members) return value;
  const given = members.filter(({ name }) => Object.hasOwn(value, name));
  return Object.fromEntries(
    given.map(({ name, declared, said: { use } }) => {
      if (declared.value.kind !== 'chars') return [name, fitted(catalog, value[name], use.type)];
      const units = value[name].slice(0, [...value[name], 0].indexOf(0));
      const unit = use.type.of?.type.size ?? 1;
      const Units = unit === 1 ? Uint8Array : unit === 2 ? Uint16Array : Uint32Array;
      return [name, textOf(Buffer.from(new Units(units).buffer), unit)];
    }),
  );
}
