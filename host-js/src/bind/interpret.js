// A call, run as a list of steps that the kinds provide. This way takes every argument, and needs
// no generated code. compile/emit-call.js writes the same stages out as one function.

import { fail } from '../base/errors.js';
import { debugSteps } from './debug-steps.js';
import { Frame } from './frame.js';
import { resultSteps, returnedBy } from './outputs.js';
import { located, STAGES_AFTER, stagesBefore } from './signature.js';

/** @import { Site } from './bind.js' */
/** @import { Stage, Step, Steps } from './declaration.js' */
/** @import { Argument } from './frame.js' */

/** @typedef {{ run: Step, index: number }[]} Program */

/**
 * A spread costs as much as the rest of a short call.
 * @type {(target: Function, args: Argument[]) => unknown}
 */
function callWith(target, args) {
  switch (args.length) {
    case 0:
      return target();
    case 1:
      return target(args[0].raw);
    case 2:
      return target(args[0].raw, args[1].raw);
    case 3:
      return target(args[0].raw, args[1].raw, args[2].raw);
    case 4:
      return target(args[0].raw, args[1].raw, args[2].raw, args[3].raw);
    default: {
      const raws = new Array(args.length);
      for (let i = 0; i < args.length; i++) raws[i] = args[i].raw;
      return target(...raws);
    }
  }
}

/**
 * The steps of those stages. The result goes first, since an output may be counted by it.
 * @type {(steps: [index: number, Steps][], stages: Stage[]) => Program}
 */
const programOf = (steps, stages) =>
  stages.flatMap((stage) =>
    steps.flatMap(([index, { [stage]: run }]) => (run ? [{ run, index }] : [])),
  );

/**
 * @param {Site} site
 * @returns {(...values: any[]) => unknown}
 */
export function interpreter(site) {
  const { instance, name, parameters, given, result } = site;
  const { recovery, backend } = instance;
  const { pending } = recovery;

  /** @type {[number, Steps][]} */
  const steps = parameters.map((slot) => [slot.index, slot.kind.parameter?.(slot, site) ?? {}]);
  steps.unshift([result.index, resultSteps(result, site)]);
  if (instance.debug) steps.push(...debugSteps(site));
  const before = programOf(steps, stagesBefore(site));
  const after = programOf(steps, STAGES_AFTER);

  const newFrame = () => {
    const frame = new Frame(site);
    const { all } = frame;
    return {
      frame,
      inputs: given.map(({ index }) => all[index]),
      passed: result.passing === 'copy' ? [frame.result, ...frame.parameters] : frame.parameters,
      outputs: returnedBy(site).map(({ index }) => all[index]),
    };
  };
  /** Kept for the next call. One that re-enters this function makes its own. */
  let idle = /** @type {ReturnType<typeof newFrame> | null} */ (null);

  return (...values) => {
    if (values.length !== given.length) {
      fail('argument', `${name} takes ${given.length} arguments, not ${values.length}`);
    }
    const earlier = pending.length;
    const stack = recovery.saveStack();
    const mark = backend.mark();
    const active = idle ?? newFrame();
    idle = null;
    const { frame, inputs, passed, outputs } = active;
    const { all } = frame;
    for (let i = 0; i < inputs.length; i++) inputs[i].value = values[i];

    let done = 0;
    try {
      for (; done < before.length; done++) before[done].run(all[before[done].index], frame);
    } catch (error) {
      pending.push(located(error, all[before[done].index].slot));
    }
    if (done === before.length) {
      try {
        frame.returned = callWith(site.target, passed);
        frame.hasReturned = true;
      } catch (error) {
        recovery.recover(error, stack, mark);
      }
      // Each runs whatever the others throw: what C wrote comes back, and what it gave is freed.
      for (let i = 0; i < after.length; i++) {
        const argument = all[after[i].index];
        try {
          after[i].run(argument, frame);
        } catch (error) {
          pending.push(located(error, argument.slot));
        }
      }
    }

    const answer = outputs.length > 1 ? outputs.map(({ value }) => value) : outputs[0]?.value;
    frame.release();
    idle = active;
    // Any later exception follows from the first.
    if (pending.length > earlier) throw recovery.takeSince(earlier)[0];
    return answer;
  };
}
