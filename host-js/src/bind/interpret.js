// A call, run as a list of steps that the kinds provide. This way takes every argument, and needs
// no generated code. compile/emit-call.js writes the same stages out as one function.

import { fail, located } from '../base/errors.js';
import { debugSteps } from './debug-steps.js';
import { Frame } from './frame.js';
import { resultSteps, returnedBy } from './outputs.js';
import { STAGES_AFTER, stagesBefore } from './signature.js';
import { Suspension } from './suspension.js';

/** @import { Recovery } from '../module/recovery.js' */
/** @import { Site } from './bind.js' */
/** @import { Stage, Step, Steps } from './declaration.js' */
/** @import { Argument } from './frame.js' */

/**
 * Up to eight arguments are spelt out, since a spread costs as much as the rest of a short call.
 * @type {(target: Function, args: Argument[]) => unknown}
 */
function callWith(target, args) {
  const raw = (/** @type {number} */ i) => args[i].raw;
  // biome-ignore format: a table
  switch (args.length) {
    case 0: return target();
    case 1: return target(raw(0));
    case 2: return target(raw(0), raw(1));
    case 3: return target(raw(0), raw(1), raw(2));
    case 4: return target(raw(0), raw(1), raw(2), raw(3));
    case 5: return target(raw(0), raw(1), raw(2), raw(3), raw(4));
    case 6: return target(raw(0), raw(1), raw(2), raw(3), raw(4), raw(5));
    case 7: return target(raw(0), raw(1), raw(2), raw(3), raw(4), raw(5), raw(6));
    case 8: return target(raw(0), raw(1), raw(2), raw(3), raw(4), raw(5), raw(6), raw(7));
    default: return target(...args.map((argument) => argument.raw));
  }
}

/** @typedef {[index: number, steps: Steps][]} SlotSteps the result's come first, since it may count an output */

/** A frame with the steps that run on it. A call that re-enters its function has one of its own. */
class Program {
  /**
   * @param {Site} site
   * @param {SlotSteps} steps
   */
  constructor(site, steps) {
    const frame = new Frame(site, site.isAsync);
    const all = [...frame.parameters, frame.result];
    /** @type {(stages: Stage[]) => { run: Step, argument: Argument }[]} */
    const stepsOf = (stages) =>
      stages.flatMap((stage) =>
        steps.flatMap(([index, { [stage]: run }]) => (run ? [{ run, argument: all[index] }] : [])),
      );
    this.site = site;
    this.recovery = site.instance.recovery;
    this.frame = frame;
    this.before = stepsOf(stagesBefore(site));
    this.start = stepsOf(['start']);
    this.after = stepsOf(STAGES_AFTER);
    this.inputs = site.given.map(({ index }) => all[index]);
    this.passed = site.passed.map(({ index }) => all[index]);
    this.outputs = returnedBy(site).map(({ index }) => all[index]);
    this.discards = this.outputs.map(
      ({ slot }) => steps.find(([index]) => index === slot.index)?.[1].discard,
    );
  }

  /**
   * Takes the caller's values through the stages before C runs. What goes wrong here, and in the
   * methods below, is left pending.
   * @param {unknown[]} values
   * @returns {boolean} whether C may run
   */
  prepare(values) {
    const { inputs } = this;
    for (let i = 0; i < inputs.length; i++) inputs[i].value = values[i];
    return this.runUntilError(this.before);
  }

  /** @param {Program['before']} steps */
  runUntilError(steps) {
    let i = 0;
    try {
      for (; i < steps.length; i++) {
        const { run, argument } = steps[i];
        run(argument, this.frame);
      }
    } catch (error) {
      this.recovery.pending.push(located(error, steps[i].argument.slot));
      return false;
    }
    return true;
  }

  call() {
    return callWith(this.site.target, this.passed);
  }

  /** @param {unknown} raw what C returned */
  returned(raw) {
    const { frame } = this;
    if (frame.result.slot.passing !== 'copy') frame.result.raw = raw;
    frame.hasReturned = true;
  }

  /** Runs the stages after C, and gives what the bound function returns. */
  collect() {
    const { frame, after, outputs } = this;
    // Each runs whatever the others throw: what C wrote comes back, and what it gave is freed.
    for (let i = 0; i < after.length; i++) {
      const { run, argument } = after[i];
      try {
        run(argument, frame);
      } catch (error) {
        this.recovery.pending.push(located(error, argument.slot));
      }
    }
    if (outputs.length === 1) return outputs[0].value;
    if (outputs.length === 2) return [outputs[0].value, outputs[1].value];
    return outputs.length === 0 ? undefined : outputs.map(({ value }) => value);
  }

  /**
   * Frees the handles in an answer that the caller will not get, and gives what to throw instead.
   * @type {(answer: any, earlier: number) => unknown}
   */
  failure(answer, earlier) {
    const values = this.outputs.length === 1 ? [answer] : (answer ?? []);
    for (let i = values.length - 1; i >= 0; i--) this.discards[i]?.(values[i]);
    return this.recovery.takeFirst(earlier);
  }
}

/**
 * What makes the programs of a site.
 * @param {Site} site
 * @param {SlotSteps} [more] steps besides those of its kinds
 */
export function programsOf(site, more = []) {
  const { instance, parameters, result } = site;
  /** @type {SlotSteps} */
  const steps = parameters.map((slot) => [slot.index, slot.kind.parameter?.(slot, site) ?? {}]);
  steps.unshift([result.index, resultSteps(result, site)]);
  for (const slot of [result, ...parameters]) {
    for (const rider of slot.riders) steps.push([slot.index, rider.steps(slot, site, rider)]);
  }
  steps.push(...more, ...(instance.debug ? debugSteps(site) : []));
  return () => new Program(site, steps);
}

/** @type {(site: Site, values: unknown[]) => never} */
export const failArgumentCount = ({ name, given }, values) =>
  fail('argument', `${name} takes ${given.length} arguments, not ${values.length}`);

/**
 * @param {Site} site
 * @returns {(...values: any[]) => unknown}
 */
export function interpreter(site) {
  const { recovery, backend } = site.instance;
  const { length } = site.given;
  const newProgram = programsOf(site);
  /** The last one to be used, unless a call is using it now. @type {Program | null} */
  let idle = null;

  return (...values) => {
    if (values.length !== length) failArgumentCount(site, values);
    const earlier = recovery.pending.length;
    const stack = recovery.enter();
    const mark = backend.mark();
    const program = idle ?? newProgram();
    idle = null;
    let answer;
    if (program.prepare(values)) {
      if (program.start.length > 0) program.runUntilError(program.start);
      try {
        program.returned(program.call());
      } catch (error) {
        if (error instanceof Suspension) error.failCall(site, () => program.frame.release());
        recovery.recover(error, stack, mark);
      }
      answer = program.collect();
    }
    program.frame.release();
    idle = program;
    if (recovery.pending.length > earlier) throw program.failure(answer, earlier);
    return answer;
  };
}
