// Lowers the signature of a call to its procedure. It needs no running module.

import {
  callWaiting,
  endWait,
  joinQueue,
  startTurn,
  suspendable,
  waitTurn,
} from '../calls/async.js';
import { beginBrief, briefCallOf, endBrief, failed } from '../calls/brief.js';
import { beginCall, callOf, caught, endCall, newCall, trapped } from '../calls/call.js';
import { Code } from './code.js';
import { receive } from './outputs.js';
import { Expression, listOf, Variable } from './procedure.js';
import { returnedBy, signatureOf } from './signature.js';

/** @import { Procedure } from './procedure.js' */
/** @import { Signature, SignatureOptions } from './signature.js' */

/**
 * Adds the step that calls C, and returns the variable for C's result.
 * @param {Code} code
 */
function callTarget(code) {
  const { call, procedure, signature } = code;
  const { result, passed, isAsync } = signature;
  const raws = passed.map(({ raw }) => raw);
  const hasValue = result.passing !== 'v' && result.passing !== 'copy';
  // If C traps or throws, the later steps see a result of zero.
  const initial = result.passing === 'j' ? 0n : 0;
  const options = { name: hasValue ? 'raw' : undefined, initial, guard: trapped };
  if (!isAsync) return code.emit('call', procedure.target, raws, options);
  code.emit('check', joinQueue, [call]);
  const turn = code.emit('wait', waitTurn, [call], { name: 'turn', awaits: true });
  code.emit('wait', startTurn, [call, turn]);
  const target = code.once('waiting', suspendable, procedure.target);
  const raw = code.emit('call', callWaiting, [call, target, ...raws], { ...options, awaits: true });
  code.emit('call', endWait, [call]);
  return raw;
}

/**
 * @param {string} name
 * @param {readonly unknown[]} types of the parameters
 * @param {unknown} resultType
 * @param {SignatureOptions} [options]
 * @returns {{ signature: Signature, procedure: Procedure }}
 */
export function lowerCall(name, types, resultType, options = {}) {
  const signature = signatureOf(name, types, resultType, options);
  const { parameters, given, result, isAsync } = signature;
  const code = new Code(signature);
  const { procedure } = code;
  procedure.parameters = given.map((slot) => new Variable(slot.name));
  for (const [i, slot] of given.entries()) slot.value.set(procedure.parameters[i]);
  for (const { riders, value } of parameters)
    for (const { fillsIn } of riders) if (fillsIn) value.set(fillsIn.value);

  const raw = callTarget(code);
  // The result's steps come first in each stage, since it may count an output.
  if (result.passing !== 'v')
    receive(
      result,
      code,
      result.passing === 'copy' ? result.kind.placeResult?.(result, code) : raw,
    );
  for (const slot of parameters) slot.kind.parameter?.(slot, code);
  const slots = [result, ...parameters];
  for (const slot of slots) for (const rider of slot.riders) rider.lower?.(slot, code);

  // After C returns, each step runs even if another throws, so that outputs are copied back and
  // owned results are freed.
  const after = code.stepsOf('inspect', 'collect', 'follow', 'verify', 'free');
  for (const step of after.slice(0, -1)) if (!step.isSafe) step.guard = caught;
  procedure.steps = [
    ...code.stepsOf('check', 'read', 'measure', 'rule', 'place', 'fill', 'commit'),
    ...code.stepsOf('wait', 'start', 'call'),
    ...after,
  ];
  const values = returnedBy(signature).map(({ final }) => final);
  procedure.returned = values.length > 1 ? new Expression(listOf, ...values) : values[0];

  const isBrief =
    !isAsync &&
    after.length === 0 &&
    parameters.every(
      ({ kind, type, riders }) => kind.isBrief?.(type) && riders.every((it) => it.fillsIn),
    );
  procedure.state = isAsync ? newCall : isBrief ? briefCallOf : callOf;
  procedure.begin = isBrief ? beginBrief : beginCall;
  if (isBrief) for (const step of code.stepsOf('call')) step.guard = undefined;
  procedure.onError = isBrief ? failed : caught;
  procedure.cleanup = code.stepsOf('release').reverse();
  procedure.end = isBrief ? endBrief : endCall;
  return { signature, procedure };
}
