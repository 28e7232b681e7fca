// c.function: a function pointer of a known type. JavaScript's functions go in, and C's come out.

import { badArgument } from '../../base/checks.js';
import { functionParameter, takeFunction } from '../../callbacks/parameter.js';
import { boundFunctionAt, pointerType } from '../../calls/target.js';
import { functionMember } from '../../members/function-member.js';
import { flagsOf } from '../code.js';
import { BOTH_WAYS, declare } from '../declaration.js';
import { lowerCall } from '../lower-call.js';
import { lowerCallback } from '../lower-callback.js';
import { pointerCell } from '../outputs.js';
import { run } from '../runner.js';

/** @import { Kind } from '../declaration.js' */
/** @import * as T from '../types.js' */

/** C's names for the parameters of a c.function, by its `details`. @type {WeakMap<object, string[]>} */
export const callbackNames = /* @__PURE__ */ new WeakMap();

/**
 * Lowers the callback that a c.function takes.
 * @type {(type: import('../declaration.js').Declaration, name: string) => ReturnType<typeof lowerCallback>}
 */
export const lowerHandler = ({ details }, name) =>
  lowerCallback(
    name,
    details.parameters,
    details.result,
    details.options,
    callbackNames.get(details),
  );

/** @type {Kind} */
const functionKind = {
  name: 'function',
  places: BOTH_WAYS,
  passing: () => 'i',
  cell: pointerCell,
  isNullable: true,
  mayBeKept: true,
  member(type) {
    const { signature, procedure, fallback, waited } = lowerHandler(
      type,
      'the callback in a member',
    );
    return functionMember(signature.wasm, run(procedure), fallback, waited);
  },
  parameter(slot, code) {
    const { signature, procedure, fallback, waited } = lowerHandler(
      slot.type,
      `the callback in ${slot.label}`,
    );
    const operands = [slot.at, signature.wasm, procedure, fallback, waited];
    const parameter = code.once(`${slot.name}Type`, functionParameter, code.site, ...operands);
    slot.raw.set(code.take(slot, takeFunction, flagsOf(slot), parameter));
  },
  follow({ type: { details }, label, name }, code) {
    const names = callbackNames.get(details);
    const { signature, procedure } = lowerCall(label, details.parameters, details.result, {
      names,
    });
    return [boundFunctionAt, code.once(`${name}Type`, pointerType, signature.wasm, procedure)];
  },
};

/**
 * A function pointer. A plain function that is passed for it lives for the call.
 * @template {readonly (T.CallbackParameter | T.Parameter)[] | []} const List
 * @template {T.CallbackResult | T.Result} R
 * @template {T.CallbackOptions} [Options={}]
 * @param {List} parameters
 * @param {R} result
 * @param {Options} [options]
 * @returns {T.FunctionType<List, R, Options>}
 */
export function functionPointer(parameters, result, options) {
  if (!Array.isArray(parameters)) badArgument('the parameters', 'an array', parameters);
  return declare({ kind: functionKind, details: { parameters: [...parameters], result, options } });
}
