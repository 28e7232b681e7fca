// Builds a procedure. The kind of each slot adds its steps, each to one stage.

import { ALONE, COUNTED, KEPT, NULLABLE, READS, WRITES } from '../calls/flags.js';
import { countBy } from '../calls/sizes.js';
import { Named, Procedure, Variable } from './procedure.js';

/** @import { Count } from './declaration.js' */
/** @import { Step } from './procedure.js' */
/** @import { Signature, Slot } from './signature.js' */

/**
 * The stages of a call. Every argument finishes one before any starts the next.
 * - `check` tests the argument's type, takes its size, and holds its memory.
 * - `read` runs the argument's own getters, and keeps what they give.
 * - `measure` checks a length that a size rule can see.
 * - `rule` applies a size rule. Nothing has been allocated so far.
 * - `place` copies what has no address into scratch.
 * - `fill` writes what depends on other arguments.
 * - `commit` does what cannot be undone, and does not fail.
 * - `wait` is where an asynchronous call waits for its turn.
 * - `start` comes just before C runs, and `inspect` just after.
 * - `collect` copies outputs back, and reads results and out-values.
 * - `follow` copies what those point to. One of them may be the count of another.
 * - `verify` judges the finished values.
 * - `free` frees what C handed over, and hands over what C keeps.
 * - `release` gives back what a variable holds, however the call ends.
 *
 * A callback has `check`, `collect` and `follow` for its arguments, `call`, and then `answer`.
 * @typedef {'check' | 'read' | 'measure' | 'rule' | 'place' | 'fill' | 'commit' | 'wait' | 'start'
 *   | 'call' | 'inspect' | 'collect' | 'follow' | 'verify' | 'free' | 'answer' | 'release'} Stage
 */

/**
 * The command knows what its own size rules return. A rule that just returns a length need not be
 * called.
 * @typedef {{ _slotIn?(parameters: Slot[]): Slot | undefined }} KnownRule
 */

/** @typedef {Omit<Step, 'operation' | 'operands' | 'into'> & { name?: string, initial?: unknown }} StepOptions */

/**
 * The flags that describe a slot to the operations.
 * @type {(slot: Slot, more?: number) => Named}
 */
export const flagsOf = ({ type, isKept, isItem }, more = 0) =>
  new Named(
    (type.reads ? READS : 0) |
      (type.writes ? WRITES : 0) |
      (type.nullable ? NULLABLE : 0) |
      (isKept ? KEPT : 0) |
      (type.counted ? COUNTED : 0) |
      (isItem ? ALONE : 0) |
      more,
  );

export class Code {
  /** @type {Map<Stage, Step[]>} */
  stages = new Map();

  /** @param {Signature} signature */
  constructor(signature) {
    this.signature = signature;
    this.procedure = new Procedure(signature);
    this.call = this.procedure.call;
    this.site = this.procedure.site;
  }

  /** The steps of some stages, in that order. @param {Stage[]} stages */
  stepsOf(...stages) {
    return stages.flatMap((stage) => this.stages.get(stage) ?? []);
  }

  /**
   * Adds a step. If the options give its result a name, this returns the variable that has it.
   * @type {(stage: Stage, operation: unknown, operands: unknown[], options?: StepOptions) => any}
   */
  emit(stage, operation, operands, { name, initial, ...options } = {}) {
    const into = name === undefined ? undefined : new Variable(name, initial);
    const steps = this.stages.get(stage) ?? [];
    this.stages.set(stage, steps);
    steps.push({ operation, operands, into, ...options });
    return into;
  }

  /**
   * Like `emit`, for an operation whose first arguments are the call and the index of a slot.
   * @type {(slot: Slot, stage: Stage, operation: unknown, operands: unknown[], options?: StepOptions) => any}
   */
  emitAt(slot, stage, operation, operands, options) {
    return this.emit(stage, operation, [this.call, slot.at, ...operands], options);
  }

  /**
   * A value that is computed once, when the function is bound.
   * @type {(name: string, operation: Function, ...operands: unknown[]) => Variable}
   */
  once(name, operation, ...operands) {
    const { setUp } = this.procedure;
    const same = setUp.find(
      (it) => it.operation === operation && it.operands.every((own, i) => own === operands[i]),
    );
    const into = same?.into ?? new Variable(name);
    if (!same) setUp.push({ operation, operands, into });
    return into;
  }

  /**
   * Checks a parameter's argument, and returns the variable that holds the operation's result. A
   * list overrides this method and the next three, to apply them to each item.
   * @type {(slot: Slot, operation: Function, ...operands: unknown[]) => Variable}
   */
  take(slot, operation, ...operands) {
    const name = `${slot.name}Arg`;
    slot.taken.set(this.emitAt(slot, 'check', operation, [slot.value, ...operands], { name }));
    return /** @type {Variable} */ (slot.taken.target);
  }

  /**
   * Adds a step whose result is passed to `release` when the call ends. If the step has not run,
   * `release` receives null.
   * @type {(stage: Stage, operation: Function, operands: unknown[], name: string, release: Function) => Variable}
   */
  hold(stage, operation, operands, name, release) {
    const held = this.emit(stage, operation, operands, { name, initial: null });
    this.emit('release', release, [this.call, held]);
    return held;
  }

  /**
   * Applies an operation to the result of `take`.
   * @type {(slot: Slot, stage: Stage, operation: Function, ...operands: unknown[]) => void}
   */
  use(slot, stage, operation, ...operands) {
    this.emit(stage, operation, [slot.taken, ...operands]);
  }

  /**
   * The same, for an operation that returns the address for C.
   * @type {Code['use']}
   */
  place(slot, stage, operation, ...operands) {
    const name = `${slot.name}At`;
    slot.raw.set(this.emit(stage, operation, [slot.taken, ...operands], { name }));
  }

  /**
   * Like `place`, for an operation whose first arguments are the call and the index, because the
   * result of `take` may be a plain value.
   * @type {(slot: Slot, operation: Function, ...operands: unknown[]) => void}
   */
  placeAt(slot, operation, ...operands) {
    slot.raw.set(this.emitAt(slot, 'place', operation, operands, { name: `${slot.name}At` }));
  }

  /**
   * A count, which is a number or the result of a size rule. Before C runs, the rule sees the
   * caller's arguments, and afterwards it also sees the out-values. An out-value's rule may take one
   * more argument, which is the result.
   * @type {(slot: Slot, stage: 'rule' | 'follow', count: Count & KnownRule | undefined, unless?: Step['unless']) => unknown}
   */
  count(slot, stage, count, unless) {
    if (typeof count !== 'function') return count;
    const { parameters, result, isCallback } = this.signature;
    const length = count._slotIn?.(parameters);
    if (length) return length.value;
    const values = parameters.map((it) => (stage === 'rule' ? it.value : it.shown));
    if (stage === 'follow' && !isCallback && slot !== result && count.length > values.length)
      values.push(result.final);
    const options = { name: `${slot.name}Count`, unless };
    return this.emitAt(slot, stage, countBy, [count, ...values], options);
  }
}
