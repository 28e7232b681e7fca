// A call in full: every kind of parameter, every error, and debug mode.

import { sharedBytes } from '../debug.js';
import { fail, SegmentError } from '../errors.js';
import { Segment } from '../segment.js';
import { Argument, countBy } from './argument.js';
import { LINE } from './scratch.js';
import { located } from './signature.js';
import { arrayAt, checkResult, fromStack, memoryAt, read, stringAt, throwFirst } from './values.js';

/** @import { Arena } from '../arena.js' */
/** @import { Site } from './bind.js' */

/**
 * The result, unless it is void or a status, and then the out-values. One comes back alone.
 * @type {(slot: import('./signature.js').Slot, result: unknown, values: unknown[]) => unknown}
 */
export function returned({ type }, result, values) {
  if (type.kind !== 'void' && type.kind !== 'status') values.unshift(result);
  return values.length > 1 ? values : values[0];
}

export class Call {
  /** Run last first, however the call ends. @type {(() => void)[]} */
  undo = [];
  /** The checks of debug mode. @type {[Argument, () => void][]} */
  guards = [];
  /** The lifetime of the heap segments that C is lent. @type {Arena | null} */
  arena = null;

  /**
   * @param {Site} site
   * @param {ArrayLike<unknown>} given
   */
  constructor(site, given) {
    const { name, arity } = site;
    if (given.length !== arity)
      fail('argument', `${name} takes ${arity} arguments, not ${given.length}`);
    this.site = site;
    this.machine = site.machine;
    this.args = site.slots.map(
      (slot) => new Argument(slot, slot.position < 0 ? 0 : given[slot.position]),
    );
    this.result = new Argument(site.result, undefined);
  }

  run() {
    const { machine, args, result, undo } = this;
    const { thrown } = machine;
    const before = thrown.length;
    try {
      this.#prepare();
      this.#finish(this.#invoke());
    } catch (error) {
      thrown.push(error);
    }
    for (const step of undo.reverse()) this.#attempt(null, step);
    throwFirst(thrown, before);
    const values = args.filter(({ type }) => type.kind === 'value').map(({ value }) => value);
    return returned(result.slot, result.value, values);
  }

  /**
   * Gives an argument scratch, for the length of the call.
   * @param {Argument} argument
   * @param {number} size
   */
  take(argument, size, alignment = 0) {
    const later = (/** @type {() => void} */ check) => this.guards.push([argument, check]);
    argument.raw = this.machine.scratch.take(size, Math.max(alignment, LINE), this.undo, later);
    return memoryAt(this.machine, argument.raw, size);
  }

  /**
   * The same bytes under a lifetime that C knows, and that ends with the call.
   * @param {Segment} segment
   */
  lend(segment) {
    if (!this.arena) {
      const arena = this.site.runtime.arena({ name: this.site.name });
      this.undo.push(() => arena._end(false));
      this.arena = arena;
    }
    const { _address, _size, _readOnly } = segment;
    const lent = segment.isNative ? this.arena.wrap(_address, _size) : this.arena.lend(segment);
    return _readOnly ? lent.asReadOnly() : lent;
  }

  /**
   * Reads what C gave back. A part of a lent segment outlives the loan, as a part of the original.
   * @param {unknown} type
   * @param {number} address
   */
  read(type, address) {
    const value = read(this.machine, type, address);
    if (!this.arena || value._life?.owner !== this.arena._state) return value;
    const { _address: start, _size: size, _life: life } = value;
    const original = this.args.find(
      ({ source: it }) =>
        it?._life.store.buffer === life.store.buffer &&
        it &&
        it._address <= start &&
        start + size <= it._address + it._size,
    )?.source;
    return original ? new Segment(original._life, start, size, value._readOnly) : value;
  }

  /** What a size rule is given. */
  #parameters() {
    return this.args.map(({ value }) => value);
  }

  #prepare() {
    const { args, result } = this;
    let argument = result;
    try {
      for (argument of args) argument.check(this);
      for (argument of args) {
        const { source, of } = argument.type;
        if (source >= 0) argument.value = (of.byteLength > 4 ? BigInt : Number)(args[source].count);
      }
      for (argument of args) argument.place(this);
      // After the inputs, so that outputs are still in the cache when C writes them.
      for (const { block } of args) {
        if (!args.some((other) => other.block === block && other.type.reads)) block?.fill(0);
      }
      // Last, so that a rule sees only values that have passed their checks.
      for (argument of args) {
        const { type, value, count } = argument;
        if (type.kind !== 'buffer' || type.count === undefined || value === null) continue;
        const needed = countBy(type.count, this.#parameters());
        if (count < needed) fail('bounds', `it has ${count} elements, but ${needed} are needed`);
      }
      argument = result;
      if (result.slot.indirect)
        this.take(result, result.type.byteLength, result.type.alignment).fill(0);
    } catch (error) {
      throw located(error, argument.slot);
    }
    if (this.machine.debug) this.#watch(this.machine.debug);
  }

  /**
   * Reports arguments that overlap, and notes the native ones for their guards to be checked.
   * @param {import('../debug.js').Debugger} debug
   */
  #watch(debug) {
    const held = this.args.filter(({ source }) => source);
    held.forEach((argument, i) => {
      const a = /** @type {Segment} */ (argument.source);
      this.guards.push([
        argument,
        () => {
          const damage = debug.inspect(a);
          if (damage) throw damage;
        },
      ]);
      for (const other of held.slice(0, i)) {
        const b = /** @type {Segment} */ (other.source);
        const overlap = sharedBytes(a, b);
        const isOne = argument.raw === other.raw && a._size === b._size;
        const writes = argument.type.writes || other.type.writes;
        if (overlap > 0 && writes && !isOne) {
          const message = `${argument.slot.label} shares ${overlap} bytes with parameter ${other.slot.index}, and one writes`;
          this.machine.report(new SegmentError('corrupt', message));
        }
      }
    });
  }

  /** @returns {{ raw: any } | undefined} nothing if C was cut short */
  #invoke() {
    const { machine, result } = this;
    const raws = this.args.map(({ raw }) => raw);
    if (result.slot.indirect) raws.unshift(result.raw);
    const { target } = this.site;
    const outcome = machine.attempt(() => ({ raw: target(...raws) }));
    machine.scratch.isAwake = true;
    return outcome;
  }

  /**
   * Each step runs whatever the others throw: as with a borrow, what C wrote comes back, and what
   * it handed over is freed.
   * @param {{ raw: any } | undefined} outcome
   */
  #finish(outcome) {
    const { machine, args, result } = this;
    const { slot, type } = result;
    for (const [argument, check] of this.guards) this.#attempt(argument, check);
    if (outcome) {
      this.#attempt(result, () => {
        const { raw } = outcome;
        checkResult(machine, slot, raw);
        if (slot.indirect) result.value = this.read(type, result.raw);
        else if (slot.scalar) result.value = fromStack(type, slot.scalar, raw);
        else if (type.kind !== 'void') result.value = raw >>> 0;
      });
    }
    for (const argument of args) {
      if (argument.type.writes) this.#attempt(argument, () => argument.collect(this, result.value));
    }
    // After every out-value has been read, since one may hold the count of another.
    for (const argument of [result, ...args]) {
      const pointee =
        argument === result ? type : argument.type.kind === 'value' && argument.type.of;
      if (pointee.kind !== 'string' && pointee.kind !== 'array') continue;
      const address = argument.value;
      argument.value = null;
      if (!address) continue;
      const free = this.site.frees[argument.slot.index];
      if (free) this.undo.push(() => machine.protect(() => free(address)));
      this.#attempt(argument, () => {
        argument.value = pointee.of
          ? arrayAt(machine, pointee.of, address, countBy(pointee.count, this.#parameters()))
          : stringAt(machine, address);
      });
    }
  }

  /**
   * @param {Argument | null} argument
   * @param {() => void} step
   */
  #attempt(argument, step) {
    try {
      step();
    } catch (error) {
      this.machine.thrown.push(argument ? located(error, argument.slot) : error);
    }
  }
}
