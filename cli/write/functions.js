// One function of the generated .js.

import { print } from '../../host-js/src/bind/printer/print.js';
import { sourceOf } from '../plan/declared.js';
import { FURTHER_PARAMETERS } from './scope.js';

/** @import { Entry, FunctionEntry, Plan } from '../plan/module.js' */
/** @import { ModuleScope } from './scope.js' */

/** C's declaration, for a comment. @param {Entry} entry */
export const prototypeOf = ({ from }) =>
  from.text.replace(/\s*__attribute__ ?\(\((?:[^()]|\([^()]*\))*\)\)|^extern /g, '').trim();

/**
 * The source code of the factory that makes the function from a site and a target.
 * @type {(plan: Plan, entry: FunctionEntry, scope: ModuleScope) => string}
 */
export function factoryOf({ libcUses }, { procedure, from, parameters, result }, scope) {
  // A size rule may call another function, and a result may have a check.
  const used = [...parameters, result].flatMap(({ uses = [] }) => uses);
  const reachesOut = FURTHER_PARAMETERS.some((name) => used.includes(name));
  const factory = print(procedure, scope, reachesOut ? FURTHER_PARAMETERS : []);
  const cause = libcUses?.causeOf(from);
  if (!cause) return factory;
  return `${scope.use('forLibc')}(${sourceOf(libcUses?.libc)}, ${sourceOf(cause)}, ${factory})`;
}

/**
 * The source code for each part of a callback's type, in the order that the operations take them.
 * @type {(lowered: ReturnType<typeof import('../../host-js/src/bind/lower-callback.js').lowerCallback>, scope: ModuleScope) => string[]}
 */
export const handlerParts = ({ signature, procedure, fallback, waited }, scope) => [
  sourceOf(signature.wasm),
  print(procedure, scope),
  typeof fallback === 'function' ? scope.refer(fallback) : sourceOf(fallback),
  ...(waited ? [scope.refer(waited)] : []),
];
