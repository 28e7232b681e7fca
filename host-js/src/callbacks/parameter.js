// c.function as a parameter: a plain function, a Callback or an address.

import { badArgument } from '../base/checks.js';
import { fail } from '../base/errors.js';
import { isAddress } from '../base/pointers.js';
import { Argument } from '../calls/call.js';
import { NULLABLE } from '../calls/flags.js';
import { addressIn } from '../calls/pointers.js';
import { callbackOf } from '../memory/recognise.js';
import { canCallAs, functionAt, printType } from '../module/functions.js';
import { isWasmFunction } from '../module/wasm.js';
import { CallbackSite } from './site.js';

/** @import { Call, Site } from '../calls/call.js' */
/** @import { CallbackType } from './site.js' */

/**
 * The state that all calls of a function share for one such parameter.
 * @param {Site} site
 * @param {number} index
 * @param {string} wasm
 * @param {CallbackType['factory']} factory
 * @param {unknown} fallback
 * @param {CallbackType['waited']} [waited]
 */
export const functionParameter = (site, index, wasm, factory, fallback, waited) =>
  new CallbackSite(site.instance, `the callback in ${site.labelOf(index)}`, {
    wasm,
    factory,
    fallback,
    waited,
  });

/**
 * Returns the function pointer. For a plain function, the pointer is valid until the call ends.
 * @type {(call: Call, index: number, value: any, flags: number, parameter: CallbackSite) => number}
 */
export function takeFunction(call, index, value, flags, parameter) {
  if (value === null && flags & NULLABLE) return 0;
  const { instance, type } = parameter;
  const argument = new Argument(call, index, value, flags);
  if (typeof value === 'function') return call.lend(parameter.open(value, null), argument).address;
  const callback = callbackOf(value);
  if (callback) {
    const address = addressIn(instance.store, callback);
    const { wasm } = callback._callee;
    if (wasm !== type.wasm)
      fail('argument', `it must be ${printType(type.wasm)}, not ${printType(wasm)}`);
    callback._life.hold();
    argument.held = callback._life;
    return address;
  }
  if (!isAddress(value)) badArgument('it', 'a function, a Callback or an address', value);
  // Bun does not show the type of an import that a module has put in its table.
  const found = functionAt(instance, value);
  if (isWasmFunction(found) && !canCallAs(found, type.wasm))
    fail(
      'argument',
      `function ${value} is declared as ${printType(type.wasm)}, but is of another type`,
    );
  return value;
}
