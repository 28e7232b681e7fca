// Numbers and booleans, which cross on the Wasm stack.

import { Layout } from '../../layout/layout.js';
import { ON_STACK, refuseScalar } from '../on-stack.js';

/** @import { Template } from '../compile/writer.js' */
/** @import { Kind, Output } from '../declaration.js' */
/** @import { Signature, Slot } from '../signature.js' */

/** @param {unknown} type */
export const isInteger = (type) => type instanceof Layout && /^[iu]\d/.test(type.kind);

/**
 * The least and the greatest whole number that a scalar takes as a number, if any.
 * @type {(type: Layout) => [number, number]}
 */
export function rangeOf({ kind, byteLength }) {
  if (/^(bool|[iu]64)/.test(kind)) return [0, -1];
  const count = 2 ** (8 * byteLength);
  return kind[0] === 'u' ? [0, count - 1] : [-count / 2, count / 2 - 1];
}

/** @type {(slot: Slot, signature: Signature) => Output} */
export function scalarOutput({ type }, { instance }) {
  const { byteLength, _access } = type;
  return {
    fromWasm: ON_STACK[type.kind].narrow,
    load: (address) => _access.get.call(instance.segmentAt(address, byteLength), 0),
  };
}

/** @type {Kind} */
export const scalarKind = {
  name: 'scalar',
  passing: (type) => ON_STACK[type.kind].passing,
  cell: (type) => type,
  holdsNothing: true,
  parameter({ type }) {
    const { accepts } = ON_STACK[type.kind];
    const [least, most] = rangeOf(type);
    return {
      check(argument) {
        const { value } = argument;
        // Most numbers pass this first test, which saves a call that no engine could inline.
        const isUsual =
          typeof value === 'number' && value >= least && value <= most && (value | 0) === value;
        argument.raw = isUsual || accepts(value) ? value : refuseScalar(type, value);
      },
    };
  },
  result: scalarOutput,
  callbackParameter: scalarOutput,
  callbackResult({ type }) {
    const { accepts } = ON_STACK[type.kind];
    return { toWasm: (value) => (accepts(value) ? value : refuseScalar(type, value)) };
  },
};

/** @type {Template['output']} */
export const scalarSource = ({ type }, code) => ({
  fromWasm: (raw) => `${code.constant(`ON_STACK.${type.kind}.narrow`)}(${raw})`,
  load: (address) => code.structs.load(type, address),
});

/** @type {Template} */
export const scalarTemplate = {
  parameter(slot, code) {
    const { value } = code.namesOf(slot);
    return { guard: `if (!${code.accepts(slot.type, value)}) ${code.handOver}`, raw: value };
  },
  output: scalarSource,
  answer: ({ type }, code) => code.accepts(type, 'answer'),
};
