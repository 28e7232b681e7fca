// A list of declarations, checked and lowered as the Wasm C ABI has it. Calls and callbacks share this.

import { isLayout } from '../base/brands.js';
import { badArgument } from '../base/checks.js';
import { fail, SegmentError } from '../base/errors.js';
import { Layout } from '../layout/layout.js';
import { Declaration } from './declaration.js';
import { pointerKind } from './kinds/pointer.js';
import { scalarKind } from './kinds/scalar.js';

/** @import { ModuleInstance } from '../module/instance.js' */
/** @import { Kind, Passing } from './declaration.js' */

/**
 * One parameter or result.
 * @typedef {object} Slot
 * @property {any} type a Layout or a Declaration
 * @property {Kind} kind
 * @property {Passing} passing
 * @property {number} index in the declared list; the result comes last
 * @property {string} label for messages
 */

/**
 * @typedef {object} Signature
 * @property {ModuleInstance} instance
 * @property {string} name
 * @property {Slot[]} parameters
 * @property {Slot[]} given the parameters that JavaScript passes, or that a callback is passed
 * @property {Slot} result
 * @property {string} wasm its Wasm type as Emscripten writes one: the result, then the parameters
 * @property {boolean} hasRules whether a size rule is a function, which sees every parameter
 */

/** @type {(type: any) => Kind | undefined} */
export function kindOf(type) {
  if (type instanceof Declaration) return type.kind;
  if (!(type instanceof Layout)) return undefined;
  if (!type.array) return type._maker.kind;
  return type.kind === 'pointer' ? pointerKind : scalarKind;
}

/**
 * Says which function and parameter one of our errors is about.
 * @type {(error: unknown, slot: Slot) => unknown}
 */
export const located = (error, { label }) =>
  error instanceof SegmentError
    ? new SegmentError(error.code, label + error.message.slice(error.code.length), { cause: error })
    : error;

/** @type {(type: any, index: number, label: string, place: keyof Kind) => Slot} */
function slotOf(type, index, label, place) {
  const kind = kindOf(type);
  if (!kind && !isLayout(type)) badArgument(label, 'a type of c', type);
  const passing = kind?.[place] && (place === 'result' || !type.free) && kind.passing(type);
  if (!passing) fail('argument', `${label} cannot be this ${type.kind.name ?? type.kind}`);
  return { type, kind, passing, index, label };
}

/**
 * @param {ModuleInstance} instance
 * @param {string} name
 * @param {readonly unknown[]} types
 * @param {unknown} resultType
 * @param {['parameter', 'result'] | ['callbackParameter', 'callbackResult']} places
 * @returns {Signature}
 */
export function lower(instance, name, types, resultType, places) {
  if (!Array.isArray(types)) badArgument(`the parameters of ${name}`, 'an array', types);
  const parameters = Array.from(types, (type, i) =>
    slotOf(type, i, `parameter ${i} of ${name}`, places[0]),
  );
  const result = slotOf(resultType, parameters.length, `the result of ${name}`, places[1]);
  for (const { type, label } of parameters) {
    if (type.measures >= 0 && !parameters[type.measures]?.kind.hasLength) {
      fail('argument', `${label} measures parameter ${type.measures}, which has no length`);
    }
  }
  // A result that is passed as a copy is written through an extra first parameter.
  const head = result.passing === 'copy' ? 'vi' : result.passing;
  return {
    instance,
    name,
    parameters,
    given: parameters.filter(({ kind, type }) => !kind.isFilledIn?.(type)),
    result,
    wasm: head + parameters.map(({ passing }) => (passing === 'copy' ? 'i' : passing)).join(''),
    hasRules: parameters.some(({ type }) => typeof type.count === 'function'),
  };
}

/**
 * The stages before C runs, in their order for this signature. A string is measured as it is
 * placed, which saves a pass over it, unless a rule needs its length sooner.
 * @type {(signature: Signature) => import('./declaration.js').Stage[]}
 */
export const stagesBefore = ({ hasRules }) =>
  hasRules
    ? ['check', 'read', 'measure', 'rule', 'place', 'fill']
    : ['check', 'read', 'rule', 'place', 'measure', 'fill'];

/** @type {import('./declaration.js').Stage[]} */
export const STAGES_AFTER = ['inspect', 'collect', 'follow', 'free'];
