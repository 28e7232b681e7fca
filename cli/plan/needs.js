// What a plan's functions need of the module that they are linked with.

import { createHash } from 'node:crypto';
import { signatureOf } from '../../host-js/src/bind/signature.js';
import { sourceOf } from './declared.js';

/** @import { Plan } from './module.js' */

/** The callbacks that are not parameters. @param {Plan} plan */
const handlersOf = ({ externs, catalog }) => [
  ...externs,
  ...[...catalog.functionMembers.planned.values()].map(({ lowered }) => lowered),
];

/**
 * Whether any segment or arena passes between JavaScript and C.
 * @param {Plan} plan
 */
export const needsCore = ({ catalog }) => catalog.needsCore;

/**
 * The Wasm types of the synchronous callbacks.
 * @param {Plan} plan
 */
export function callbackTypes(plan) {
  const types = plan.functions
    .flatMap(({ signature }) => signature.parameters)
    .filter(({ kind, type }) => kind.name === 'function' && !type.details.options?.async)
    .map(
      ({ label, type: { details } }) =>
        signatureOf(label, details.parameters, details.result, { isCallback: true }).wasm,
    );
  const supplied = handlersOf(plan).flatMap(({ signature }) =>
    signature.isAsync ? [] : [signature.wasm],
  );
  return [...new Set([...types, ...supplied])].sort();
}

/**
 * The name of an export by which the bindings recognise their .wasm. It changes whenever a
 * function's declaration, a struct's layout or a constant changes.
 * @param {Plan} plan
 */
export function fingerprintOf({ functions, variables, externs, constants, catalog }) {
  const facts = [
    [...functions, ...variables, ...externs].map(({ symbol, parameters, result, from }) => [
      symbol + (from.access?.count ?? ''),
      ...[...parameters, result].map((it) => it.source),
    ]),
    catalog.structs.map(({ name, type, alignment, members }) => [
      [name.exported, type.size, alignment],
      members.map((it) => [it.name, it.bit, (it.stored ?? it.declared).source]),
    ]),
    [...catalog.functionMembers.planned.values()].map(({ declared }) => declared.source),
    constants.map(({ name, value }) => [name.exported, sourceOf(value)]),
  ];
  return `memseg_for_${createHash('sha256').update(JSON.stringify(facts)).digest('hex').slice(0, 16)}`;
}
