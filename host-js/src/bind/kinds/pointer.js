// c.pointer: an address, or something that has one in the module.

import { fail } from '../../base/errors.js';
import { isAddress } from '../../base/pointers.js';
import { Callback } from '../../memory/callback.js';
import { segmentOf } from '../../memory/segment.js';
import { refuseScalar } from '../on-stack.js';
import { scalarOutput, scalarSource } from './scalar.js';

/** @import { Segment } from '../../memory/segment.js' */
/** @import { Store } from '../../memory/store.js' */
/** @import { Template } from '../compile/writer.js' */
/** @import { Kind } from '../declaration.js' */

/**
 * Checks that a segment or a callback is alive, and has an address in this memory.
 * @type {(store: Store, value: Segment | Callback) => number}
 */
export function addressIn(store, { _life: life, _address }) {
  life.check();
  if (life.store === store) return _address;
  return fail(
    'argument',
    life.store.memory
      ? 'it is of another runtime'
      : 'a heap segment has no address; declare it c.in, c.out or c.inout',
  );
}

/**
 * The segment that a value is or views, if it is in this memory and open, and JavaScript can hold
 * it without calling C. Compiled calls take only those.
 * @type {(store: Store, value: unknown) => Segment | null}
 */
export function directSegment(store, value) {
  const segment = segmentOf(value);
  if (segment === undefined) return null;
  return segment._life.store === store && segment._life.direct === true ? segment : null;
}

/** @type {(store: Store, type: any, value: any) => number} */
function toAddress(store, type, value) {
  if (isAddress(value)) return value;
  if (value === null) return 0;
  const target = Callback._is(value) ? value : segmentOf(value);
  return target ? addressIn(store, target) : refuseScalar(type, value);
}

/** @type {Kind} */
export const pointerKind = {
  name: 'pointer',
  passing: () => 'i',
  cell: (type) => type,
  hasLifetime: true,
  mayBeKept: true,
  parameter: ({ type }, { instance: { store } }) => ({
    check(argument, frame) {
      const segment = segmentOf(argument.value);
      argument.raw = toAddress(store, type, segment ?? argument.value);
      if (segment) frame.hold(argument, segment, false);
    },
  }),
  result: scalarOutput,
  callbackParameter: scalarOutput,
  callbackResult: ({ type }, { instance }) => ({
    toWasm: (value) => toAddress(instance.store, type, value),
  }),
};

/** @type {Template} */
export const pointerTemplate = {
  parameter(slot, code) {
    const { value, raw, segment } = code.namesOf(slot);
    return {
      guard: `if (typeof ${value} === 'number') {
          if (!isAddress(${value})) ${code.handOver}
          ${raw} = ${value};
        } else if (${value} !== null) {
          ${segment} = directSegment(store, ${value});
          if (${segment} !== null) ${raw} = ${segment}._address;
          else if (isOpenCallback(store, ${value})) ${raw} = ${value}._address;
          else ${code.handOver}
        }`,
      check: code.hold(slot),
    };
  },
  output: scalarSource,
  answer: ({ type }, code) => code.accepts(type, 'answer'),
};
