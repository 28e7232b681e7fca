// For a result that may point into an argument, which the call must then be able to find.

import { takeAllAsArguments } from '../calls/call.js';

/**
 * Whether a call has a parameter of a kind that `counts`. If so, the call will keep track of its
 * arguments.
 * @param {import('./code.js').Code} code
 * @param {(kind: import('./declaration.js').Kind) => unknown} counts
 */
export function tracksArguments({ signature, stages, call }, counts) {
  if (signature.isCallback || !signature.parameters.some(({ kind }) => counts(kind))) return false;
  const checks = stages.get('check') ?? [];
  if (!checks.some(({ operation }) => operation === takeAllAsArguments))
    stages.set('check', [{ operation: takeAllAsArguments, operands: [call] }, ...checks]);
  return true;
}
