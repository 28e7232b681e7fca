// A list of declarations, checked and lowered as the Wasm C ABI has it. Calls and callbacks share this.

import { isLayout } from '../base/brands.js';
import { badArgument } from '../base/checks.js';
import { fail } from '../base/errors.js';
import { Layout } from '../layout/layout.js';
import { Declaration, withoutRiders } from './declaration.js';
import { pointerKind } from './kinds/pointer.js';
import { scalarKind } from './kinds/scalar.js';

/** @import { ModuleInstance } from '../module/instance.js' */
/** @import { Binder } from './bind.js' */
/** @import { Kind, Passing, Place, Rider, Stage } from './declaration.js' */

/**
 * One parameter or result.
 * @typedef {object} Slot
 * @property {any} type a Layout or a Declaration
 * @property {Kind} kind
 * @property {Passing} passing
 * @property {number} index in the declared list; the result comes last
 * @property {string} label for messages
 * @property {Rider[]} riders
 * @property {boolean} isKept
 */

/**
 * @typedef {object} Signature
 * @property {Binder} binder
 * @property {ModuleInstance} instance
 * @property {string} name
 * @property {Slot[]} parameters
 * @property {Slot[]} given the parameters that JavaScript passes, or that a callback is passed
 * @property {Slot[]} passed those that Wasm is given a value for
 * @property {Slot} result
 * @property {string} wasm its Wasm type as Emscripten writes one: the result, then the parameters
 * @property {boolean} hasRules whether a size rule is a function, which sees every parameter
 * @property {boolean} isAsync whether a call waits its turn, and C may suspend
 */

/** @type {(type: any) => Kind | undefined} */
export function kindOf(type) {
  if (type instanceof Declaration) return type.kind;
  if (!(type instanceof Layout)) return undefined;
  if (!type.array) return type._maker.kind;
  return type.kind === 'pointer' ? pointerKind : scalarKind;
}

/** @type {(declared: any, index: number, label: string, place: Place) => Slot} */
function slotOf(declared, index, label, place) {
  const type = withoutRiders(declared);
  const kind = kindOf(type);
  if (!kind && !isLayout(type)) badArgument(label, 'a type of c', type);
  const passing = kind?.[place] && (declared.only?.includes(place) ?? true) && kind.passing(type);
  if (!passing) fail('argument', `${label} cannot be this ${type.kind.name ?? type.kind}`);
  const { riders = [], isKept = false } = declared;
  return { type, kind, passing, index, label, riders, isKept };
}

/**
 * @param {Binder} binder
 * @param {string} name
 * @param {readonly any[]} declared
 * @param {unknown} resultType
 * @param {[Place, Place]} places of the parameters, and of the result
 * @returns {Signature}
 */
export function lower(binder, name, declared, resultType, places) {
  if (!Array.isArray(declared)) badArgument(`the parameters of ${name}`, 'an array', declared);
  const last = declared.at(-1);
  const types = last?.kind?.expand
    ? [...declared.slice(0, -1), ...last.kind.expand(last)]
    : declared;
  const parameters = Array.from(types, (type, i) =>
    slotOf(type, i, `parameter ${i} of ${name}`, places[0]),
  );
  const result = slotOf(resultType, parameters.length, `the result of ${name}`, places[1]);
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
    binder,
    instance: binder.instance,
    name,
    parameters,
    given: parameters.filter(
      ({ kind, type, riders }) => !kind.isFilledIn?.(type) && !riders.some((it) => it.fillsIn),
    ),
    passed,
    result,
    wasm: (result.passing === 'copy' ? 'v' : result.passing) + letters.join(''),
    hasRules: parameters.some(({ type }) =>
      [type.count, type.of?.count].some((count) => typeof count === 'function'),
    ),
    isAsync: false,
  };
}

/**
 * The parameter that is the length of another, if there is one.
 * @type {(slot: Slot, signature: Signature) => Slot | undefined}
 */
export const lengthSlotOf = ({ index }, { parameters }) =>
  parameters.find(({ type }) => type.measures === index);

/**
 * The stages before C runs, in their order for this signature. A string is measured as it is
 * placed, which saves a pass over it, unless a rule needs its length sooner. What a rule sizes is
 * measured again after it.
 * @type {(signature: Signature) => Stage[]}
 */
export function stagesBefore({ hasRules, parameters }) {
  /** @type {Stage[]} */
  const late = !hasRules || parameters.some(({ kind }) => kind.isSizedByRule) ? ['measure'] : [];
  /** @type {Stage[]} */
  const early = hasRules ? ['measure'] : [];
  return ['supply', 'check', 'read', ...early, 'rule', 'place', ...late, 'fill', 'commit'];
}

/** @type {Stage[]} */
export const STAGES_AFTER = ['inspect', 'collect', 'follow', 'verify', 'free'];
