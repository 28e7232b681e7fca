// A list of declarations, checked and arranged as the Wasm C ABI has it. Calls and callbacks share this.

import { badArgument } from '../base/checks.js';
import { fail } from '../base/errors.js';
import { RESULT } from '../calls/call.js';
import { isLayout } from '../memory/recognise.js';
import { Declaration, withoutRiders } from './declaration.js';
import { enumKind, pointerKind, scalarKind } from './kinds/scalar.js';
import { Alias, Named } from './procedure.js';

/** @import { Kind, Passing, Place, Rider } from './declaration.js' */

/**
 * One parameter or result. Its kind decides the operands as it is lowered.
 * @typedef {object} Slot
 * @property {any} type a Layout or a Declaration
 * @property {Kind} kind
 * @property {Passing} passing
 * @property {number} index in the declared list; the result comes last
 * @property {unknown} at the index as operations take it
 * @property {string} name for its variables
 * @property {string} label for messages
 * @property {Rider[]} riders
 * @property {boolean} isKept
 * @property {boolean} [isItem] whether it stands for each item of a list
 * @property {unknown} [written] how many of a buffer's elements C wrote, if a cursor tells
 * @property {Alias} value what the caller gave or what was filled in; in a callback, what C gave
 * @property {Alias} final its value once C has run; in a callback, what the handler gets
 * @property {Alias} shown that, as a size rule sees it
 * @property {Alias} taken what the operation that checked its argument gave
 * @property {Alias} raw what Wasm is given
 * @property {Alias} count what c.lengthOf gives
 */

/**
 * @typedef {object} Signature
 * @property {string} name
 * @property {Slot[]} parameters
 * @property {Slot[]} given the parameters that JavaScript passes, or that a callback is passed
 * @property {Slot[]} passed those that Wasm has a value for
 * @property {Slot} result
 * @property {string} wasm its Wasm type as Emscripten writes one: the result, then the parameters
 * @property {boolean} hasRules whether a size rule is a function, which sees every parameter
 * @property {boolean} [isAsync] whether a call waits for its turn, or C for a callback
 * @property {boolean} [isCallback]
 */

/**
 * @typedef {object} SignatureOptions
 * @property {boolean} [isAsync]
 * @property {boolean} [isCallback]
 * @property {readonly string[]} [names] C's, for the parameters
 */

/** @type {(type: any) => Kind | undefined} */
export function kindOf(type) {
  if (type instanceof Declaration) return type.kind;
  if (!isLayout(type)) return undefined;
  if (type.array) return type.kind === 'pointer' ? pointerKind : scalarKind;
  if (type.kind === 'enum') return enumKind;
  return type._family.lowering?.kind;
}

/**
 * The size rules of a slot and of its items.
 * @type {(slot: Slot) => import('./code.js').KnownRule[]}
 */
export const rulesOf = ({ type }) =>
  [type.count, type.of?.count].filter((count) => typeof count === 'function');

/** The operands of a slot that no kind has lowered yet. */
export function newOperands() {
  const value = new Alias(0);
  const final = new Alias(value);
  const [shown, taken, raw, count] = [final, 0, value, 0].map((target) => new Alias(target));
  return { value, final, shown, taken, raw, count };
}

/** @type {(declared: any, place: Place, known: Pick<Slot, 'index' | 'at' | 'name' | 'label'>) => Slot} */
function slotOf(declared, place, known) {
  const type = withoutRiders(declared);
  const kind = kindOf(type);
  if (!kind && !isLayout(type)) badArgument(known.label, 'a type of c', type);
  const mayStand = kind?.places.includes(place) && (declared.only?.includes(place) ?? true);
  const passing = mayStand && kind?.passing(type);
  if (!kind || !passing)
    fail('argument', `${known.label} cannot be this ${type.kind.name ?? type.kind}`);
  const { riders = [], isKept = false } = declared;
  // A spread takes several times as long here, and a program may declare a callback for each call.
  return Object.assign(newOperands(), known, { type, kind, passing, riders, isKept });
}

/**
 * @param {string} name
 * @param {readonly any[]} declared
 * @param {unknown} resultType
 * @param {SignatureOptions} options
 * @returns {Signature}
 */
export function signatureOf(name, declared, resultType, { isAsync, isCallback, names }) {
  if (!Array.isArray(declared)) badArgument(`the parameters of ${name}`, 'an array', declared);
  const last = declared.at(-1);
  const types = last?.kind?.expand
    ? [...declared.slice(0, -1), ...last.kind.expand(last)]
    : declared;
  const parameters = Array.from(types, (type, index) =>
    slotOf(type, isCallback ? 'callbackParameter' : 'parameter', {
      index,
      at: index,
      name: names?.[index] ?? `arg${index}`,
      label: `parameter ${index} of ${name}`,
    }),
  );
  const result = slotOf(resultType, isCallback ? 'callbackResult' : 'result', {
    index: parameters.length,
    at: new Named(RESULT),
    name: 'result',
    label: `the result of ${name}`,
  });
  for (const { type, label } of parameters) {
    if (type.measures >= 0 && !parameters[type.measures]?.kind.hasLength) {
      fail('argument', `${label} measures parameter ${type.measures}, which has no length`);
    }
  }
  const passed = [...parameters];
  const carried = parameters.at(-1)?.type.carries ?? 0;
  passed.splice(-1 - carried, carried);
  // A result that is passed as a copy is written through an extra first parameter.
  if (result.passing === 'copy') passed.unshift(result);
  const letters = passed.map(({ passing }) => (passing === 'copy' ? 'i' : passing));
  return {
    name,
    parameters,
    given: parameters.filter(
      ({ kind, type, riders }) => !kind.isFilledIn?.(type) && !riders.some((it) => it.fillsIn),
    ),
    passed,
    result,
    wasm: (result.passing === 'copy' ? 'v' : result.passing) + letters.join(''),
    hasRules: parameters.some((slot) => rulesOf(slot).some((rule) => !rule._slotIn?.(parameters))),
    isAsync,
    isCallback,
  };
}

/**
 * The parameter that is the length of another, if there is one.
 * @type {(slot: Slot, signature: Signature) => Slot | undefined}
 */
export const lengthSlotOf = ({ index }, { parameters }) =>
  parameters.find(({ type }) => type.measures === index);

/**
 * The slots whose values a call returns, in order.
 * @param {Signature} signature
 */
export const returnedBy = ({ result, parameters }) => [
  ...(result.kind.hasNoValue || result.riders.some((it) => it.hidesValue) ? [] : [result]),
  ...parameters.filter(({ kind }) => kind.isOutValue),
];
