// A call, run as a list of steps that the kinds provide. This way takes every argument, and needs
// no generated code. compile/emit-call.js writes the same stages out as one function.

import { fail } from '../base/errors.js';
import { debugSteps } from './debug-steps.js';
import { Frame } from './frame.js';
import { resultSteps, returnedBy } from './outputs.js';
import { located, STAGES_AFTER, stagesBefore } from './signature.js';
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
    const frame = new Frame(site);
    const all = [...frame.parameters, frame.result];
    /** @type {(stages: Stage[]) => { run: Step, argument: Argument }[]} */
    const stepsOf = (stages) =>
      stages.flatMap((stage) =>
        steps.flatMap(([index, { [stage]: run }]) => (run ? [{ run, argument: all[index] }] : [])),
      );
    this.site = site;
    this.frame = frame;
    this.before = stepsOf(stagesBefore(site));
    this.after = stepsOf(STAGES_AFTER);
    this.returnsCopy = site.result.passing === 'copy';
    this.inputs = site.given.map(({ index }) => all[index]);
    this.passed = this.returnsCopy ? [frame.result, ...frame.parameters] : frame.parameters;
    this.outputs = returnedBy(site).map(({ index }) => all[index]);
  }

  /**
   * Calls C with the values in `inputs`, and gives what the bound function returns. What goes wrong
   * is left pending.
   * @type {(recovery: Recovery, stack: number, mark: number) => unknown}
   */
  run(recovery, stack, mark) {
    const { frame, before, after } = this;
    let i = 0;
    try {
      for (; i < before.length; i++) {
        const { run, argument } = before[i];
        run(argument, frame);
      }
    } catch (error) {
      return recovery.pending.push(located(error, before[i].argument.slot));
    }
    try {
      const raw = callWith(this.site.target, this.passed);
      if (!this.returnsCopy) frame.result.raw = raw;
      frame.hasReturned = true;
    } catch (error) {
      if (error instanceof Suspension) error.failCall(this.site, () => frame.release());
      recovery.recover(error, stack, mark);
    }
    // Each runs whatever the others throw: what C wrote comes back, and what it gave is freed.
    for (i = 0; i < after.length; i++) {
      const { run, argument } = after[i];
      try {
        run(argument, frame);
      } catch (error) {
        recovery.pending.push(located(error, argument.slot));
      }
    }
    const { outputs } = this;
    if (outputs.length === 1) return outputs[0].value;
    if (outputs.length === 2) return [outputs[0].value, outputs[1].value];
    return outputs.length === 0 ? undefined : outputs.map(({ value }) => value);
  }
}

/**
 * @param {Site} site
 * @returns {(...values: any[]) => unknown}
 */
export function interpreter(site) {
  const { instance, name, parameters, given, result } = site;
  const { recovery, backend } = instance;
  /** @type {SlotSteps} */
  const steps = parameters.map((slot) => [slot.index, slot.kind.parameter?.(slot, site) ?? {}]);
  steps.unshift([result.index, resultSteps(result, site)]);
  if (instance.debug) steps.push(...debugSteps(site));
  /** The last one to be used, unless a call is using it now. @type {Program | null} */
  let idle = null;

  return (...values) => {
    if (values.length !== given.length) {
      fail('argument', `${name} takes ${given.length} arguments, not ${values.length}`);
    }
    const earlier = recovery.pending.length;
    const stack = recovery.enter();
    const mark = backend.mark();
    const program = idle ?? new Program(site, steps);
    idle = null;
    const { inputs } = program;
    for (let i = 0; i < inputs.length; i++) inputs[i].value = values[i];
    const answer = program.run(recovery, stack, mark);
    program.frame.release();
    idle = program;
    if (recovery.pending.length > earlier) throw recovery.takeFirst(earlier);
    return answer;
  };
}
