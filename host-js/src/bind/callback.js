// JavaScript functions as C function pointers.

import { CODES, checkFunction, checkOptions, fail, SegmentError } from '../errors.js';
import { Life } from '../life.js';
import { Segment } from '../segment.js';
import { countBy } from './argument.js';
import { located, lower } from './signature.js';
import { stub } from './stubs.js';
import { Callback, fromStack, memoryAt, read, stringAt, toStack, write } from './values.js';

/** @import { Arena } from '../arena.js' */
/** @import { Machine } from '../machine.js' */
/** @import { Slot } from './signature.js' */

/**
 * A place in the module's table. Its function never changes, since glue may cache it: only `run`.
 * @typedef {{ address: number, run: (raws: any[]) => unknown }} Entry
 */

/** A closed callback's entry rests until so many others of its signature have closed after it. */
const RESTING = 256;

/** @type {(machine: Machine, signature: string) => Entry} */
function newEntry({ parts }, signature) {
  /** @type {Entry} */
  const entry = { address: 0, run: () => {} };
  const { call } = stub(signature, (/** @type {any[]} */ ...raws) => entry.run(raws));
  const { table, find } = /** @type {any} */ (parts);
  try {
    entry.address = table.grow(1, call);
  } catch {
    try {
      entry.address = find('addFunction')(call, signature);
    } catch {}
  }
  if (entry.address) return entry;
  return fail(
    'unsupported',
    'a callback needs a table that can grow: try wasmHook, or link with --export-table --growable-table, or with -sALLOW_TABLE_GROWTH -sEXPORTED_RUNTIME_METHODS=addFunction',
  );
}

/**
 * What the function is called with. Buffers and strings come last, since they need the other values.
 * @type {(machine: Machine, slots: Slot[], raws: any[], life: Life) => unknown[]}
 */
function receive(machine, slots, raws, life) {
  const values = slots.map(({ type, scalar, indirect }, i) => {
    if (scalar) return fromStack(type.of ?? type, scalar, raws[i]);
    const address = raws[i] >>> 0;
    return indirect ? read(machine, type, address) : address;
  });
  /** @type {(slot: Slot) => unknown} */
  const finish = ({ type, label, index }) => {
    const isString = type.kind === 'string';
    const address = values[index];
    if (!isString && type.kind !== 'buffer') return values[index];
    if (!address && type.nullable) return null;
    const rule = type.count ?? values.find((_, i) => slots[i].type.source === index);
    const count = rule === undefined ? rule : countBy(rule, values);
    if (isString) return stringAt(machine, address, count);
    const size = (count ?? 1) * type.of.byteLength;
    if (!address && size) fail('argument', `${label} is NULL; declare it c.nullable`);
    machine.store.reach(address + size);
    return new Segment(life, address, size, !type.writes);
  };
  return slots.filter(({ position }) => position >= 0).map(finish);
}

/**
 * @param {Arena} arena
 * @param {readonly unknown[]} parameters
 * @param {unknown} resultType
 * @param {any} handler
 * @param {import('./types.js').CallbackOptions} [options]
 */
export function callback(arena, parameters, resultType, handler, options = {}) {
  const { machine } = arena._state;
  checkFunction(handler, 'a callback');
  checkOptions(options, { onThrow: typeof options?.onThrow });
  const { slots, result, signature } = lower(
    machine,
    'a callback',
    parameters,
    resultType,
    /^(void|status|array|value)/,
    /^(buffer|length|value|array|string)/,
  );
  const { type, scalar, indirect } = result;
  const isStatus = type.kind === 'status';
  const { onThrow } = options;

  /** @type {(value: any, address: number) => unknown} */
  const send = (value, address) => {
    try {
      if (typeof value?.then === 'function')
        fail('unsupported', 'it is a promise, but C cannot wait');
      if (scalar) return toStack(machine, type, scalar, value);
      if (isStatus && value !== undefined) fail('argument', 'return nothing, or throw');
      return indirect ? write(machine, type, address, value) : 0;
    } catch (error) {
      throw located(error, result);
    }
  };
  if (onThrow !== undefined && !scalar) fail('argument', 'onThrow needs a scalar result');
  const fallback = onThrow === undefined ? (signature[0] === 'j' ? 0n : 0) : send(onThrow, 0);

  const life = arena._state.current();
  machine.resting[signature] ??= [];
  const pool = machine.resting[signature];
  /** @type {Entry | undefined} */
  let entry;
  // First, so that nothing is taken if the arena refuses.
  arena.defer(() => {
    handler = null;
    if (entry) pool.push(entry);
  });
  entry =
    pool.length > RESTING ? /** @type {Entry} */ (pool.shift()) : newEntry(machine, signature);
  entry.run = (raws) => {
    const address = indirect ? raws.shift() >>> 0 : 0;
    const lent = new Life(machine.store);
    try {
      life.check();
      return machine.protect(() => send(handler(...receive(machine, slots, raws, lent)), address));
    } catch (error) {
      machine.postpone(error);
      if (indirect) memoryAt(machine, address, type.byteLength).fill(0);
      return isStatus
        ? CODES.indexOf(error instanceof SegmentError ? error.code : 'argument')
        : fallback;
    } finally {
      lent.end('the callback that was lent this segment has returned');
    }
  };
  return new Callback(life, entry.address);
}
