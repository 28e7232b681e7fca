// c.checked and c.nonNull: a result that may mean that the call has failed.

import { checkFunction, checkOptions } from '../../base/checks.js';
import { fail } from '../../base/errors.js';
import { fromWasm } from '../../base/pointers.js';
import { Declaration, modify, refuseType } from '../declaration.js';
import { pointerCell } from '../pointees.js';

/** @import { ModuleInstance } from '../../module/instance.js' */
/** @import { Template } from '../compile/writer.js' */
/** @import { Rider } from '../declaration.js' */
/** @import * as T from '../types.js' */

/** C's errno, where the module shows it. */
export class Errno {
  /** @param {ModuleInstance} instance */
  constructor({ parts, store }) {
    this.store = store;
    this.address = fromWasm(parts.find('__errno_location')?.() ?? parts.errno?.value ?? 0);
  }

  /** C sets it only when it fails, so an old value would be taken for this call's. */
  clear() {
    if (this.address !== 0) this.store.dataTo(this.address + 4).setInt32(this.address, 0);
  }

  read() {
    const { store, address } = this;
    return address === 0 ? undefined : store.dataTo(address + 4).getInt32(address, true);
  }
}

/** @implements {T.CheckedCall} */
export class CheckedCall {
  #errno;

  /**
   * @param {string} name
   * @param {any[]} parameters
   * @param {number | undefined} errno
   */
  constructor(name, parameters, errno) {
    this.name = name;
    this.parameters = parameters;
    this.#errno = errno;
  }

  get errno() {
    return (
      this.#errno ?? fail('unsupported', 'the module exports neither errno nor __errno_location')
    );
  }
}

/** @type {Rider['steps']} */
export function checkedSteps(slot, { instance, name, result }, { check }) {
  if (slot !== result) fail('argument', `${slot.label} cannot be checked; check the result`);
  const errno = new Errno(instance);
  return {
    start: () => errno.clear(),
    inspect(_, frame) {
      frame.errno = errno.read();
    },
    verify({ value }, { hasReturned, parameters, errno }) {
      if (!hasReturned) return;
      const values = parameters.map((it) => it.value);
      check(slot.kind.hasNoValue ? undefined : value, new CheckedCall(name, values, errno));
    },
  };
}

/**
 * A result that `check` is shown, and throws for if the call has failed. What the call handed over is
 * then freed.
 * @template {T.Result} R
 * @template {boolean} [Hidden=false]
 * @param {R} type
 * @param {(result: R extends T.Stored ? T.Gives<R> : undefined, call: T.CheckedCall) => void} check
 * @param {{ hidden?: Hidden }} [options] true leaves the result out of what the call returns
 * @returns {T.Checked<R, Hidden>}
 */
export function checked(type, check, options = {}) {
  checkFunction(check, 'a check');
  checkOptions(options, { hidden: 'boolean' });
  const hidesValue = options.hidden === true;
  if (hidesValue && /** @type {any} */ (type)?.details?.isOwned) {
    fail('argument', 'an owned handle must be returned');
  }
  return modify(type, {}, ['result'], { steps: checkedSteps, check, hidesValue });
}

/** @type {Template} */
export const checkedTemplate = {
  rider(slot, code, _, path) {
    const errno = code.constant('new Errno(instance)');
    const values = code.signature.parameters.map((it) => code.namesOf(it).value);
    const value = slot.kind.hasNoValue ? 'undefined' : code.namesOf(slot).value;
    const call = `new CheckedCall(site.name, [${values.join(', ')}], ${code.local('errno', '0')})`;
    return {
      start: `${errno}.clear();`,
      inspect: `errno = ${errno}.read();`,
      verify: `if (hasReturned) ${code.constant(`${path}.check`)}(${value}, ${call});`,
    };
  },
};

/** @returns {never} */
export const failNull = () => fail('argument', 'it is NULL, so the call has failed');

/** @type {Rider['steps']} */
export const nonNullSteps = () => ({ verify: ({ value }) => value === null && failNull() });

/**
 * A result or an out-value for which NULL means that the call has failed.
 * @type {<R extends T.Declared<{ gives: unknown }>>(type: R) => T.Declared<{ gives: NonNullable<T.Gives<R>> }>}
 */
export const nonNull = (type) =>
  type instanceof Declaration && type.kind?.cell === pointerCell
    ? modify(type, {}, ['result'], { steps: nonNullSteps })
    : refuseType(type, 'a result that may be null');

/** @type {Template} */
export const nonNullTemplate = {
  rider: (slot, code) => ({ verify: `if (${code.namesOf(slot).value} === null) failNull();` }),
};
