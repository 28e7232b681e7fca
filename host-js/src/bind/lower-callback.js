// Lowers the signature of a callback to its procedure. It needs no running module.

import { checkOptions } from '../base/checks.js';
import { fail, located } from '../base/errors.js';
import { endLoan, givenCount, lentLife } from '../callbacks/lent.js';
import {
  beginCallback,
  callbackFailed,
  checkAnswer,
  endCallback,
  handlerOf,
  resultAt,
} from '../callbacks/upcall.js';
import { resumeCallback, WAITED, waitedFailed } from '../callbacks/waited.js';
import { callWaiting } from '../calls/async.js';
import { callOf } from '../calls/call.js';
import { toU32 } from '../calls/scalars.js';
import { Code } from './code.js';
import { cellOf } from './outputs.js';
import { Expression, Variable } from './procedure.js';
import { lengthSlotOf, rulesOf, signatureOf } from './signature.js';

/** @import { Procedure } from './procedure.js' */
/** @import { Signature, Slot } from './signature.js' */
/** @import { CallbackOptions } from './types.js' */

/** @param {Slot} slot */
const hasRule = (slot) => rulesOf(slot).length > 0;

/**
 * Converts the Wasm value that C passed for a parameter to the handler's argument.
 * @type {(slot: Slot, code: Code, raw: Variable, life: unknown) => void}
 */
function lowerArgument(slot, code, raw, life) {
  const { kind, type, passing, name } = slot;
  const address = new Expression(toU32, raw);
  if (!kind.follow)
    return slot.value.set(kind.receive?.(slot, code, passing === 'copy' ? address : raw));
  slot.value.set(address);
  /** @type {[unknown, 0] | undefined} */
  const unless = type.nullable ? [raw, 0] : undefined;
  const length = type.count === undefined && lengthSlotOf(slot, code.signature);
  let count = length ? length.value : code.count(slot, 'follow', type.count, unless);
  if (length && !/^u(8|16|32)$/.test(length.type.of.kind))
    count = code.emit('follow', givenCount, [count], { name: `${name}Count`, unless });
  const [follow, ...operands] = kind.follow(slot, code, count, life);
  const options = { name: `${name}Value`, initial: null, unless };
  slot.final.set(code.emitAt(slot, 'follow', follow, [address, ...operands], options));
  if (hasRule(slot)) slot.shown.set(address);
}

/**
 * What C gets if the handler throws.
 * @type {(result: Slot, onThrow: unknown) => unknown}
 */
function fallbackOf({ kind, type, passing, label }, onThrow) {
  if (onThrow !== undefined && (!kind.fallback || kind.hasNoValue))
    fail('argument', 'onThrow needs a scalar result');
  try {
    return kind.fallback?.(type, onThrow) ?? (passing === 'j' ? 0n : 0);
  } catch (error) {
    throw located(error, label);
  }
}

/**
 * @param {string} name
 * @param {readonly unknown[]} types of the parameters
 * @param {unknown} resultType
 * @param {CallbackOptions} [options]
 * @param {readonly string[]} [names] C's, for the parameters
 * @returns {{ signature: Signature, procedure: Procedure, fallback: unknown, waited?: typeof WAITED }}
 */
export function lowerCallback(name, types, resultType, options = {}, names = undefined) {
  checkOptions(options, { onThrow: typeof options?.onThrow, async: 'boolean' });
  const isAsync = options.async === true;
  const signature = signatureOf(name, types, resultType, { isCallback: true, isAsync, names });
  const { passed, given, result } = signature;
  const code = new Code(signature);
  const { procedure, call } = code;
  const callee = new Variable('callee');
  const raws = passed.map((slot) => new Variable(slot.name));
  procedure.parameters = [callee, ...raws];

  const address =
    result.passing === 'copy' &&
    code.emit('check', resultAt, [call, raws[0], cellOf(result).byteLength], {
      name: 'resultAt',
    });
  const handler = code.emit('check', handlerOf, [call, callee], { name: 'handler' });
  const isLent = passed.some(
    ({ kind, type }) => (type.of?.kind?.mayBeItem ? type.of.kind : kind).hasLifetime && kind.follow,
  );
  const life = isLent && code.hold('check', lentLife, [call], 'life', endLoan);
  // Those with a rule come last, so that it can read the handler's other arguments.
  for (const isLast of [false, true])
    for (const [i, slot] of passed.entries())
      if (slot !== result && hasRule(slot) === isLast) lowerArgument(slot, code, raws[i], life);
  const values = given.map(({ final }) => final);
  const answer = isAsync
    ? code.emit('call', callWaiting, [call, handler, ...values], {
        name: 'answer',
        awaits: true,
      })
    : code.emit('call', handler, values, { name: 'answer' });
  if (isAsync) code.emit('call', resumeCallback, [call]);
  code.emit('answer', checkAnswer, [call, answer]);
  procedure.returned = result.kind.answer?.(result, code, answer, address);

  procedure.state = callOf;
  procedure.begin = beginCallback;
  procedure.steps = code.stepsOf('check', 'collect', 'follow', 'call', 'answer');
  procedure.onError = isAsync ? waitedFailed : callbackFailed;
  procedure.cleanup = code.stepsOf('release');
  procedure.end = endCallback;
  const fallback = fallbackOf(result, options.onThrow);
  return { signature, procedure, fallback, waited: isAsync ? WAITED : undefined };
}
