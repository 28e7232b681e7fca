// What a light module does with the arguments that its compiled calls do not take. It must give the
// interpreter's results and errors: tests/cli/light.test.js compares them.

import { badArgument } from '../base/checks.js';
import { CODES, COPY, fail, located, SegmentError } from '../base/errors.js';
import { SCALARS, U8 } from '../base/scalars.js';
import { ON_STACK, refuseScalar } from '../bind/on-stack.js';
import { checkAccess } from '../memory/access.js';
import { scalarOfArray } from '../memory/arrays.js';
import { heapRange } from '../memory/heap.js';
import { Life } from '../memory/life.js';

/** @import { Range } from '../memory/access.js' */
/** @import { Store } from '../memory/store.js' */

/** A buffer's copy in scratch, which a compiled call takes as it would a native segment. */
export class Copy {
  _address = 0;
  _readOnly = false;
  reads = false;

  /**
   * @param {Store} store the module's
   * @param {Range} range the caller's bytes
   */
  constructor(store, { _life, _address, _size }) {
    this._life = new Life(store);
    this._size = this.byteLength = _size;
    // A view of the module's own memory is detached if that grows, so it is found by its address.
    this.home = _life.store.buffer === store.currentBuffer() ? store : _life.store;
    this.start = _address;
  }

  /** @param {boolean} isBack */
  move(isBack) {
    const { home, start, _address, _size } = this;
    const own = home.bytesTo(start + _size).subarray(start, start + _size);
    const copy = this._life.store.bytesTo(_address + _size).subarray(_address, _address + _size);
    if (isBack) own.set(copy);
    else if (this.reads) copy.set(own);
    else copy.fill(0);
  }
}

/**
 * Checks an argument, and gives what to pass for it.
 * @type {(store: Store, type: any, value: any, copies: Map<unknown, Copy>) => unknown}
 */
function usualFormOf(store, type, value, copies) {
  const { kind, of, nullable, reads, writes } = type;
  const segment = value?.[COPY] === CODES && value._life ? value : undefined;
  if (value === null && (nullable || kind === 'pointer')) return value;
  if (segment && (kind === 'buffer' ? segment.isNative : kind === 'string' || kind === 'pointer')) {
    segment._life.check();
    fail(
      'argument',
      segment._life.store.memory
        ? 'it is of another runtime'
        : 'a heap segment has no address; declare it c.in, c.out or c.inout',
    );
  }
  if (kind === 'string') {
    if (typeof value !== 'string') badArgument('it', 'a string', value);
    return value.includes('\0') ? badArgument('a C string', 'free of NUL', value) : value;
  }
  if (kind !== 'buffer') return ON_STACK[kind].accepts(value) ? value : refuseScalar(type, value);
  const range = segment ?? heapRange(value);
  const scalar = SCALARS.find(({ name }) => name === of.kind) ?? U8;
  checkAccess(range, 0, range._size, writes);
  if ((scalarOfArray(value) ?? scalar) !== scalar)
    badArgument('it', `a buffer of ${of.kind}`, value);
  if (range._size % scalar.size)
    badArgument('its size', `a multiple of ${scalar.size}`, range._size);
  const copy = copies.get(value) ?? new Copy(store, range);
  copy.reads ||= reads;
  copies.set(value, copy);
  return copy;
}

/** @type {(site: any, compiled: Function, values: unknown[]) => unknown} */
export function callWithCopies({ name, parameters, instance, scratch }, compiled, values) {
  const given = parameters.filter((/** @type {any} */ { type }) => type.kind);
  if (values.length !== given.length)
    fail('argument', `${name} takes ${given.length} arguments, not ${values.length}`);
  /** @type {Map<unknown, Copy>} */
  const copies = new Map();
  /** @type {(step: (value: any, type: any) => unknown, all: unknown[]) => unknown[]} */
  const each = (step, all) =>
    all.map((value, i) => {
      try {
        return step(value, given[i].type);
      } catch (error) {
        throw located(error, given[i]);
      }
    });
  const usual = each((value, type) => usualFormOf(instance.store, type, value, copies), values);
  let hasRun = false;
  instance.recovery.enter();
  try {
    each((copy) => {
      if (!(copy instanceof Copy) || copy._address) return;
      copy._address = scratch.take(copy._size, 8);
      copy.move(false);
    }, usual);
    hasRun = true;
    return compiled(...usual);
  } catch (error) {
    // After a trap, outputs hold what C had written. Our own errors come before C runs.
    hasRun &&= !(error instanceof SegmentError && error.message.includes(`: parameter `));
    throw error;
  } finally {
    try {
      each((copy, { writes }) => hasRun && writes && copy?.move(true), usual);
    } finally {
      for (const copy of copies.values())
        if (copy._address) scratch.giveBack(copy._address, copy._size);
    }
  }
}
