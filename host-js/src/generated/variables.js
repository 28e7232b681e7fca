// C's exported variables, as properties of a generated module's bindings.

import { fail } from '../base/errors.js';
import { fromWasm } from '../base/pointers.js';
import { Site } from '../calls/call.js';
import { afterOpening } from './extended.js';

/** @import { Parts } from '../module/instance.js' */
/** @import { Description } from './description.js' */
/** @import { Opener } from './extended.js' */

/**
 * A variable is read as the result of a function. That function's target loads the value with a
 * DataView method or, if there is no `getter`, returns the address.
 * @typedef {[symbol: string, factory: Description['functions'][string], getter?: 'getInt32']} Variable
 */

/** @type {(parts: Parts, symbol: string) => number} */
function addressOf({ exports, glue }, symbol) {
  // Emscripten hides a getter that aborts behind each name that it does not export.
  const found = Object.getOwnPropertyDescriptor(exports, glue ? `_${symbol}` : symbol)?.value;
  const address = found instanceof WebAssembly.Global ? found.value : found;
  return typeof address === 'number'
    ? fromWasm(address)
    : fail('argument', `the module exports no variable "${symbol}"`);
}

/** @type {(parts: Parts, variable: Variable) => () => unknown} */
function targetOf(parts, [symbol, , getter]) {
  const address = addressOf(parts, symbol);
  return getter ? () => new DataView(parts.memory.buffer)[getter](address, true) : () => address;
}

/**
 * The properties are not enumerable, since a copy of the bindings would hold values that go stale.
 * @type {(open: Opener, variables: Record<string, Variable>) => Opener}
 */
export const withVariables = (open, variables) => (description, source, given) =>
  afterOpening(open(description, source, given), (api, { instance, options }) => {
    for (const [name, variable] of Object.entries(variables)) {
      const [, factory] = variable;
      /** @type {Function | undefined} */
      let read;
      const get = () => {
        read ??= factory(
          new Site(instance, name),
          targetOf(instance.parts, variable),
          api,
          options.checks,
        );
        return read();
      };
      Object.defineProperty(api, name, { get });
    }
  });
