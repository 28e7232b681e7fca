// A unit's constants: its macros, enumerators and `static const` variables, as the compiler evaluates them.

import { withoutLiterals } from './macros.js';
import { addressProbe, valueProbe } from './probes.js';
import { constantOf } from './values.js';

/** @import { Place } from '../failure.js' */
/** @import { Declarations } from './declarations.js' */
/** @import { Datum } from './object.js' */
/** @import { Probe } from './probes.js' */
/** @import { Type, Use } from './types.js' */
/** @import { Macro, Unit } from './unit.js' */
/** @import { Value } from './values.js' */

/**
 * A name that may be a constant.
 * @typedef {object} Candidate
 * @property {string} name
 * @property {Place} place
 * @property {'macro' | 'enumerator' | 'static'} kind
 * @property {Probe} probe
 * @property {boolean} isLiteral whether it is a string literal, if it is an array
 */

/** @typedef {{ name: string, value: Value, type: Type, doc: string, isEnumerator?: boolean }} Constant */

/** @type {(unit: Unit, macros: (Macro & { expansion?: string })[], declarations: Declarations) => Candidate[]} */
export const candidatesOf = (unit, macros, { enumerators, variables }) => [
  ...macros.flatMap(({ name, expansion, file, line }) => {
    if (!expansion) return [];
    const isLiteral = !withoutLiterals(expansion).includes('{');
    const probe = valueProbe(unit, expansion);
    return [
      /** @type {Candidate} */ ({ name, place: { file, line }, kind: 'macro', probe, isLiteral }),
    ];
  }),
  ...enumerators.map(({ name, place }) => {
    const probe = valueProbe(unit, name);
    return /** @type {Candidate} */ ({ name, place, kind: 'enumerator', probe, isLiteral: false });
  }),
  ...variables.flatMap(({ name, places: [place], isStatic, isLiteral }) =>
    isStatic
      ? [
          /** @type {Candidate} */ ({
            name,
            place,
            kind: 'static',
            probe: addressProbe(name),
            isLiteral,
          }),
        ]
      : [],
  ),
];

/**
 * @param {Candidate} candidate
 * @param {Use | undefined} use of its probe, unless that was an error
 * @param {Datum | undefined} datum
 * @param {boolean} isInSource whether it is in a source, whose tables are its own affair
 * @returns {{ value: Value, type: Type } | string} or why it is not bound
 */
export function evaluate({ kind, isLiteral }, use, datum, isInSource) {
  const isStatic = kind === 'static';
  const [own, bytes] = isStatic ? [use?.type.of, datum?.pointerAt(0)] : [use, datum];
  if (isStatic && (!own?.isConst || (isInSource && own.type.kind !== 'scalar')))
    return 'it is a static variable';
  if (!own || !bytes) return `it is ${kind === 'macro' ? 'a macro that is ' : ''}no constant`;
  const value = constantOf(bytes, own.type, isLiteral);
  if (value === undefined) return 'JavaScript has no value for this constant';
  // An array may have more room than its text needs.
  const isPadded = isStatic && typeof value === 'string';
  return { value: isPadded ? value.replace(/(?<!\0)\0+$/, '') : value, type: own.type };
}
